import { scaleOf, SMALL_BASE, type Question } from "@chimap/viz/internal";
import { findingWords } from "../phrases/findings.js";
import { asidesAmong } from "./about-you.js";
import { amountFindings } from "./amounts.js";
import { isAsked, isCodeName, isGrid, isObscure } from "./cite.js";
import { isObscureIn } from "./codes.js";
import { contrastFindings } from "./contrast.js";
import { crosstabFindings } from "./crosstab.js";
import { differenceFindings } from "./differences.js";
import type { Evidence } from "./evidence.js";
import { KINDS, type Finding, type Kind } from "./finding.js";
import { certainPairs, linkFindings } from "./links.js";
import { areWordedAlike, askedTwice, unwordedAmong } from "./novelty.js";
import { FOLLOW_UP, isPayInBands, isVerdict } from "./subjects.js";
import { isOfTwins, numberFindings, numbersTogether } from "./numbers.js";
import { unevenLists } from "./offered.js";
import { predictionFindings } from "./prediction.js";
import { restsOnRepeats } from "./repeats.js";
import { BATTERY, ONE_ITEM, saidFindings } from "./said.js";
import { segmentFindings } from "./segments.js";
import { nearnessToTheme } from "./theme.js";

const MOST = 7;
/** Past this many, a finding must be worth `WORTH_TELLING`. */
const FEWEST = 5;
const WORTH_TELLING = 0.1;
/** What a finding keeps of its score for each earlier one of its kind, and for each that shares a question with it. */
const SAME_KIND = 0.5;
/** A plain result is worth this much of its score until there are `MOST_PLAIN`, and half as much after. A verdict always keeps more. */
const ANOTHER_RESULT = 0.22;
const MOST_PLAIN = 4;
const ANOTHER_VERDICT = 0.45;
const SAME_QUESTION = 0.45;
/** What a rating keeps for each earlier one but the first: a row of them all says that most agree. */
const SAME_SHAPE = 0.7;
const PATTERNS: Kind[] = ["contrast", "segments"];
/** What it keeps where a reader would need a codebook. Such findings lead a report only when too few others can. */
const OBSCURE = 0.01;
/** Records that have an outcome were kept to explain it. */
const BESIDE_THE_OUTCOME = 0.3;
/** Where a form asks a question in each of its branches, one branch's result would be taken for everyone's. */
const OF_ONE_BRANCH = 0.2;
const OFF_THE_SUBJECT = 0.25;
const FEWEST_CLEAR = 3;
/** In characters. A longer statement counts for less, as does one under a paragraph of instructions. */
const LONG = 270;
/** A grid's sentence names two items besides its answers. */
const LONG_RANGE = 340;
/** A link has one question inside its sentence, which is sooner too much. */
const LONG_LINK = 190;

/** Everything that could be told, best first. */
export function allFindings(evidence: Evidence): Finding[] {
  const unworded = unwordedAmong(evidence.questions);
  const uneven = unevenLists(evidence);
  const twice = askedTwice(evidence.questions);
  const asides = asidesAmong(evidence.questions);
  const hasOutcome = evidence.questions.some((question) => !isAsked(question) && isVerdict(question));
  const keptOf = (finding: Finding): number => {
    const { kind, questions } = finding;
    if (restsOnRepeats(finding, evidence)) return 0;
    const isOfOneColumn = (kind === "said" || kind === "link") && questions.length > 0;
    if (hasOutcome && isOfOneColumn && !isAsked(questions[0]) && !isVerdict(questions[0])) return BESIDE_THE_OUTCOME;
    if (asides.includes(questions[0])) return kind === "said" ? OFF_THE_SUBJECT : 0;
    if (twice.has(questions[0])) return OF_ONE_BRANCH;
    if (kind === "said") return unworded.includes(questions[0]) ? OBSCURE : 1;
    return unworded.includes(questions[0]) || questions.some((question) => uneven.has(question)) ? 0 : 1;
  };
  const found = [
    ...saidFindings(evidence),
    ...amountFindings(evidence),
    ...differenceFindings(evidence),
    ...linkFindings(evidence),
    ...(hasPattern(evidence)
      ? [...contrastFindings(evidence), ...numberFindings(evidence), ...segmentFindings(evidence)]
      : []),
    ...crosstabFindings(evidence),
    ...predictionFindings(evidence),
  ].map((finding) => {
    const kept = keptOf(finding) * relevanceOf(finding, evidence) * legibilityOf(finding, evidence);
    return { ...finding, score: kept * finding.score };
  });
  const isFlat = evidence.pairs && !hasStructure(evidence) && !found.some(({ kind }) => kind === "difference");
  return [...found, ...(isFlat ? [nothingClear(evidence)] : [])].sort((a, b) => b.score - a.score);
}

/** From 0 to 1. Any demographic may make the groups, but a link is of both its questions. */
function relevanceOf({ kind, code, questions }: Finding, evidence: Evidence): number {
  const subjects = code === BATTERY ? [] : questions.slice(0, kind === "link" ? 2 : 1);
  return subjects.reduce((kept, question) => kept * nearnessToTheme(question, evidence.questions), 1);
}

/** From 0 to 1, by how readily a client takes it in. */
function legibilityOf({ kind, code, own, text, headline = "" }: Finding, evidence: Evidence): number {
  const { columns } = evidence;
  const isUnclear = (name?: string, answers: readonly string[] = []): boolean => {
    const column = name === undefined ? undefined : columns.get(name);
    // A number that was cut into bands has no column.
    if (!column) return kind === "difference" && columns.size > 0 && isCodeName(name ?? "");
    return isObscure(column, answers) || isObscureIn(evidence, column, answers);
  };
  const isClear = !isUnclear(own?.variable, own?.answers) && !isUnclear(own?.by, own?.groups);
  const long = code === "item-range" ? LONG_RANGE : LONG;
  const brevity = Math.min(1, long / text.length, kind === "link" ? (LONG_LINK / headline.length) ** 2 : 1);
  return (isClear ? 1 : OBSCURE) * brevity ** 2;
}

/** A map and segments are made of links between questions. Where no link is certain, they would describe chance. Numbers are in no pair, so their map speaks for them. */
function hasStructure({ pairs, map, columns }: Evidence): boolean {
  if (!pairs || numbersTogether(map).length) return true;
  return certainPairs(pairs).some(({ a, b }) => columns.has(a) && columns.has(b));
}

/** Whether its map and its segments are worth showing. */
export function hasPattern(evidence: Evidence): boolean {
  return hasStructure(evidence) && !isOfTwins(evidence.map);
}

function nothingClear({ pairs, questions, groups }: Evidence): Finding {
  // A comparison needs a base on each side.
  const isTooSmall =
    questions.length > 0 && questions.every(({ items }) => items.every(({ base }) => base < 2 * SMALL_BASE));
  const hasGroups = groups.some(({ by }) => by !== null);
  const text = isTooSmall ? findingWords.tooFew() : hasGroups ? findingWords.nothing() : findingWords.noLink();
  const analysis = String(pairs?.analysis);
  return { kind: "nothing", code: "nothing-clear", analysis, text, questions: [], score: 1 };
}

/** Whether it is legible, and some news. */
export function isWorthTelling({ score }: Finding): boolean {
  return score > 2 * OBSCURE;
}

/** The five to seven that lead a report. Each in turn is the best of the rest, once what was already told is allowed for. */
export function mainFindings(all: readonly Finding[], most = MOST): Finding[] {
  // A plain result that needs a codebook is better than an empty page. A comparison of two codes is not.
  const hasClear = all.some((one) => one.kind === "said" && isWorthTelling(one));
  const candidates = all.filter(
    (one) =>
      one.code !== ONE_ITEM &&
      (hasClear ? isWorthTelling(one) && !FOLLOW_UP.test(one.topic ?? "") : one.kind === "said" || isWorthTelling(one)),
  );
  const chosen = candidates.filter(({ opens }) => opens);
  // That nothing beats chance is a caveat, and takes no result's place.
  const told = (): number => chosen.filter(({ kind }) => kind !== "nothing").length;
  while (chosen.length < most) {
    const rest = candidates.filter((finding) => !chosen.includes(finding));
    const [best] = rest
      .map((finding) => ({ finding, worth: worthAfter(chosen, finding) }))
      .sort((a, b) => b.worth - a.worth);
    const isSlight = told() >= FEWEST_CLEAR && best !== undefined && !isWorthTelling(best.finding);
    if (!best || isSlight || best.worth <= (told() < FEWEST ? 0 : WORTH_TELLING)) break;
    chosen.push(best.finding);
  }
  const items = untoldItems(all, chosen).slice(0, Math.max(Math.min(FEWEST, most) - chosen.length, 0));
  return [...chosen, ...items].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

/** Where a survey is little more than a grid, the items between its highest and its lowest are the rest of the story. */
function untoldItems(all: readonly Finding[], chosen: readonly Finding[]): Finding[] {
  const said = chosen.filter((finding) => finding.kind === "said" && isWorthTelling(finding));
  if (said.length >= FEWEST_CLEAR) return [];
  return all.filter(({ code, questions }) => code === ONE_ITEM && said.some((one) => shareQuestion(one, questions)));
}

function worthAfter(chosen: readonly Finding[], finding: Finding): number {
  const { kind, questions, score } = finding;
  const [subject] = questions;
  if (chosen.some((earlier) => repeats(finding, earlier))) return 0;
  const told = chosen.filter(({ opens }) => !opens);
  const counterpart = isWorthTelling(finding) && told.find((earlier) => isCounterpart(finding, earlier));
  if (counterpart) return counterpart.score;
  const sameKind = told.filter((earlier) => earlier.kind === kind);
  const overlapping = told.filter((earlier) => shareQuestion(earlier, newsOf(finding)) || isTwinOf(finding, earlier));
  const alike =
    kind === "said" && subject?.rating && !isVerdict(subject)
      ? sameKind.filter((one) => isRatedAlike(one.questions[0], subject))
      : [];
  const repetition = Math.max(SAME_KIND ** sameKind.length, kind === "said" ? leastKept(subject, sameKind.length) : 0);
  // The cells of a table have no question, and were already chosen to differ.
  const variety = subject ? repetition * SAME_SHAPE ** Math.max(alike.length - 1, 0) : 1;
  return score * variety * SAME_QUESTION ** overlapping.length;
}

function leastKept(subject: Question | undefined, earlierResults: number): number {
  if (subject && isVerdict(subject)) return ANOTHER_VERDICT;
  return earlierResults < MOST_PLAIN ? ANOTHER_RESULT : ANOTHER_RESULT / 2;
}

/** The questions that a finding has something new to say of. A verdict or pay is told however often it has been compared. */
function newsOf({ kind, questions }: Finding): Question[] {
  const isOutcome = questions.length > 0 && (isVerdict(questions[0]) || isPayInBands(questions[0]));
  if (isOutcome && (kind === "link" || kind === "said")) return questions.slice(1);
  return kind === "contrast" ? questions.slice(0, 1) : questions;
}

/** The results of two questions that differ by a few words read as one result twice. */
function isTwinOf(finding: Finding, earlier: Finding): boolean {
  const [a, b] = [finding, earlier].map(({ kind, questions }) => kind === "said" && questions[0]);
  if (!a || !b) return false;
  // The same items on another scale are another result.
  const isOtherScale = isGrid(a) && isGrid(b) && scaleOf(a).steps[0] !== scaleOf(b).steps[0];
  return !isOtherScale && areWordedAlike(a, b);
}

/** In share. */
const FAR_APART = 0.25;

/** Two verdicts in a row that open alike and come out far apart were asked to be compared, so each needs the other. */
function isCounterpart({ kind, questions: [question], own }: Finding, earlier: Finding): boolean {
  if (kind !== "said" || earlier.kind !== "said" || !own || !question || !earlier.questions[0]) return false;
  const same = [earlier.own, earlier.other].find((side) => String(side?.answers) === String(own.answers));
  const isApart = same !== undefined && Math.abs(same.share - own.share) >= FAR_APART;
  const [first] = earlier.questions;
  const opensAlike = String(question.title.split(" ", 4)) === String(first.title.split(" ", 4));
  return isApart && isVerdict(question) && opensAlike && Math.abs(question.number - first.number) === 1;
}

function shareQuestion({ questions }: Finding, others: readonly Question[]): boolean {
  return questions.some((question) => others.includes(question));
}

function repeats(finding: Finding, earlier: Finding): boolean {
  const { kind, topic, questions } = finding;
  if (kind !== earlier.kind && isOfSamePair(finding, earlier)) return true;
  // Segments are cut along the map, so through one question the two would say one thing.
  if (kind !== earlier.kind)
    return PATTERNS.includes(kind) && PATTERNS.includes(earlier.kind) && shareQuestion(earlier, questions);
  // A map and a set of segments are each told once, through whichever question is freshest.
  if (kind === "segments") return true;
  if (!questions.length) return false;
  if (kind === "contrast") return true;
  // Two links of one question say much the same. Only the outcome in a file of records has several.
  if (kind === "link")
    return shareQuestion(earlier, newsOf(finding)) || (earlier.questions[0] === questions[0] && isAsked(questions[0]));
  // Two grids may come to the very same sentence.
  if (questions[0].items.length > 1 && finding.headline === earlier.headline) return true;
  return earlier.questions[0] === questions[0] || (topic !== undefined && earlier.topic === topic);
}

/** The opening question makes groups as a demographic does, so a difference by it may be a link too. */
function isOfSamePair({ kind, questions }: Finding, earlier: Finding): boolean {
  const areComparisons = [kind, earlier.kind].every((one) => one === "difference" || one === "link");
  return areComparisons && questions.length === 2 && questions.every((one) => earlier.questions.includes(one));
}

/** Whether a question is a rating too, and like the other is a grid, or is not. */
function isRatedAlike(question: Question | undefined, other: Question): boolean {
  return question?.rating === true && isGrid(question) === isGrid(other);
}

import { findingWords } from "../phrases/findings.js";
import { isObscure } from "./cite.js";
import { contrastFindings } from "./contrast.js";
import { crosstabFindings } from "./crosstab.js";
import { differenceFindings } from "./differences.js";
import type { Evidence } from "./evidence.js";
import { KINDS, type Finding } from "./finding.js";
import { certainPairs, linkFindings } from "./links.js";
import { numberFindings, numbersTogether } from "./numbers.js";
import { predictionFindings } from "./prediction.js";
import { saidFindings } from "./said.js";
import { segmentFindings } from "./segments.js";

const MOST = 7;
/** Past this many, a finding must be worth `WORTH_TELLING`. */
const FEWEST = 5;
const WORTH_TELLING = 0.1;
/** What a finding keeps of its score for each earlier one of its kind, and for each that shares a question with it. */
const SAME_KIND = 0.5;
const SAME_QUESTION = 0.6;
/** What it keeps for each of its columns that a reader would need a codebook for, and for being too long. */
const OBSCURE = 0.2;
/** In characters. A longer sentence quotes a paragraph of instructions. */
const LONGEST = 400;

/** Everything that could be told, best first. */
export function allFindings(evidence: Evidence): Finding[] {
  const found = [
    ...saidFindings(evidence),
    ...differenceFindings(evidence),
    ...linkFindings(evidence),
    ...(hasStructure(evidence)
      ? [...contrastFindings(evidence), ...numberFindings(evidence), ...segmentFindings(evidence)]
      : []),
    ...crosstabFindings(evidence),
    ...predictionFindings(evidence),
  ].map((finding) => ({ ...finding, score: finding.score * legibilityOf(finding, evidence) }));
  const isFlat = evidence.pairs && !hasStructure(evidence) && !found.some(({ kind }) => kind === "difference");
  return [...found, ...(isFlat ? [nothingClear(evidence)] : [])].sort((a, b) => b.score - a.score);
}

/** From 0 to 1, by how readily a client takes it in. */
function legibilityOf({ kind, own, other, text }: Finding, { columns }: Evidence): number {
  const isUnclear = (name?: string, answers: readonly string[] = []): boolean => {
    const column = name === undefined ? undefined : columns.get(name);
    return column !== undefined && isObscure(column, answers);
  };
  const second = kind === "contrast" ? isUnclear(other?.variable, other?.answers) : isUnclear(own?.by, own?.groups);
  const faults = [isUnclear(own?.variable, own?.answers), second, text.length > LONGEST];
  return OBSCURE ** faults.filter(Boolean).length;
}

/** A map and segments are made of links between questions. Where no link is certain, they would describe chance. Numbers are in no pair, so their map speaks for them. */
export function hasStructure({ pairs, map }: Evidence): boolean {
  return !pairs || numbersTogether(map).length > 0 || certainPairs(pairs).length > 0;
}

function nothingClear({ pairs }: Evidence): Finding {
  const analysis = String(pairs?.analysis);
  return { kind: "nothing", code: "nothing-clear", analysis, text: findingWords.nothing(), questions: [], score: 1 };
}

/** The five to seven that lead a report. Each in turn is the best of the rest, once what was already told is allowed for. */
export function mainFindings(all: readonly Finding[], most = MOST): Finding[] {
  const chosen: Finding[] = [];
  while (chosen.length < most) {
    const rest = all.filter((finding) => !chosen.includes(finding));
    const [best] = rest
      .map((finding) => ({ finding, worth: worthAfter(chosen, finding) }))
      .sort((a, b) => b.worth - a.worth);
    if (!best || best.worth <= (chosen.length < FEWEST ? 0 : WORTH_TELLING)) break;
    chosen.push(best.finding);
  }
  const told: Finding[] = [];
  for (const finding of chosen.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))) {
    const isFresh = (telling: Finding): boolean =>
      !answersOf(telling).some((answer) => told.flatMap(answersOf).includes(answer));
    told.push([finding, ...(finding.retellings ?? [])].find(isFresh) ?? finding);
  }
  return told;
}

function answersOf({ own, other }: Finding): string[] {
  return [own, other].flatMap((measure) => measure?.answers.map((answer) => `${measure.variable}=${answer}`) ?? []);
}

function worthAfter(told: readonly Finding[], { kind, questions, score }: Finding): number {
  const [subject] = questions;
  const sameKind = told.filter((earlier) => earlier.kind === kind);
  if (subject && sameKind.some((earlier) => earlier.questions[0] === subject)) return 0;
  const overlapping = told.filter((earlier) => earlier.questions.some((question) => questions.includes(question)));
  // The cells of a table have no question, and were already chosen to differ.
  return score * (subject ? SAME_KIND ** sameKind.length : 1) * SAME_QUESTION ** overlapping.length;
}

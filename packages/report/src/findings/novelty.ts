// What a client knows before reading. It only ranks findings, and changes no number.
import { groupBy, onceEach } from "@chimap/table/internal";
import { nonAnswerOf, yesOrNo } from "@chimap/understand";
import { scaleOf, shareOf, type Item, type Question } from "@chimap/viz/internal";
import { isAge } from "./bands.js";
import { isCount, isNamed, isScored, isSentence, speaksAlone } from "./cite.js";
import type { Column, Evidence } from "./evidence.js";
import { followsOn, isYesOrNo } from "./follow-ups.js";
import type { Contrast } from "./outcomes.js";
import { wordingOf, type Headed } from "./readable.js";
import { isBackground, isVerdict, STAGE, STATUS, weightOf } from "./subjects.js";

function isSame(share: number, other: number): boolean {
  return Math.abs(share - other) < 1e-9;
}

function runningTotals({ answers }: Item): number[] {
  let total = 0;
  return answers.map(({ share }) => (total += share));
}

/**
 * Whether it is an earlier demographic again in other groups, as an analyst adds to a file. They share a group's name,
 * and either its size or all the cuts between the steps.
 */
export function isRegrouping(question: Question, all: readonly Question[]): boolean {
  if (!question.demographic || isSentence(question.title)) return false;
  const [item] = question.items;
  const hasCutsOf = (other: Item): boolean =>
    item.steps > 2 && runningTotals(item).every((cut) => runningTotals(other).some((own) => isSame(cut, own)));
  const isAlike = (other: Item): boolean =>
    other.answers.length !== item.answers.length &&
    item.answers.some(
      ({ label, share }) =>
        speaksAlone(label) &&
        share > 0.1 &&
        shareOf(other, label) > 0 &&
        (isSame(share, shareOf(other, label)) || hasCutsOf(other)),
    );
  return all.some(({ demographic, number, items }) => demographic && number < question.number && isAlike(items[0]));
}

/** Whether a column is a demographic that the report shows. */
export function describesPeople(variable: string, { columns, questions }: Evidence): boolean {
  const question = columns.get(variable)?.question;
  return question?.demographic === true && !isRegrouping(question, questions);
}

/** Among worded questions, a column that goes by one word or a script's name was added to the file, or has lost what it asked. So has a list or a grid of mere names with no question. */
export function unwordedAmong(questions: readonly Question[]): Question[] {
  const worded = questions.filter(({ title, untitled }) => !untitled && isSentence(title));
  if (worded.length <= questions.length / 2) return [];
  return questions.filter((question) => {
    const { untitled, type, items } = question;
    if (untitled)
      return type === "multi-select" || items.filter(({ name }) => isSentence(name)).length <= items.length / 2;
    return isNamed({ question, item: items[0] }) && !isVerdict(question) && !items[0].variable.trim().includes(" ");
  });
}

/** The questions whose wording another has too. */
export function askedTwice(questions: readonly Question[]): Set<Question> {
  const worded = questions.filter(({ untitled, items }) => !untitled && (items.length === 1 || items[0].tick !== null));
  return new Set([...groupBy(worded, wordingOf).values()].filter(({ length }) => length > 1).flat());
}

/** The starts of its longer words, so that "teacher" is like "teaching". */
export function stemsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/(?<!\p{L})\p{L}{5}/gu));
}

/** The share of the shorter text's words that the other has too. */
function overlapOf(a: string, b: string): number {
  return sharedOf(stemsOf(a), stemsOf(b));
}

function sharedOf(first: ReadonlySet<string>, second: ReadonlySet<string>, usual?: ReadonlySet<string>): number {
  let shared = 0;
  for (const stem of first) if (second.has(stem) && !usual?.has(stem)) shared++;
  return shared / (Math.min(first.size, second.size) || 1);
}

const FEWEST_ON_TOPIC = 5;

/** The words of a questionnaire's subject, which many of its questions have. Two that share them may still ask different things. */
export function topicWords(questions: readonly Question[]): Set<string> {
  const uses = groupBy(
    questions.flatMap(({ title }) => [...stemsOf(title)]),
    (stem) => stem,
  );
  const least = Math.max(FEWEST_ON_TOPIC, questions.length / 5);
  return new Set([...uses].filter(([, { length }]) => length >= least).map(([stem]) => stem));
}

/** Whether each of two questions has most of the other's words. */
export function areWordedAlike(a: Headed, b: Headed): boolean {
  const [first, second] = [a, b].map(({ title, wording }) => (a.wording && b.wording && wording) || title);
  const sizes = [first, second].map((text) => stemsOf(text).size);
  return isSentence(first) && overlapOf(first, second) * Math.min(...sizes) > 0.65 * Math.max(...sizes);
}

/** "Which sports do you play?" soon after "Do you play sports?", though the form put it to everyone. */
export function isFollowUp(later: Question, earlier: Question): boolean {
  const isOfDetail = isYesOrNo(earlier) && !isYesOrNo(later);
  const distance = later.number - earlier.number;
  return isOfDetail && distance > 0 && distance <= 2 && overlapOf(earlier.title, later.title) > 0.6;
}

/** A column may be in hundreds of pairs, so its words are read once. */
const factsOf = onceEach(({ question, item }: Column) => ({
  stems: stemsOf(`${question.title} ${item.name}`),
  ownStems: question.items.length > 1 && isSentence(item.name) ? stemsOf(item.name) : undefined,
  scale: String(scaleOf(question).steps),
  weight: weightOf(question),
  background: isBackground(question),
  count: isCount(question),
  unsure: item.answers.some(({ label, share }) => share > 0.1 && nonAnswerOf(label)),
}));

/** Questions that are worded alike, share a scale, follow each other or agree almost fully ask much the same thing. */
export function noveltyOfPair(a: Column, b: Column, strength: number, usual?: ReadonlySet<string>): number {
  const first = factsOf(a);
  const second = factsOf(b);
  if (b.question.gate?.variable === a.item.variable || Math.min(first.weight, second.weight) < 0.1) return 0;
  if (followsOn(b.question, a.question) || isFollowUp(b.question, a.question)) return 0;
  if (first.background && second.background) return 0;
  // An item of one question may be a box of another.
  if (first.ownStems && second.ownStems && sharedOf(first.ownStems, second.ownStems) > 0.8) return 0;
  let novelty = 1 - 0.7 * sharedOf(first.stems, second.stems, usual);
  if (a.item.steps > 2 && first.scale === second.scale)
    novelty *= a.question.items.length === 1 && sharedOf(first.stems, second.stems) > 0.6 ? 0 : 0.4;
  if (b.question.number - a.question.number === 1 && !isVerdict(a.question) && !isVerdict(b.question)) novelty *= 0.6;
  if (strength > 0.6) novelty *= 0.4;
  // Who has more of one thing has more of the next.
  if (first.count && second.count) novelty *= 0.25;
  // Those who tick many boxes tick many of every question, and say yes more.
  if (a.item.tick !== null) novelty *= b.item.tick === null ? 0.7 : 0.5;
  if (second.background) novelty *= 0.25;
  if (first.background) novelty *= 0.7;
  // Those who do not know one thing do not know the next.
  return first.unsure && second.unsure ? novelty * 0.3 : novelty;
}

/** Whether low scores go with the favourable answer to a worded question. The file does not say that 1 is best, so a reader would take it for the opposite. */
export function readsBackwards(column: Column, by: Column, { own, gap }: Contrast): boolean {
  const leanOf = ({ question }: Column, [label]: readonly string[]): number => {
    const { low, high } = scaleOf(question);
    if (question.rating) return Number(high.includes(label)) - Number(low.includes(label));
    return Number(yesOrNo(label) === true) - Number(yesOrNo(label) === false);
  };
  const isMixed = isScored(column.question) !== isScored(by.question);
  return isMixed && gap * leanOf(column, own.answers) * leanOf(by, own.groups) < 0;
}

export const DENIAL =
  /(?:^\(?(?:no|not|never|je n|non|jamais|nein|nicht|nie|não|nunca)|(?:^|[ (])I(?:.m| am| do| have| did| was) ?n[o'’]t)(?!\p{L}|-)/iu;

/** "I did not move", among the reasons for a move, says only that the question does not apply. */
export function isWayOut({ rating, title, items }: Question, label: string): boolean {
  if (rating || items.length > 1 || items[0].answers.length < 3 || !DENIAL.test(label)) return false;
  const says = items[0].answers
    .filter(({ share }) => share > 0.02)
    .map((answer) => yesOrNo(answer.label.split(",")[0]));
  // Beside a yes, it is the no, unless there is a plain one.
  const isTheNo = !says.includes(false) || yesOrNo(label.split(",")[0]) === false;
  if (isTheNo && (says.includes(true) || items[0].answers.length < 4)) return false;
  const starts: string[] = title.toLowerCase().match(/(?<!\p{L})\p{L}{4}/gu) ?? [];
  return starts.some((start) => label.toLowerCase().includes(` ${start}`));
}

/** A wider gap than this is nearly always true by definition, as that of a state by its region is. */
const SELF_EVIDENT = 0.7;
const BY_CIRCUMSTANCE = 0.6;

/** Whether a difference follows from what the groups are: "Research" has the researchers, and no child has a pension. */
export function isSelfEvident(column: Column, by: Column | undefined, { own, other, gap }: Contrast): boolean {
  const namesOf = (side: Column | undefined, labels: readonly string[]): string =>
    side?.item.tick ? side.item.name : labels.join(" ");
  const answer = isSentence(column.question.title) ? namesOf(column, own.answers) : column.question.title;
  const group = namesOf(by, own.groups);
  const { rating } = column.question;
  // Those who have not used one thing have not used the next.
  const isSameWayOut = rating && group === own.answers[0] && scaleOf(column.question).aside.includes(group);
  const isEcho =
    isSameWayOut || (!rating && (overlapOf(group, answer) >= 0.5 || (group === answer && speaksAlone(group))));
  // Of those who said no to a filter, a few answer its follow-up all the same.
  const stray = by && !by.question.demographic ? 0.03 : 0.01;
  const isAllOrNone = [own, other].some(({ share }) => share < stray || share > 1 - stray);
  const isStatus = !!by?.question.demographic && !column.question.rating && STATUS.test(answer) && STATUS.test(group);
  const isOfAge = isAge(by?.question.title ?? String(own.by)) && !column.question.rating;
  const comesWithAge = isOfAge && (STAGE.test(answer) || STATUS.test(answer));
  // A box that some could hardly tick, or what follows from where they stand in life.
  const isCircumstance = !!by && !by.question.demographic && (column.item.tick !== null || isBackground(by.question));
  // The question may ask about the very thing that names the group.
  const isOfItsName = !!by && !by.question.rating && overlapOf(group, column.question.title) > 0;
  const widest = isAllOrNone || isOfItsName ? SELF_EVIDENT / 2 : isCircumstance ? BY_CIRCUMSTANCE : SELF_EVIDENT;
  const isItsFilter = !!by && followsOn(column.question, by.question);
  if (isWayOut(column.question, own.answers[0])) return true;
  return isItsFilter || isEcho || isStatus || comesWithAge || Math.abs(gap) > widest;
}

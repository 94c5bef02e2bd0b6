// The sentence that tells how one question was answered.
import { formatCount, listOf, sum } from "@chimap/table";
import { formatWholeShare } from "@chimap/table/internal";
import { nonAnswerOf, yesOrNo } from "@chimap/understand";
import { isByPlace, isStacked, pointsToOthers, type Question } from "@chimap/viz/internal";
import { findingWords, stanceWords } from "../phrases/findings.js";
import { numberWords } from "../phrases/numbers.js";
import {
  answerInChart,
  answerText,
  anyOf,
  isAsked,
  isScored,
  labelWords,
  quoted,
  scoreRange,
  wordedRange,
} from "./cite.js";
import { isTelling } from "./outcomes.js";
import { FEWEST_NAMED } from "./own-words.js";
import { predicateAnswered } from "./predicate.js";
import { areLevel, halvedScores, LEVEL, side, tiesWith, UNANIMOUS, type Side } from "./sides.js";
import { stanceOf } from "./stance.js";

/** A lead of this much, and of twice the share, is called a wide one. */
const WIDE_LEAD = 0.25;

export function promoterStatement(own: Side, other: Side): string {
  const score = String(Math.round(100 * (own.share - other.share))).replace("-", "−");
  return findingWords.promoters({
    share: formatWholeShare(own.share),
    otherShare: formatWholeShare(other.share),
    score,
  });
}

export function medianStatement(band: string, below: Side, above: Side): string {
  return numberWords.middleBand({ band: quoted(labelWords(band)), ...sharesOf(below, above) });
}

/** Where this many do not know, a yes and a no alone would seem to be everybody. */
const MANY_UNSURE = 0.15;

/** A choice with its many who do not know, or with its "Both", which is told after the answers that it stands for. */
function withUnsure(statement: string, question: Question, sides: readonly Side[]): string {
  const { item } = sides[0];
  const unsure = item.answers.find(({ label, share }) => nonAnswerOf(label) && share >= MANY_UNSURE);
  const isYesOrNo = sides.every(({ answers }) => yesOrNo(answers[0]) !== undefined);
  const both = item.answers.find(
    ({ label }) => pointsToOthers(label) && !sides.some(({ answers }) => answers.includes(label)),
  );
  return withAlso(statement, question, both ?? (isYesOrNo ? unsure : undefined));
}

const LARGE_MIDDLE = 1 / 3;

/** A worded middle that so many took, or that outnumbers each side, is part of the result. */
function withMiddle(statement: string, question: Question, sides: readonly Side[]): string {
  const { item } = sides[0];
  const [middle, ...others] = item.answers
    .slice(0, item.steps)
    .filter(({ label }) => !sides.some(({ answers }) => answers.includes(label)));
  const isLarge =
    middle && !others.length && !isScored(question) && middle.share >= Math.min(sides[0].share, LARGE_MIDDLE);
  return withAlso(statement, question, isLarge ? middle : undefined);
}

function withAlso(statement: string, question: Question, answer?: { label: string; share: number }): string {
  if (!answer) return statement;
  return findingWords.also({
    statement,
    share: formatWholeShare(answer.share),
    answers: anyOf(question, [answer.label]),
  });
}

/** A smaller share that is off the scale changes neither side. */
const LEAST_UNPLACED = 0.02;

/** An answer that the scale could not place may belong to either side, so a sentence about the sides tells it too. */
export function withUnplaced(statement: string, question: Question, sides: readonly Side[]): string {
  const { item } = sides[0];
  if (isStacked(question) || item.tick !== null) return statement;
  if (!question.rating || !item.steps) return withUnsure(statement, question, sides);
  const unplaced = item.answers
    .slice(item.steps)
    .map(({ label }) => label)
    .filter((label) => isTelling(label) && !sides.some(({ answers }) => answers.includes(label)));
  const total = side(item, unplaced).share;
  if (total < LEAST_UNPLACED) return withMiddle(statement, question, sides);
  const share = formatWholeShare(total);
  const areNameable = item.answers.every(({ label, count }) => !unplaced.includes(label) || count >= FEWEST_NAMED);
  return areNameable && unplaced.length <= 2
    ? findingWords.besides({ statement, share, answers: anyOf(question, unplaced) })
    : findingWords.besidesOthers({ statement, share });
}

/** A side of a scale of scores is "1 or 2", even where nobody gave one of them. */
function wholeSide(question: Question, answers: string[]): string[] {
  if (!isScored(question) || question.items.length > 1) return answers;
  const { low, high } = halvedScores(question);
  const { from, to } = scoreRange(question);
  const middle = (Number(from) + Number(to)) / 2;
  const isSide = (steps: string[]): boolean => steps.length === answers.length && steps.includes(answers[0]);
  const ends = isSide(low)
    ? [Number(from), Math.ceil(middle) - 1]
    : isSide(high)
      ? [Math.floor(middle) + 1, Number(to)]
      : [];
  return ends.length ? [...new Set(ends)].map(String) : answers;
}

/** An item at one end of a grid, with those that show the same share. */
function withTies({ items }: Question, end: Side, name: string): string {
  const tied = items.filter((item) => item !== end.item && tiesWith(item, end));
  const names = [name, ...tied.map((item) => item.name)].map((text) => quoted(labelWords(text)));
  return tied.length > 1 ? findingWords.tiedWith({ name: names[0], count: tied.length }) : listOf(names);
}

/** The average of a question that is one score, among those who gave one. */
export function meanScore(question: Question): number | undefined {
  if (question.items.length > 1 || !isScored(question)) return undefined;
  const [{ answers, steps }] = question.items;
  const scores = answers.slice(0, steps);
  return sum(scores.map(({ label, share }) => Number(label) * share)) / sum(scores.map(({ share }) => share));
}

function sharesOf(own: Side, other: Side): { share: string; otherShare: string } {
  return { share: formatWholeShare(own.share), otherShare: formatWholeShare(other.share) };
}

function gridStatement(question: Question, own: Side, other: Side, ownName: string): string {
  const shares = sharesOf(own, other);
  const column = { question, item: own.item };
  const stance = stanceOf(column, own.answers);
  const measure = stance
    ? stanceWords.measure({ stance })
    : findingWords.measure({ answers: answerText(column, own.answers) });
  if (areLevel(own, other)) return findingWords.level({ ...shares, measure, same: shares.share === shares.otherShare });
  const [item, otherItem] = [withTies(question, own, ownName), withTies(question, other, other.item.name)];
  return findingWords.range({ ...shares, measure, item, otherItem });
}

/** What people do or think, as one would say it, in place of the labels that they chose. */
function plainStatement(question: Question, own: Side, other: Side): string | undefined {
  const shares = sharesOf(own, other);
  const columns = [own, other].map(({ item, answers }) => ({ column: { question, item }, answers }));
  const [stance, otherStance] = columns.map(({ column, answers }) => stanceOf(column, answers));
  if (stance && otherStance) {
    const [does, otherDoes] = [stanceWords.held({ stance }), stanceWords.held({ stance: otherStance })];
    return findingWords.doing({ ...shares, does, otherDoes });
  }
  const [first, second] = columns.map(({ column, answers }) => predicateAnswered(column, answers));
  if (first && second && own.share - other.share >= LEVEL)
    return findingWords.doing({ ...shares, does: first.whole, otherDoes: second.short });
  const mean = meanScore(question);
  if (mean === undefined) return undefined;
  const [answers, against] = [own, other].map((one) => anyOf(question, wholeSide(question, one.answers)));
  return findingWords.scored({
    ...shares,
    ...wordedRange(question),
    mean: formatCount(Number(mean.toFixed(1))),
    answers,
    against,
  });
}

export function statementOf(question: Question, own: Side, other: Side, ownName = own.item.name): string {
  if (question.type === "ranking") {
    const [item, otherItem] = [own, other].map((one) => quoted(isByPlace(question) ? one.answers[0] : one.item.name));
    return findingWords.ranked({ ...sharesOf(own, other), item, otherItem });
  }
  if (isStacked(question)) return gridStatement(question, own, other, ownName);
  return plainStatement(question, own, other) ?? choiceStatement(question, own, other);
}

function choiceStatement(question: Question, own: Side, other: Side): string {
  const shares = sharesOf(own, other);
  const answers = answerInChart({ question, item: own.item }, own.answers);
  const against = own.item === other.item ? anyOf(question, other.answers) : quoted(labelWords(other.item.name));
  const isYesOrNo = [own, other].every((one) => yesOrNo(one.answers[0]) !== undefined);
  const isAll = question.demographic && own.share + other.share >= UNANIMOUS;
  const isChoice = own.item.answers.filter(({ label }) => !nonAnswerOf(label)).length > 2 && !question.rating;
  const lead = own.share - other.share;
  const isEven = lead < LEVEL && own.share + other.share >= UNANIMOUS && isAsked(question) && !question.demographic;
  if (question.type !== "multi-select" && (!isChoice || isYesOrNo || isAll))
    return isEven
      ? findingWords.even({ ...shares, answers, against })
      : findingWords.sides({ ...shares, asked: isAsked(question), answers, against });
  // Groups of people, amounts and the values of a variable, are in no race.
  const areCounts = question.type !== "multi-select" && [own, other].every((one) => /^\W?\d/.test(one.answers[0]));
  // With a "Both" among the answers, the runner-up may not be the next largest.
  if (own.item.answers.some(({ label }) => pointsToOthers(label)))
    return findingWords.sides({ ...shares, asked: isAsked(question), answers, against });
  if (lead < LEVEL || question.demographic || !isAsked(question) || areCounts)
    return findingWords.commonest({ ...shares, asked: isAsked(question) && !question.demographic, answers, against });
  return findingWords.leads({ ...shares, answers, against, wide: lead >= Math.max(WIDE_LEAD, other.share) });
}

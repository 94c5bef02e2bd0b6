import { sum } from "@chimap/table";
import { formatWholeShare } from "@chimap/table/internal";
import { nonAnswerOf } from "@chimap/understand";
import { isByPlace, isStacked, scaleOf, shareOf, SMALL_BASE, type Item, type Question } from "@chimap/viz/internal";
import { findingWords } from "../phrases/findings.js";
import { answerInChart, anyOf, isAsked, isToldByAnswers, isWorded, quoted, wordingOf } from "./cite.js";
import type { Evidence } from "./evidence.js";
import type { Finding, Measure } from "./finding.js";
import { affirmative, isTelling, isTellingAnswer } from "./outcomes.js";

interface Side {
  item: Item;
  answers: string[];
  share: number;
}

/** What nearly everybody says, such as giving consent, is no news. */
const UNANIMOUS = 0.97;
const CLEAR_LEAD = 0.1;
/** A box that fewer ticked is often something that one or two typed. */
const RARE = 0.03;
/** Two answers that are closer than this are not set against each other. */
export const LEVEL = 0.04;

/** What most people said, one finding a question. Each is also the heading of its question's chart. */
export function saidFindings({ questions, toplines }: Evidence): Finding[] {
  const fullest = Math.max(...questions.flatMap(({ items }) => items.map(({ base }) => base)));
  return questions.flatMap((question) => {
    const [own, other] = sidesOf(question);
    if (!own || !other) return [];
    const headline = headlineOf(question, own, other);
    const bases = { base: own.item.base, otherBase: other.item.base, same: own.item.base === other.item.base };
    const standsAlone = question.untitled || isToldByAnswers({ question, item: own.item }, own.answers);
    const text = (standsAlone ? findingWords.alone : findingWords.underQuestion)({
      asked: isWorded(question),
      question: quoted(wordingOf(question)),
      statement: headline,
      bases: findingWords.bases(bases),
    });
    const isNews =
      !question.demographic && own.share < UNANIMOUS && Math.min(bases.base, bases.otherBase) >= SMALL_BASE;
    // A questionnaire opens with what it is about, and what only some were asked matters less.
    const prominence = (1 - (0.3 * question.number) / questions.length) * Math.sqrt(own.item.base / fullest);
    return {
      kind: "said",
      code: isStacked(question) ? "item-range" : "top-answer",
      analysis: String(toplines?.analysis),
      own: measureOf(own),
      other: measureOf(other),
      text,
      headline,
      questions: [question],
      score: isNews ? prominence * interestOf(question, own, other) : 0,
    };
  });
}

/** The leading answer and its runner-up; the two sides of a scale; or the highest and the lowest item of a grid. */
function sidesOf(question: Question): Side[] {
  const { type, rating, items } = question;
  const side = (item: Item, answers: string[]): Side => ({
    item,
    answers,
    share: sum(answers.map((label) => shareOf(item, label))),
  });
  const ranked = (sides: Side[]): Side[] => sides.sort((a, b) => b.share - a.share);
  if (type === "multi-select") {
    const boxes = ranked(
      items
        .filter((item) => isTellingAnswer({ question, item }, String(item.tick)))
        .map((item) => side(item, [String(item.tick)])),
    );
    // Against a close runner-up, the first would seem no lead at all.
    return boxes[0]?.share - boxes[1]?.share < CLEAR_LEAD
      ? [boxes[0], boxes.findLast(({ share }) => share >= RARE) ?? boxes[1]]
      : boxes;
  }

  const { steps, low, high } = scaleOf(question);
  const top = high.slice(-2).reverse();
  const hasSides = rating && low.length > 0 && high.length > 0;
  if (isStacked(question) && !isByPlace(question)) {
    const sides = ranked(
      items.map((item) => side(item, rating && top.length ? top : [leadingAnswer(question, steps)])),
    );
    return [sides[0], sides[sides.length - 1]];
  }
  const [item] = items;
  // Of "A lot", "Some", "Not much" and "Not at all", two steps against one would make the low side seem the larger.
  const isLopsided = steps.length === 4 && low.length === 2 && high.length === 1;
  if (hasSides && isLopsided) return ranked([side(item, steps.slice(2).reverse()), side(item, low)]);
  if (hasSides) return ranked([side(item, top), side(item, low.slice(0, 2))]);
  const answers = ranked(
    item.answers.filter(({ label }) => !nonAnswerOf(label)).map(({ label }) => side(item, [label])),
  );
  return answers.filter((one, i) => i === 0 || answers.length === 2 || isTelling(one.answers[0]));
}

/** Of a grid that is no rating: a ranking's first place, the last of two answers ("yes"), or else the commonest one. */
function leadingAnswer({ type, items }: Question, answers: readonly string[]): string {
  if (type === "ranking") return answers[0];
  if (answers.length === 2) return affirmative(answers);
  const total = (label: string): number => sum(items.map((item) => shareOf(item, label)));
  return answers.reduce((best, label) => (total(label) > total(best) ? label : best));
}

function headlineOf(question: Question, own: Side, other: Side): string {
  const shares = { share: formatWholeShare(own.share), otherShare: formatWholeShare(other.share) };
  const answers = answerInChart({ question, item: own.item }, own.answers);
  const against = own.item !== other.item ? quoted(other.item.name) : anyOf(other.answers);
  const isLevel = !isStacked(question) && own.share - other.share < LEVEL;
  return (isLevel ? findingWords.level : findingWords.said)({ ...shares, asked: isAsked(question), answers, against });
}

/** From 0 to 1, by how far the answers are from an even spread. A plain yes or no tells less than a choice among several. */
function interestOf({ type, rating, items }: Question, own: Side, other: Side): number {
  const scaled = (lead: number): number => 0.35 + 0.65 * lead;
  if (type === "multi-select")
    return scaled(own.share - sum(items.map((item) => shareOf(item, item.tick))) / items.length);
  if (rating || items.length > 1) return scaled(own.share - other.share);
  const count = items[0].answers.filter(({ label }) => isTelling(label)).length;
  return count > 2 ? scaled(own.share - 1 / count) : 0.3 * own.share;
}

function measureOf({ item, answers, share }: Side): Measure {
  return { variable: item.variable, answers, share, base: item.base };
}

// Which two shares a question's sentence sets against each other.
import { sum } from "@chimap/table";
import { formatWholeShare } from "@chimap/table/internal";
import { nonAnswerOf, yesOrNo } from "@chimap/understand";
import {
  isByPlace,
  isStacked,
  leadingAnswer,
  pointsToOthers,
  scaleOf,
  shareOf,
  topOf,
  type Item,
  type Question,
} from "@chimap/viz/internal";
import { isGrid, isNumbered, isScored, scoreRange } from "./cite.js";
import { isNeutral, isNoneBox, isTelling } from "./outcomes.js";
import { isOftenLeft } from "./raters.js";
import type { Headed } from "./readable.js";

export interface Side {
  item: Item;
  answers: string[];
  share: number;
}

/** What nearly everybody says, such as giving consent, is no news. */
export const UNANIMOUS = 0.97;
/** Where this many give an answer that is off the scale, its two sides miss the point. */
const OFTEN_OFF = 0.3;
/** "From 1 to 6, with 1 being the most important". */
const FIRST_IS_MOST =
  /(?<![\d-] ?)\b1,? ?(?:being|is|=|étant|ist|siendo|sendo)? ?(?:the|le|la|am|el|lo|o|a)? (?:most|best|highest|plus|meilleure?|wichtigsten|besten|m[aá]s|mais|mejor|melhor)(?!\p{L})/iu;
/** Two answers that are closer than this are not set against each other. */
export const LEVEL = 0.04;

export function side(item: Item, answers: string[]): Side {
  return { item, answers, share: sum(answers.map((label) => shareOf(item, label))) };
}

/** A scale of scores is halved at its own middle, even where nobody gave the lowest. */
export function halvedScores(question: Question): Record<"steps" | "low" | "high", string[]> {
  const { steps } = scaleOf(question);
  const { from, to } = scoreRange(question);
  const middle = (Number(from) + Number(to)) / 2;
  return {
    steps,
    low: steps.filter((step) => Number(step) < middle),
    high: steps.filter((step) => Number(step) > middle),
  };
}

/** Those who give 9 or 10 out of 10 for recommending, and those who give 6 or less. */
export function promoterSides({ items: [item] }: Question): Side[] {
  const labels = item.answers.map(({ label }) => label);
  const promoting = labels.filter((label) => parseInt(label) >= 9);
  const detracting = labels.filter((label) => parseInt(label) <= 6);
  return [side(item, promoting), side(item, detracting)];
}

/** On a scale of six or seven, "Somewhat agree" is agreement too. */
export function isLongScale(question: Question): boolean {
  const { low, high } = scaleOf(question);
  const [shorter, longer] = [low.length, high.length].sort((a, b) => a - b);
  // Numbered steps lie evenly about their middle, so a short side is one whose outer steps nobody gave.
  return question.rating && !isScored(question) && (isNumbered(question) && shorter ? longer : shorter) > 2;
}

/** Top steps that no item has this share of tell nothing. */
const LEAST_TOP = 0.2;

/** What stands for a grid that is no rating, or has a long scale. One step from within an ordered scale would pass over those who are above it. */
export function toldAnswers(question: Question): string[] {
  const { steps, high } = scaleOf(question);
  if (isLongScale(question)) return high;
  const leading = leadingAnswer(question);
  const isOrdered = isGrid(question) && steps.length > 2 && question.items.some((item) => item.steps > 2);
  if (!isOrdered || leading === steps[0]) return [leading];
  const top = steps.slice(steps.length > 3 ? -2 : -1);
  const isCommon = question.items.some((item) => side(item, top).share >= LEAST_TOP);
  return isCommon ? top.reverse() : steps.slice(steps.indexOf(leading));
}

/** Whether a grid's highest and lowest items hardly differ: by under 5 points, or under 10 and within a share's margin of error. */
export function areLevel(own: Side, other: Side): boolean {
  const share = (own.share + other.share) / 2;
  const margin = 2 * Math.sqrt((share * (1 - share)) / Math.min(own.item.base, other.item.base));
  return own.share - other.share < Math.min(Math.max(margin, 0.05), 0.1) - 1e-9;
}

/** The leading answer and its runner-up; the two sides of a scale; or the highest and the lowest item of a grid. */
export function sidesOf(question: Headed): Side[] {
  const { type, rating, items } = question;
  const ranked = (sides: Side[]): Side[] => sides.sort((a, b) => b.share - a.share);
  if (type === "multi-select")
    return ranked(items.filter(({ name }) => isTelling(name)).map((item) => side(item, [String(item.tick)]))).filter(
      ({ item }, i) => i === 0 || !isNoneBox({ question, item }),
    );

  const { steps, low, high } = isScored(question) ? halvedScores(question) : scaleOf(question);
  const most = isScored(question) || isLongScale(question) ? Infinity : 2;
  const top = isLongScale(question) ? high : topOf({ steps, high });
  const hasSides = rating && low.length > 0 && high.length > 0;
  if (isStacked(question) && !isByPlace(question)) {
    const best = isScored(question) && FIRST_IS_MOST.test(`${question.title} 1 ${question.legend?.low}`) ? low : top;
    const told = rating && best.length ? best : toldAnswers(question);
    const sides = ranked(items.map((item) => side(item, told)));
    return type === "ranking" ? sides : [sides[0], sides[sides.length - 1]];
  }
  const [item] = items;
  const isOftenOff = item.answers.slice(item.steps).some(({ label, share }) => isTelling(label) && share > OFTEN_OFF);
  // Of "A lot", "Some", "Not much" and "Not at all", two steps against one would make that side seem the larger.
  const isLopsided =
    steps.length === 4 && low.length + high.length === 3 && !isScored(question) && !steps.some(isNeutral);
  // "Yes, sometimes" is no middle between "No" and "Yes, often", nor is "Likely" below "Very likely".
  const isTwoYeses =
    steps.length === 3 &&
    (steps.slice(1).every((step) => yesOrNo(step.split(",")[0])) ||
      steps[2].toLowerCase().endsWith(` ${steps[1].toLowerCase()}`));
  if (hasSides && (isLopsided || isTwoYeses) && !isOftenOff)
    return ranked([side(item, steps.slice(-2).reverse()), side(item, steps.slice(0, -2))]);
  const outer = [side(item, top), side(item, low.slice(0, most))];
  // On a long scale, the two steps at each end may leave most people out.
  const ends = ranked(
    outer[0].share + outer[1].share < 0.5 && high.length > top.length ? [side(item, high), side(item, low)] : outer,
  );
  // Where most choose the middle, or it leads a scale of three, its two sides miss the point.
  const middle = side(item, steps.slice(low.length, steps.length - high.length));
  if (hasSides && !isOftenOff)
    return middle.share > (steps.length === 3 ? ends[0].share : 0.5) ? [middle, ends[0]] : ends;
  // "Good" is no rival of "Excellent". A scale with no low side has its top two against the steps below them.
  if (rating && !isOftenOff && !low.length && high.length > 1 && steps.length > 2 && steps.length < 5)
    return ranked([side(item, steps.slice(-2).reverse()), side(item, steps.slice(0, -2))]);
  const answers = ranked(
    item.answers.filter(({ label }) => !nonAnswerOf(label)).map(({ label }) => side(item, [label])),
  );
  const own = answers.filter((one) => answers.length < 3 || !pointsToOthers(one.answers[0]));
  return own.filter((one, i) => i === 0 || own.length === 2 || isTelling(one.answers[0]));
}

export function tiesWith(item: Item, end: Side): boolean {
  return formatWholeShare(side(item, end.answers).share) === formatWholeShare(end.share);
}

/** The items that a grid's own sentence leaves untold. */
export function middleItems(grid: Question): Item[] {
  const [highest, lowest] = sidesOf(grid);
  if (!lowest || isOftenLeft(grid) || areLevel(highest, lowest)) return [];
  return grid.items.filter((item) => !tiesWith(item, highest) && !tiesWith(item, lowest));
}

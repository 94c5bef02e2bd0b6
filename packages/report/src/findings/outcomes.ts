import { sum } from "@chimap/table";
import { groupBy, onceEach } from "@chimap/table/internal";
import { isOtherOption, nonAnswerOf, yesOrNo } from "@chimap/understand";
import { affirmative, scaleOf, SMALL_BASE, type Item } from "@chimap/viz/internal";
import type { Column } from "./evidence.js";
import type { ShareRecord } from "./shares.js";
import type { Measure } from "./finding.js";
import { aroundMedian, pooledBands } from "./median-band.js";
import { NONE } from "./own-words.js";

/** An answer, or one end of a scale, with its share in each group of one other variable. */
export interface Outcome {
  answers: string[];
  groups: ShareRecord[];
  /** It is the low end of a scale. */
  isLow?: boolean;
}

/** Some groups set against all the others. */
export interface Contrast {
  outcome: Outcome;
  own: Measure & { groups: string[] };
  other: Measure & { groups: string[] };
  /** The difference in share. */
  gap: number;
  /** The gap, scaled by the bases as a test statistic is. It picks the clearest contrast of a table. */
  clarity: number;
}

/** Each label comes up in every table that it is in, and is slow to read. */
const wereTelling = new Map<string, boolean>();
const MOST_KEPT = 10_000;

/** "Other" and "Don't know" describe nobody. */
export function isTelling(label: string): boolean {
  if (wereTelling.size > MOST_KEPT) wereTelling.clear();
  if (!wereTelling.has(label)) wereTelling.set(label, !nonAnswerOf(label) && !isOtherOption(label));
  return wereTelling.get(label) === true;
}

const NEUTRAL = /neutr[ae]|neither|undecided|indiff?[eé]rent|(?<!\p{L})(?:ni|nem) .+ (?:ni|nem) |weder|teils/iu;

/** Whether a step takes no side. It then belongs to neither end of its scale. */
export function isNeutral(label: string): boolean {
  return NEUTRAL.test(label);
}

/** A box for "None of these" goes with every other box by definition. */
export function isNoneBox({ item }: Column): boolean {
  return item.tick !== null && NONE.test(item.name);
}

/** Whether an answer to a column says something of the person: a ticked box that is a real option, or a telling answer. */
export function isTellingAnswer(column: Column, label: string): boolean {
  const { item } = column;
  return item.tick === null ? isTelling(label) : label === item.tick && isTelling(item.name) && !isNoneBox(column);
}

/** Where more than this share leave a scale, its ends say little. */
export const MOST_ASIDE = 0.25;

/** The share who gave an answer that is off the item's scale. */
export function asideOf({ answers, steps }: Item): number {
  return sum(answers.slice(steps).map(({ share }) => share));
}

/** The nets of a scale. A long one is cut as its own sentence cuts it, into whole sides, unless it gives a Net Promoter Score. */
function endsAmong(lines: readonly Outcome[], { item }: Column): Outcome[] {
  const isGiven = (label: string): boolean => item.answers.some((answer) => answer.label === label);
  const isNamed = ({ groups: [{ label }] }: Outcome, name: RegExp): boolean => name.test(String(label));
  const nets = lines.filter(({ answers }) => answers.length > 1);
  const sides = nets
    .filter((net) => isNamed(net, /^(?:Top|Bottom) [3-5]$/))
    .map((net) => ({ ...net, answers: net.answers.filter(isGiven) }))
    .filter(({ answers }) => answers.length);
  const hasPromoters = lines.some((line) => isNamed(line, /^NPS$/));
  return sides.length && !hasPromoters ? sides : nets.filter(({ answers }) => answers.every(isGiven));
}

/** What is worth comparing in one column's table: a box's tick, a rating's two ends, the "yes" of a pair, the upper half of many bands, or each answer. */
export function outcomesOf(column: Column, table: readonly ShareRecord[]): Outcome[] {
  const { question, item } = column;
  const above = aroundMedian(question)?.above;
  if (above?.length) return [{ answers: above, groups: pooledBands(table, above) }];
  const labels = item.answers.map(({ label }) => label);
  const lines = [...groupBy(table, ({ label, answers }) => answers ?? String(label))].map(([name, groups]) => ({
    answers: groups[0].answers === undefined ? [name] : name.split(" | "),
    groups,
  }));
  const single = lines.filter(({ groups }) => groups[0].answers === undefined);
  if (question.type === "multi-select") return single.filter(({ answers }) => isTellingAnswer(column, answers[0]));
  const ends = endsAmong(lines, column);
  // Where nobody chose the lowest steps, the bottom two that are left may be favourable ones.
  const { steps, high } = scaleOf(question);
  const isEnd = ({ answers }: Outcome): boolean =>
    !answers.some(isNeutral) &&
    (answers.includes(steps[steps.length - 1]) || !answers.some((label) => high.includes(label)));
  // Where many leave the scale, as with "I don't do this", its ends differ mostly by who did.
  const told = asideOf(item) > MOST_ASIDE ? [] : ends.filter(isEnd);
  if (question.rating && ends.length)
    return told.map((end) => ({ ...end, isLow: !end.answers.some((label) => high.includes(label)) }));
  const telling = labels.filter((label) => isTelling(label) && !(question.rating && isNeutral(label)));
  const wanted =
    telling.length === 2 && (labels.length === 2 || telling.some((label) => yesOrNo(label)))
      ? [affirmative(telling)]
      : telling;
  return single.filter(({ answers }) => wanted.includes(answers[0]));
}

/** The people in some groups, or those outside them. */
export function sideOf({ answers, groups: rows }: Outcome, named: readonly string[], inside: boolean): Contrast["own"] {
  const groups: string[] = [];
  let [given, weight, base] = [0, 0, 0];
  for (const row of rows) {
    if (!row.base || named.includes(String(row.group)) !== inside) continue;
    groups.push(String(row.group));
    given += (row.share ?? 0) * (row.weightedBase ?? row.base);
    weight += row.weightedBase ?? row.base;
    base += row.base;
  }
  return { variable: rows[0].variable, answers, by: String(rows[0].by), groups, share: given / weight, base };
}

/** Nothing, if either side's base is too small to quote. */
export function contrastOf(outcome: Outcome, groups: readonly string[]): Contrast | undefined {
  const own = sideOf(outcome, groups, true);
  const other = sideOf(outcome, groups, false);
  if (Math.min(own.base, other.base) < SMALL_BASE) return undefined;
  const gap = own.share - other.share;
  // A reader takes in "more" sooner than "less", so "less" must be clearly the stronger to be chosen.
  // "Less likely to say never" is harder still.
  const ofLess = outcome.isLow ? 0.3 : 0.7;
  const clarity = (gap > 0 ? gap : -ofLess * gap) / Math.sqrt(1 / own.base + 1 / other.base);
  return { outcome, own, other, gap, clarity };
}

export function clearest(contrasts: readonly (Contrast | undefined)[]): Contrast | undefined {
  return contrasts.filter((contrast) => contrast !== undefined).sort((a, b) => b.clarity - a.clarity)[0];
}

export const MOST_NAMED = 2;

/** A group, with any that lie as far out as it does: a chart that showed one of those unnamed would belie the sentence. */
export function leadingContrast(outcome: Outcome, group: string): Contrast | undefined {
  const alone = contrastOf(outcome, [group]);
  if (!alone) return undefined;
  const isBeyond = (row: ShareRecord): boolean =>
    row.group !== group &&
    row.base >= SMALL_BASE &&
    Math.sign(alone.gap) * (Number(row.share) - alone.own.share) > -1e-9;
  const groups = [group, ...outcome.groups.filter(isBeyond).map((row) => String(row.group))];
  return groups.length <= MOST_NAMED && groups.every(isTelling) ? contrastOf(outcome, groups) : undefined;
}

/** A contrast's size, discounted while its smaller side is less precise than 150 unweighted answers. */
export function worthOf({ gap, own, other, outcome }: Contrast): number {
  const sizes = [own, other].map(({ groups }) =>
    sum(
      outcome.groups.filter(({ group }) => groups.includes(String(group))).map((row) => row.effectiveBase ?? row.base),
    ),
  );
  return Math.abs(gap) * Math.min(1, Math.sqrt(Math.min(...sizes) / 150));
}

/** The tables of a list of shares: one for each column and each variable that it is split by. */
export const tablesOf = onceEach((shares: readonly ShareRecord[]): readonly ShareRecord[][] => {
  const split = shares.filter(({ by }) => by !== null);
  return [...groupBy(split, ({ variable, by }) => `${variable}\0${by}`).values()];
});

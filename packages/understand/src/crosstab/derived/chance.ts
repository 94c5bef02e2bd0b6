import { sum } from "@chimap/table";
import type { Sign } from "../../messages/derived.js";
import { sumOf, type Finding, type Line } from "./lines.js";

/** Under this chance, arithmetic is evidence whatever the line is called. */
export const BEYOND_CHANCE = 2e-4;
/** Under this chance, it is evidence for a line that is named to match, and a reason to ask about any other. */
export const UNLIKELY = 0.02;
/** Where ordinary lines crowd around what is expected, as they do around their mean, a match says this much less. */
export const CROWDING = 20;
/** Small counts are always within a few of each other, so rounding may explain no more than this share of a line. */
const MOST_ROUNDED = 0.05;

/**
 * The one rule for a line that fits some arithmetic. A name only ever turns silence into a question, or a question into
 * a decision, so no name changes a number that a neutral one would have left alone.
 */
export function weigh(line: Line, sign: Sign, chance: number, isNamed: boolean): Finding[] {
  if (chance === Infinity || (chance >= UNLIKELY && !isNamed)) return [];
  return [{ line, sign, sure: chance < (isNamed ? UNLIKELY : BEYOND_CHANCE) }];
}

/**
 * How likely unrelated counts are to lie as near to `expected` as these do, or Infinity if one is off by more than
 * `tolerance`. It errs on the high side: a count is taken to vary no more than a Poisson count, by the root of its size.
 */
export function chanceOfMatch(
  { cells, unit }: Pick<Line, "cells" | "unit">,
  expected: (position: number) => number,
  tolerance: number,
): number {
  let widest = 0;
  let gaps = 0;
  for (let j = 0; j < cells.length; j++) {
    const gap = Math.abs(cells[j] - expected(j));
    if (!(gap <= tolerance + 1e-9 * cells[j])) return Infinity;
    const steps = Math.max(0, Math.round(gap / unit - 0.02));
    widest = Math.max(widest, steps);
    gaps += steps * unit;
  }
  if (gaps > MOST_ROUNDED * sum(cells)) return Infinity;
  const chance = cells.reduce(
    (product, value) => product * Math.min(1, (2 * widest + 1) / (2 * Math.sqrt(value / unit) + 1)),
    1,
  );
  return Math.max(chance, Number.MIN_VALUE);
}

/** How far a printed sum can be from the sum of its printed parts. Rounding errors grow as the root of their number. */
export function toleranceOfSum(parts: number, unit: number): number {
  return (unit / 2) * Math.min(parts + 1, 2 * Math.sqrt(parts + 1));
}

/** The chance that a line would be as near to the sum of `parts` as it is. */
export function chanceOfSum(line: Line, parts: readonly Line[]): number {
  const sums = sumOf(parts);
  const unit = parts.reduce((finest, part) => Math.min(finest, part.unit), line.unit);
  const chance = chanceOfMatch({ ...line, unit }, (j) => sums[j], toleranceOfSum(parts.length, unit));
  if (chance === Infinity) return chance;
  // Among lines of one profile, the first cell that adds up makes all the others do so.
  if (parts.every((part) => isProportional(line, part))) return 1;
  // The more parts, the rarer a line as large as all of them.
  return chance / parts.length;
}

export function isProportional(a: Line, b: Line): boolean {
  return a.cells.every((value, j) => Math.abs(value / a.total - b.cells[j] / b.total) < 1e-9);
}

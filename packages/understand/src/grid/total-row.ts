import { parseNumber, range, sum } from "@chimap/table";
import { looksNumeric } from "@chimap/table/internal";

import { textsIn } from "./patterns.js";
import { filledCells, type Row } from "./row.js";

const NAME = /^(?:(?:grand )?tota(?:l|ls|le|al|ux)|sum|summe|gesamt|insgesamt|ensemble|suma|合計|合计|итого):?$/i;
/** Smaller numbers add up to another by chance. */
const SMALLEST_SUM = 20;

/**
 * Whether a row under records is their total. It gives no answers, and its numbers are no respondent's. `seen` are other
 * rows, though not all of a long file's, and `lead` is the first column. A crosstab has no answers, and keeps its total.
 */
export function isTotalUnder(row: Row, seen: readonly Row[], lead: number): boolean {
  const label = row.cells[lead]?.trim() ?? "";
  const others = seen.filter((other) => other !== row);
  if (wordsIn(row).some((word) => word !== label) || textsIn(others, lead).includes(label)) return false;
  if (2 * others.filter((other) => wordsIn(other).length).length <= others.length) return false;

  const figures = range(row.cells.length)
    .filter((j) => j !== lead && looksNumeric(row.cells[j]))
    .map((j) => ({ value: valueOf(row.cells[j]), column: textsIn(others, j).map(valueOf).filter(Number.isFinite) }));
  // A crosstab with two columns of labels has several sums, and leaves its outer label blank within a group.
  if (figures.length > 1 && textsIn(others, lead).length < others.length) return false;
  if (NAME.test(label))
    return !figures.some(({ value, column }) => Number.isInteger(value) && column.some((other) => other >= value));

  if (figures.length !== 1) return false;
  const [{ value, column }] = figures;
  return column.length > 2 && value >= SMALLEST_SUM && Math.abs(value - sum(column)) < 1e-9 * value;
}

function valueOf(text: string): number {
  const value = parseNumber(text, ".");
  return Number.isNaN(value) ? parseNumber(text, ",") : value;
}

function wordsIn(row: Row): string[] {
  const cells = filledCells({ ...row, cells: row.cells.slice(1) });
  return cells.filter((cell) => /\p{L}/u.test(cell) && !looksNumeric(cell));
}

import { sum, transpose, type Crosstab } from "@chimap/table";
import type { Sign } from "../../messages/derived.js";

/** A crosstab's row or column. Every guess is written once, for lines, and made on both sides. */
export interface Line {
  /** Its place on its side, among the lines in hand. */
  index: number;
  label: string;
  cells: Float64Array;
  total: number;
  /** The step of its values: 1 for counts, 0.1 for one decimal, 5 for a census that rounds to fives. */
  unit: number;
  /** Each of its cells has a percent sign. */
  signed: boolean;
}

/** A line that is, or may be, no category of its own. */
export interface Finding {
  line: Line;
  sign: Sign;
  /** The evidence is enough to leave it out without asking. */
  sure: boolean;
}

/** Looks at one side's lines. `across` are those of the other side. */
export type Finder = (lines: readonly Line[], across: readonly Line[]) => Finding[];

/** The lines of each side, without those of zeros. `signs` is 1 where a cell has a percent sign. */
export function linesOf(table: Crosstab, signs?: Crosstab): [rows: Line[], columns: Line[]] {
  const step = commonStep(table.values);
  return [rowsOf(table, step, signs), rowsOf(transpose(table), step, signs && transpose(signs))];
}

function rowsOf({ rowLabels, columnLabels, values }: Crosstab, step: number, signs?: Crosstab): Line[] {
  const width = columnLabels.length;
  const lines = rowLabels.map((label, index) => {
    const cells = values.subarray(index * width, (index + 1) * width);
    const signed = signs !== undefined && cells.every((value, j) => !value || signs.values[index * width + j]);
    return { index, label: label ?? "", cells, total: sum(cells), unit: step * lastDigit(cells), signed };
  });
  return lines.filter(({ total }) => total > 0);
}

/** The size of the last printed digit. Past nine decimals, a value is as good as exact. */
export function lastDigit(values: Float64Array): number {
  let scale = 1;
  for (const value of values)
    while (scale < 1e9 && Math.abs(value * scale - Math.round(value * scale)) > 1e-5) scale *= 10;
  return 1 / scale;
}

/** The greatest common divisor of whole numbers. Round numbers add up by chance far more often than others. */
function commonStep(values: Float64Array): number {
  let step = 0;
  for (let value of values) {
    if (!Number.isInteger(value)) return 1;
    while (value) [step, value] = [value, step % value];
    if (step === 1) break;
  }
  return step || 1;
}

/** The first and the last line, where totals, means and bases stand. They need two others to be worked out from. */
export function edgesOf(lines: readonly Line[]): Line[] {
  return lines.length < 3 ? [] : [lines[lines.length - 1], lines[0]];
}

export function without(lines: readonly Line[], line: Line): Line[] {
  return lines.filter((other) => other !== line);
}

export function sumOf(lines: readonly Line[]): Float64Array {
  const sums = new Float64Array(lines[0].cells.length);
  for (const { cells } of lines) for (let j = 0; j < sums.length; j++) sums[j] += cells[j];
  return sums;
}

/** No cell of `part` is greater than that of `whole`. */
export function covers(whole: Line, part: Line): boolean {
  return whole.cells.every((value, j) => value >= part.cells[j]);
}

/** Each of its cells lies between the least and the greatest of the others'. */
export function liesAmong({ cells, unit }: Line, others: readonly Line[]): boolean {
  return cells.every(
    (value, j) =>
      others.some((other) => other.cells[j] <= value + unit) && others.some((other) => other.cells[j] >= value - unit),
  );
}

export function largestCell({ cells }: Line): number {
  return cells.reduce((most, value) => Math.max(most, value), 0);
}

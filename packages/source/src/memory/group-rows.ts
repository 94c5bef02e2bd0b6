import { collapseRows } from "@chimap/numeric";
import type { Coded } from "@chimap/table";
import { tally } from "@chimap/table/internal";
import type { Amounts } from "./cell-sums.js";

export interface RowGroups {
  /** Each column's code in each group. The groups are in the order of their codes. */
  codes: ArrayLike<number>[];
  /** For each of the amounts, its sum in each group. */
  sums: Float64Array[];
  /** Each row's place among some slots, and the slot of each group. */
  slotOf: Uint32Array;
  slots: Uint32Array;
}

/** Up to this many combinations, or one for each row, each gets a slot. That is some ten times as fast as sorting. */
const FEW_COMBINATIONS = 65_536;

/** Sums over the rows of each combination of codes that has any of the first amount. */
export function groupRows(columns: readonly Coded[], rowCount: number, amounts: readonly Amounts[]): RowGroups {
  const combinations = columns.reduce((product, { size }) => product * size, 1);
  if (combinations > Math.max(FEW_COMBINATIONS, rowCount)) {
    const { firstRows, patternOf } = collapseRows(columns);
    return {
      codes: columns.map(({ codes }) => firstRows.map((row) => codes[row])),
      sums: amounts.map((amount) => tally(patternOf, firstRows.length, amount)),
      slotOf: patternOf,
      slots: firstRows.map((_, group) => group),
    };
  }

  const slotOf = new Uint32Array(rowCount);
  for (const { codes, size } of columns) appendDigit(slotOf, codes, size);
  const totals = amounts.map((amount) => tally(slotOf, combinations, amount));
  const filled: number[] = [];
  for (let slot = 0; slot < combinations; slot++) if (totals[0][slot] > 0) filled.push(slot);
  const slots = Uint32Array.from(filled);
  let stride = combinations;
  const codes = columns.map(({ size }) => {
    stride /= size;
    return slots.map((slot) => Math.floor(slot / stride) % size);
  });
  return { codes, sums: totals.map((total) => Float64Array.from(filled, (slot) => total[slot])), slotOf, slots };
}

function appendDigit(numbers: Uint32Array, digits: Coded["codes"], base: number): void {
  for (let row = 0; row < numbers.length; row++) numbers[row] = numbers[row] * base + digits[row];
}

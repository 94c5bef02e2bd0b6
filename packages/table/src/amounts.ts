import { MACHINE_MISSING } from "./labels.js";
import { badAmount } from "./number-messages.js";
import { decimalMarkOf, parseNumber, type DecimalMark, type NumberHints } from "./numbers.js";
import { placeOf, type Column, type Label, type Table } from "./table.js";
import { quote } from "./words.js";

const NOT_GIVEN = new Set(["", "NA", ...MACHINE_MISSING]);

/** A column of counts or sampling weights, row by row. An empty cell is 0; anything else must be a number from 0 up. */
export function readAmounts(table: Table, column: Column, noun: "count" | "weight", hints: NumberHints): Float64Array {
  const decimal = decimalMarkOf(column.labels, { ...hints, counts: noun === "count" }, column.name);
  const { labels, codes } = column;
  const values = Float64Array.from(labels, (label) => parseAmount(label, decimal));
  // A label that no row has is no fault.
  const bad = values.every(isAmount) ? -1 : codes.findIndex((code) => !isAmount(values[code]));
  if (bad >= 0)
    throw badAmount(
      `${placeOf(table, bad)}, column ${quote(column.name)}`,
      String(labels[codes[bad]]),
      values[codes[bad]],
      noun,
    );
  const amounts = new Float64Array(table.rowCount);
  for (let row = 0; row < amounts.length; row++) amounts[row] = values[codes[row]];
  return amounts;
}

export function parseAmount(label: Label, decimal: DecimalMark): number {
  return label === null || NOT_GIVEN.has(label.trim()) || isDash(label) ? 0 : parseNumber(label, decimal);
}

/** The square of a count times a weight must stay finite, and above zero. */
export function isAmount(value: number): boolean {
  return value === 0 || (value >= 1e-50 && value <= 1e50);
}

/** Published tables print a dash for zero. */
export function isDash(text: string): boolean {
  return /^\s*[-‐‒–—−]{1,3}\s*$/.test(text);
}

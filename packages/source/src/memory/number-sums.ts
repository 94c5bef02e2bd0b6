import { parseNumber, type Coded, type DecimalMark } from "@chimap/table";
import { decimalMarkOf, tally, type NumberHints } from "@chimap/table/internal";
import * as messages from "../messages/memory.js";
import type { Variable } from "../prepare/variable.js";
import type { NumberSums } from "../source.js";

/** A measurement can have a label for each row, so its labels are parsed only once. */
const parsed = new WeakMap<Variable, { numbers: number[]; decimal: DecimalMark }>();

/** Each category of a numeric variable as a number, or NaN; and the decimal mark that they were read with. */
export function readNumbers(variable: Variable, hints: NumberHints): { numbers: number[]; decimal: DecimalMark } {
  const known = parsed.get(variable);
  if (known) return known;
  const { name, labels, kind } = variable;
  const decimal = decimalMarkOf(labels, hints, name);
  const numbers = labels.map((label) => parseNumber(label, decimal));
  const word = labels.find((label, i) => label !== null && Number.isNaN(numbers[i]));
  if (typeof word === "string" && kind !== "number") throw messages.notANumber({ column: name }, word);
  parsed.set(variable, { numbers, decimal });
  return { numbers, decimal };
}

export function numbersOf(variable: Variable, hints: NumberHints): number[] {
  return readNumbers(variable, hints).numbers;
}

/**
 * Each category of a numeric variable as its distance from the weighted mean. A missing value is at the mean, and so is
 * a stray word such as "refused" among many numbers.
 */
function centredValues(
  variable: Variable,
  hints: NumberHints,
): { values: Float64Array } & Omit<NumberSums, "byCategory"> {
  const { weights, counts } = variable;
  const numbers = numbersOf(variable, hints);
  let total = 0;
  let weight = 0;
  let missingCases = 0;
  for (let i = 0; i < numbers.length; i++)
    if (Number.isNaN(numbers[i])) missingCases += counts[i];
    else {
      total += weights[i] * numbers[i];
      weight += weights[i];
    }
  const first = numbers.find((number) => !Number.isNaN(number));
  // A constant must come out as exact zeros, which rounding in the mean would spoil.
  const constant = numbers.every((number) => Number.isNaN(number) || number === first);
  const values = new Float64Array(numbers.length);
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    if (constant || Number.isNaN(numbers[i])) continue;
    values[i] = numbers[i] - total / weight;
    squares += weights[i] * values[i] * values[i];
  }
  return { values, missingCases, squares };
}

export function sumNumber(
  variable: Variable,
  column: Coded,
  by: readonly Coded[],
  hints: NumberHints,
  weights?: Float64Array,
): NumberSums {
  const { values, squares, missingCases } = centredValues(variable, hints);
  const weighted = new Float64Array(column.codes.length);
  for (let row = 0; row < weighted.length; row++)
    weighted[row] = values[column.codes[row]] * (weights ? weights[row] : 1);
  const byCategory = Float64Array.from(by.flatMap(({ codes, size }) => [...tally(codes, size, weighted)]));
  return { byCategory, squares, missingCases };
}

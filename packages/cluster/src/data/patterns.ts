import { sum, type Coded } from "@chimap/table";
import { offsetsOf, takeRows } from "@chimap/table/internal";

/** Rows of answers, with their weights. */
export interface Patterns {
  size: number;
  /** The number of variables. */
  width: number;
  /** Where each variable's categories start, followed by their number. */
  offsets: Int32Array;
  /** Row-major. Categories are numbered through all the variables, end to end. */
  cells: Int32Array;
  /** Whole numbers, so that sums of them are exact in any order and ties are real ties. */
  weights: Float64Array;
  cases: Float64Array;
}

/** The whole-number weight of the heaviest case. */
const UNIT = 2 ** 20;

/** The distinct rows, in the order of their answers: neither the rows' order nor their repetition shows in them. */
export function collapse(
  columns: readonly Coded[],
  { counts, weights }: { counts?: Float64Array; weights?: Float64Array },
): { patterns: Patterns; patternOf: Uint32Array } {
  const rowCount = columns[0].codes.length;
  const width = columns.length;
  const offsets = Int32Array.from(offsetsOf(columns.map(({ size }) => size)));
  const order = columns.reduceRight<Uint32Array>(
    sortBy,
    new Uint32Array(rowCount).map((_, row) => row),
  );
  const cells = new Int32Array(rowCount * width);
  for (const [q, { codes }] of columns.entries())
    for (let i = 0; i < rowCount; i++) cells[i * width + q] = offsets[q] + codes[order[i]];

  const patternOf = new Uint32Array(rowCount);
  const sums = new Float64Array(rowCount);
  const cases = new Float64Array(rowCount);
  const units = wholeWeights(rowCount, counts, weights);
  let size = 0;
  for (let i = 0; i < rowCount; i++) {
    if (size === 0 || mismatches(cells, i, cells, size - 1, width) > 0) {
      if (size < i) cells.copyWithin(size * width, i * width, (i + 1) * width);
      size++;
    }
    patternOf[order[i]] = size - 1;
    sums[size - 1] += units[order[i]];
    cases[size - 1] += counts ? counts[order[i]] : 1;
  }
  const kept = { cells: cells.subarray(0, size * width), weights: sums.slice(0, size), cases: cases.slice(0, size) };
  return { patterns: { size, width, offsets, ...kept }, patternOf };
}

/** A stable counting sort of the rows by one column. */
function sortBy(order: Uint32Array, { codes, size }: Coded): Uint32Array {
  const next = new Uint32Array(size + 1);
  for (let i = 0; i < codes.length; i++) next[codes[i] + 1]++;
  for (let code = 1; code < size; code++) next[code] += next[code - 1];
  const sorted = new Uint32Array(order.length);
  for (let i = 0; i < order.length; i++) sorted[next[codes[order[i]]]++] = order[i];
  return sorted;
}

function wholeWeights(rowCount: number, counts?: Float64Array, weights?: Float64Array): Float64Array {
  if (!weights) return new Float64Array(rowCount).fill(UNIT);
  const perCase = weights.map((weight, row) => weight / (counts?.[row] ?? 1));
  const most = perCase.reduce((a, b) => Math.max(a, b));
  // Counts that are all tiny fractions would all round up to 1.
  const lift = counts ? Math.max(1, 1 / sum(counts)) : 1;
  return perCase.map((weight, row) =>
    Math.ceil((Math.round((weight / most) * UNIT) || 1) * (counts?.[row] ?? 1) * lift),
  );
}

/** The number of variables on which row `i` of `a` and row `j` of `b` differ. */
export function mismatches(a: Int32Array, i: number, b: Int32Array, j: number, width: number): number {
  let count = 0;
  for (let q = 0; q < width; q++) count += +(a[i * width + q] !== b[j * width + q]);
  return count;
}

export function rowOf({ cells, width }: Pick<Patterns, "cells" | "width">, i: number): Int32Array {
  return cells.subarray(i * width, (i + 1) * width);
}

/** Some of the patterns, each as a single case. */
export function takeCases(patterns: Patterns, picks: Uint32Array): Patterns {
  const cells = new Int32Array(picks.length * patterns.width);
  picks.forEach((pick, i) => cells.set(rowOf(patterns, pick), i * patterns.width));
  const weights = takeRows(patterns.weights, picks).map((weight, i) => Math.ceil(weight / patterns.cases[picks[i]]));
  return { ...patterns, size: picks.length, cells, weights, cases: new Float64Array(picks.length).fill(1) };
}

/** The weight of each category. */
export function margins({ size, width, offsets, cells, weights }: Patterns): Float64Array {
  const sums = new Float64Array(offsets[width]);
  for (let i = 0; i < size; i++) for (let q = 0; q < width; q++) sums[cells[i * width + q]] += weights[i];
  return sums;
}

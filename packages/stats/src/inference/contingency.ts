import { combine, type TableDesign } from "@chimap/source";
import { sum } from "@chimap/table";
import { designEffectsOf, type DesignEffects } from "./design-effects.js";

/** The cells of a two-way table, row-major. */
export interface Cells {
  /** The number of columns. */
  width: number;
  /** Counts, or under sampling weights, sums of weights. */
  values: ArrayLike<number>;
  /** Under sampling weights: each cell's cases and sum of squared weights, and what strata and clusters add. */
  sampling?: { cases: ArrayLike<number>; squares: ArrayLike<number>; design?: TableDesign };
}

/** A table with what every test needs. It has no row or column of zeros. */
export interface Contingency {
  /** Row-major. Weights are scaled to sum to n, so that their own scale counts for nothing. */
  observed: number[];
  /** Under sampling weights, each cell's sum of squared weights, on the same scale. */
  squares?: number[];
  /** Under sampling weights, the people in each cell. */
  cases?: number[];
  /** Under strata or clusters: the covariance of `observed`, and the design effects that follow from it. */
  design?: TableDesign & { effects?: DesignEffects };
  rows: number[];
  columns: number[];
  /** Where each row and column stands among the cells that were given. */
  rowPlaces: number[];
  columnPlaces: number[];
  /** Cases. */
  n: number;
  /** Kish's effective sample size; without sampling weights, n. A design effect can lower it further. */
  effectiveSize: number;
  df: number;
  /** Pearson's uncorrected statistic. */
  chiSquare: number;
}

/**
 * Prepares cells for the tests and effect sizes, leaving out the rows and columns of zeros.
 * @example
 * ```js
 * import { contingency } from "@chimap/stats";
 * console.log(contingency({ width: 2, values: [20, 30, 35, 15] }).chiSquare); // 9.09...
 * ```
 */
export function contingency({ width, values, sampling }: Cells): Contingency {
  // A screen calls this for every pair, hence the plain loops and arrays.
  const rows: number[] = [];
  const columns: number[] = [];
  const rowPlaces: number[] = [];
  const columnPlaces: number[] = [];
  const weight = sum(values);
  const n = sampling ? sum(sampling.cases) : weight;
  const scale = sampling ? n / weight : 1;
  for (let i = 0; i * width < values.length; i++) {
    let total = 0;
    for (let j = 0; j < width; j++) total += values[i * width + j];
    if (total === 0) continue;
    rows.push(total * scale);
    rowPlaces.push(i);
  }
  for (let j = 0; j < width; j++) {
    let total = 0;
    for (let cell = j; cell < values.length; cell += width) total += values[cell];
    if (total === 0) continue;
    columns.push(total * scale);
    columnPlaces.push(j);
  }

  const observed = new Array<number>(rows.length * columns.length);
  const squares: number[] | undefined = sampling && [];
  const cases: number[] | undefined = sampling && [];
  let chiSquare = 0;
  for (let i = 0; i < rows.length; i++)
    for (let j = 0; j < columns.length; j++) {
      const cell = rowPlaces[i] * width + columnPlaces[j];
      const value = values[cell] * scale;
      const expected = (rows[i] * columns[j]) / n;
      chiSquare += ((value - expected) * (value - expected)) / expected;
      observed[i * columns.length + j] = value;
      if (!sampling) continue;
      squares?.push(sampling.squares[cell] * scale * scale);
      cases?.push(sampling.cases[cell]);
    }
  const effectiveSize = squares && n ? (n * n) / sum(squares) : n;
  const df = n ? (rows.length - 1) * (columns.length - 1) : 0;
  const table = { observed, squares, cases, rows, columns, rowPlaces, columnPlaces, n, effectiveSize, df, chiSquare };
  return sampling?.design ? withDesign(table, sampling.design, width, scale) : table;
}

function withDesign(table: Contingency, given: TableDesign, width: number, scale: number): Contingency {
  const { observed, columns, rowPlaces, columnPlaces, n, df } = table;
  if (!given.covariance || !df) return { ...table, design: {} };
  const cells = rowPlaces.flatMap((i) => columnPlaces.map((j) => [[i * width + j, scale]] as const));
  const covariance = combine(given.covariance, cells);
  const effects = designEffectsOf(observed, columns.length, df, covariance);
  return { ...table, design: { covariance, effects }, effectiveSize: Math.min(table.effectiveSize, n / effects.mean) };
}

/** Cochran's rule, at the effective size: sparse when an expected count is under 1, or over a fifth are under 5. */
export function isSparse({ rows, columns, n, effectiveSize }: Contingency): boolean {
  // The slack keeps an expected count of exactly 5 from falling short by rounding.
  const scale = (effectiveSize / (n * n)) * (1 + 1e-12);
  let small = 0;
  for (let i = 0; i < rows.length; i++)
    for (let j = 0; j < columns.length; j++) {
      const expected = rows[i] * columns[j] * scale;
      if (expected < 1) return true;
      if (expected < 5) small++;
    }
  return 5 * small > rows.length * columns.length;
}

export function hasWholeCounts({ observed, n }: Contingency): boolean {
  return Number.isSafeInteger(n) && observed.every(Number.isInteger);
}

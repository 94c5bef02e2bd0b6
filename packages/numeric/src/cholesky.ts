import { range, sum } from "@chimap/table";
import { addScaled, dot } from "./vectors.js";

/** L in A = L L', for the columns of A that are kept. */
export interface Factor {
  /** The order of A. */
  size: number;
  /** The columns of A that L's columns stand for. */
  columns: readonly number[];
  /** The order of L: their number, rounded up to whole tiles. */
  order: number;
  /** Row-major, and below the diagonal only. */
  lower: Float64Array;
  /** 1 over the diagonal. It is 0 for a column that depends on earlier ones, which leaves that column out. */
  reciprocals: Float64Array;
}

/** A column is aliased when the earlier ones explain all but this share of it. */
const ALIASED = 1e-10;

const TILE = 3;
/** Where `multiplyRows` leaves its products, row-major. */
const PRODUCTS = /* @__PURE__ */ new Float64Array(TILE * TILE);

/**
 * Factors the part of a positive semi-definite matrix that lies in these rows and columns.
 * @example
 * ```js
 * import { factorise, solve } from "@chimap/numeric";
 * console.log(solve(factorise(Float64Array.of(4, 2, 2, 2), 2), Float64Array.of(8, 6))); // 1, 2
 * ```
 */
export function factorise(matrix: Float64Array, size: number, columns: readonly number[] = range(size)): Factor {
  const order = TILE * Math.ceil(columns.length / TILE);
  const lower = new Float64Array(order * order);
  const reciprocals = new Float64Array(order);
  for (let top = 0; top < order; top += TILE)
    for (let left = 0; left <= top; left += TILE) {
      multiplyRows(lower, top, lower, left, order, 0, left);
      for (let i = top; i < top + TILE && i < columns.length; i++)
        for (let j = left; j < left + TILE && j <= i; j++) {
          const entry = matrix[columns[i] * size + columns[j]];
          let rest = entry - PRODUCTS[(i - top) * TILE + j - left];
          for (let k = left; k < j; k++) rest -= lower[i * order + k] * lower[j * order + k];
          if (j < i) lower[i * order + j] = rest * reciprocals[j];
          else if (rest > ALIASED * entry) reciprocals[i] = 1 / Math.sqrt(rest);
        }
    }
  return { size, columns, order, lower, reciprocals };
}

/**
 * The columns that do not depend on earlier ones.
 * @example
 * ```js
 * import { factorise, independentColumns } from "@chimap/numeric";
 * console.log(independentColumns(factorise(Float64Array.of(1, 1, 1, 1), 2))); // [0]
 * ```
 */
export function independentColumns({ columns, reciprocals }: Factor): number[] {
  return columns.filter((_, i) => reciprocals[i] > 0);
}

/**
 * Half the logarithm of A's determinant: minus infinity if a column was left out.
 * @example
 * ```js
 * import { factorise, halfLogDeterminant } from "@chimap/numeric";
 * console.log(halfLogDeterminant(factorise(Float64Array.of(4), 1))); // log 2
 * ```
 */
export function halfLogDeterminant({ columns, reciprocals }: Factor): number {
  return sum(columns.map((_, i) => (reciprocals[i] > 0 ? -Math.log(reciprocals[i]) : -Infinity)));
}

/**
 * Solves A x = b, with 0 for each column that was left out.
 * @example
 * ```js
 * import { factorise, solve } from "@chimap/numeric";
 * console.log(solve(factorise(Float64Array.of(4, 0, 0, 1), 2), Float64Array.of(8, 3))); // 2, 3
 * ```
 */
export function solve({ size, columns, order, lower, reciprocals }: Factor, b: Float64Array): Float64Array {
  const rowOf = (i: number): Float64Array => lower.subarray(i * order, i * order + i);
  const kept = new Float64Array(order);
  const x = new Float64Array(size);
  for (let i = 0; i < columns.length; i++) kept[i] = (b[columns[i]] - dot(rowOf(i), kept)) * reciprocals[i];
  for (let i = columns.length - 1; i >= 0; i--) {
    x[columns[i]] = kept[i] * reciprocals[i];
    addScaled(kept, rowOf(i), -x[columns[i]]);
  }
  return x;
}

/**
 * The inverse of A, with 0 in each row and column that was left out.
 * @example
 * ```js
 * import { factorise, invert } from "@chimap/numeric";
 * console.log(invert(factorise(Float64Array.of(4, 0, 0, 1), 2))); // 0.25, 0, 0, 1
 * ```
 */
export function invert(factor: Factor): Float64Array {
  const { size, columns, order } = factor;
  const upper = transposedInverse(factor);
  const inverse = new Float64Array(size * size);
  for (let top = 0; top < order; top += TILE)
    for (let left = 0; left <= top; left += TILE) {
      multiplyRows(upper, top, upper, left, order, top, order);
      for (let i = top; i < top + TILE && i < columns.length; i++)
        for (let j = left; j < left + TILE && j <= i; j++)
          inverse[columns[i] * size + columns[j]] = inverse[columns[j] * size + columns[i]] =
            PRODUCTS[(i - top) * TILE + j - left];
    }
  return inverse;
}

/** The columns of the inverse of L, as rows. */
function transposedInverse({ order, lower, reciprocals }: Factor): Float64Array {
  const upper = new Float64Array(order * order);
  for (let top = 0; top < order; top += TILE)
    for (let left = top; left < order; left += TILE) {
      multiplyRows(upper, top, lower, left, order, top, left);
      for (let i = top; i < top + TILE; i++)
        for (let j = Math.max(i, left); j < left + TILE; j++) {
          let rest = Number(i === j) - PRODUCTS[(i - top) * TILE + j - left];
          for (let k = left; k < j; k++) rest -= upper[i * order + k] * lower[j * order + k];
          upper[i * order + j] = rest * reciprocals[j];
        }
    }
  return upper;
}

/**
 * The products of a tile's rows of `a` with a tile's rows of `b`, over the columns from `start` up to `end`. Each number
 * that is read serves several sums, which stay in registers.
 */
function multiplyRows(
  a: Float64Array,
  top: number,
  b: Float64Array,
  left: number,
  order: number,
  start: number,
  end: number,
): void {
  // prettier-ignore
  const a0 = top * order, a1 = a0 + order, a2 = a1 + order, b0 = left * order, b1 = b0 + order, b2 = b1 + order;
  // prettier-ignore
  let s00 = 0, s01 = 0, s02 = 0, s10 = 0, s11 = 0, s12 = 0, s20 = 0, s21 = 0, s22 = 0;
  for (let k = start; k < end; k++) {
    const x0 = a[a0 + k];
    const x1 = a[a1 + k];
    const x2 = a[a2 + k];
    const y0 = b[b0 + k];
    const y1 = b[b1 + k];
    const y2 = b[b2 + k];
    s00 += x0 * y0;
    s01 += x0 * y1;
    s02 += x0 * y2;
    s10 += x1 * y0;
    s11 += x1 * y1;
    s12 += x1 * y2;
    s20 += x2 * y0;
    s21 += x2 * y1;
    s22 += x2 * y2;
  }
  PRODUCTS[0] = s00;
  PRODUCTS[1] = s01;
  PRODUCTS[2] = s02;
  PRODUCTS[3] = s10;
  PRODUCTS[4] = s11;
  PRODUCTS[5] = s12;
  PRODUCTS[6] = s20;
  PRODUCTS[7] = s21;
  PRODUCTS[8] = s22;
}

import { range, sum } from "@chimap/table";
import { ALIASED } from "./small-solver.js";
import { openTiles, SIDE, TILE, type TileSpace } from "./tiles/space.js";
import { triangleOf, type Triangle } from "./tiles/triangle.js";

/** U in A = U' U, for the columns of A that are kept. */
export interface Factor {
  /** The order of A. */
  size: number;
  /** The columns of A that U's columns stand for. */
  columns: readonly number[];
  /** 1 over the diagonal. It is 0 for a column that depends on earlier ones, which leaves that column out. */
  reciprocals: Float64Array;
  /** U's tile in row k and column i is at `tileAt(i, k)`. The other parts are room to work in. */
  triangle: Triangle;
  space: TileSpace & { at: Record<"inverse" | "vector" | "work", number> };
}

/**
 * Factors the part of a positive semi-definite matrix that lies in these rows and columns. If they rise, only its lower half is read.
 * @example
 * ```js
 * import { factorise, solve } from "@chimap/numeric";
 * console.log(solve(factorise(Float64Array.of(4, 2, 2, 2), 2), Float64Array.of(8, 6))); // 1, 2
 * ```
 */
export function factorise(matrix: Float64Array, size: number, columns: readonly number[] = range(size)): Factor {
  const triangle = triangleOf(columns.length);
  const { count, length } = triangle;
  const space = openTiles({ upper: length, inverse: length, vector: count * SIDE, work: TILE });
  return refactorise({ size, columns, reciprocals: new Float64Array(count * SIDE), triangle, space }, matrix);
}

/**
 * Overwrites a factor with that of another matrix, on the same columns. It saves making a workspace at each round of a fit.
 * @example
 * ```js
 * import { factorise, refactorise, solve } from "@chimap/numeric";
 * const factor = factorise(Float64Array.of(4), 1);
 * console.log(solve(refactorise(factor, Float64Array.of(2)), Float64Array.of(8))); // 4
 * ```
 */
export function refactorise(factor: Factor, matrix: Float64Array): Factor {
  const { size, columns } = factor;
  const { count, length, tileAt } = factor.triangle;
  const { cells, addTurnedProduct } = factor.space;
  cells.fill(0, 0, length);
  factor.reciprocals.fill(0);
  for (let top = 0; top < count; top++)
    for (let left = top; left < count; left++) {
      // The tile first holds what the rows above explain, less A's own entries.
      const tile = tileAt(left, top);
      for (let j = 0; j < SIDE && left * SIDE + j < columns.length; j++) {
        const row = columns[left * SIDE + j] * size;
        for (let i = 0; i < (left > top ? SIDE : j + 1); i++)
          cells[tile + i * SIDE + j] = -matrix[row + columns[top * SIDE + i]];
      }
      for (let k = 0; k < top; k++) addTurnedProduct(tile, tileAt(top, k), tileAt(left, k));
      if (left > top) substitute(factor, top, tile);
      else factoriseDiagonal(factor, top, matrix);
    }
  return factor;
}

function factoriseDiagonal(
  { size, columns, reciprocals, triangle, space }: Factor,
  top: number,
  matrix: Float64Array,
): void {
  const { cells } = space;
  const tile = triangle.tileAt(top, top);
  const order = Math.min(SIDE, columns.length - top * SIDE);
  for (let i = 0; i < order; i++) {
    const at = top * SIDE + i;
    for (let j = i; j < order; j++) {
      let rest = -cells[tile + i * SIDE + j];
      for (let k = 0; k < i; k++) rest -= cells[tile + k * SIDE + i] * cells[tile + k * SIDE + j];
      if (j > i) cells[tile + i * SIDE + j] = rest * reciprocals[at];
      else if (rest > ALIASED * matrix[columns[at] * (size + 1)]) reciprocals[at] = 1 / Math.sqrt(rest);
    }
  }
}

/** Turns a tile S into the X for which D' X = -S, where D is U's tile on the diagonal in row `top`. */
function substitute({ reciprocals, triangle, space }: Factor, top: number, tile: number): void {
  const { cells, subtractOuter } = space;
  const diagonal = triangle.tileAt(top, top);
  for (let cell = tile; cell < tile + TILE; cell++) cells[cell] = -cells[cell];
  for (let i = 0, row = tile; i < SIDE; i++, row += SIDE) {
    const reciprocal = reciprocals[top * SIDE + i];
    for (let j = 0; j < SIDE; j++) cells[row + j] *= reciprocal;
    subtractOuter(row + SIDE, SIDE, SIDE - 1 - i, diagonal + i * SIDE + i + 1, row);
  }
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
export function solve({ size, columns, reciprocals, triangle, space }: Factor, b: Float64Array): Float64Array {
  const { count, tileAt } = triangle;
  const { cells, at, combineRows, dotRows } = space;
  const kept = cells.subarray(at.vector, at.vector + count * SIDE).fill(0);
  columns.forEach((column, i) => (kept[i] = b[column]));
  function subtractWork(start: number): void {
    for (let i = 0; i < SIDE; i++) kept[start + i] -= cells[at.work + i];
  }
  for (let top = 0, start = 0; top < count; top++, start += SIDE) {
    for (let k = 0; k < top; k++) {
      combineRows(at.work, tileAt(top, k), SIDE, SIDE, at.vector + k * SIDE);
      subtractWork(start);
    }
    for (let i = 0, tile = tileAt(top, top); i < SIDE; i++) {
      for (let k = 0; k < i; k++) kept[start + i] -= cells[tile + k * SIDE + i] * kept[start + k];
      kept[start + i] *= reciprocals[start + i];
    }
  }
  for (let top = count - 1, start = top * SIDE; top >= 0; top--, start -= SIDE) {
    for (let k = top + 1; k < count; k++) {
      dotRows(at.work, tileAt(k, top), SIDE, at.vector + k * SIDE);
      subtractWork(start);
    }
    for (let i = SIDE - 1, tile = tileAt(top, top); i >= 0; i--) {
      for (let k = i + 1; k < SIDE; k++) kept[start + i] -= cells[tile + i * SIDE + k] * kept[start + k];
      kept[start + i] *= reciprocals[start + i];
    }
  }
  const x = new Float64Array(size);
  columns.forEach((column, i) => (x[column] = kept[i]));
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
  return mirrored(invertLowerHalf(factor, new Float64Array(factor.size ** 2)), factor.size);
}

/**
 * Writes the lower half of the inverse, and leaves the other cells as they are. It saves making a matrix at each round of a fit.
 * @example
 * ```js
 * import { factorise, invertLowerHalf } from "@chimap/numeric";
 * console.log(invertLowerHalf(factorise(Float64Array.of(2, 1, 1, 1), 2), new Float64Array(4))); // 1, 0, -1, 2
 * ```
 */
export function invertLowerHalf(factor: Factor, inverse: Float64Array): Float64Array {
  const { size, columns, triangle, space } = factor;
  const { count, tileAt } = triangle;
  const { cells, at, addTurnedProduct } = space;
  invertTurned(factor);
  for (let top = 0; top < count; top++)
    for (let left = 0; left <= top; left++) {
      cells.fill(0, at.work, at.work + TILE);
      for (let k = top; k < count; k++)
        addTurnedProduct(at.work, at.inverse + tileAt(k, top), at.inverse + tileAt(k, left));
      for (let i = 0; i < SIDE && top * SIDE + i < columns.length; i++) {
        const row = columns[top * SIDE + i] * size;
        const from = at.work + i * SIDE;
        for (let j = 0; j < (left < top ? SIDE : i + 1); j++) inverse[row + columns[left * SIDE + j]] = cells[from + j];
      }
    }
  return inverse;
}

/**
 * Fills the upper half of a square matrix from its lower half, in place.
 * @example
 * ```js
 * import { mirrored } from "@chimap/numeric";
 * console.log(mirrored(Float64Array.of(1, 0, 3, 2), 2)); // 1, 3, 3, 2
 * ```
 */
export function mirrored(matrix: Float64Array, size: number): Float64Array {
  for (let j = 0; j < size; j++) for (let k = 0; k < j; k++) matrix[k * size + j] = matrix[j * size + k];
  return matrix;
}

/** Writes the inverse of U', which is lower triangular. */
function invertTurned(factor: Factor): void {
  const { count, length, tileAt } = factor.triangle;
  const { cells, at, addTurnedProduct } = factor.space;
  cells.fill(0, at.inverse, at.inverse + length);
  for (let left = 0; left < count; left++)
    for (let top = left; top < count; top++) {
      const tile = at.inverse + tileAt(top, left);
      if (top === left) for (let i = 0; i < SIDE; i++) cells[tile + i * SIDE + i] = -1;
      for (let k = left; k < top; k++) addTurnedProduct(tile, tileAt(top, k), at.inverse + tileAt(k, left));
      substitute(factor, top, tile);
    }
}

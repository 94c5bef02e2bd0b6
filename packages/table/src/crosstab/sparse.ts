import { allocateColumns } from "../arrays.js";
import { tally } from "../count/bytes.js";

/** A table by rows, without its zeros: row i's cells are those from `starts[i]` up to `starts[i + 1]`. */
export interface SparseTable {
  height: number;
  width: number;
  starts: Uint32Array;
  /** Each cell's column, rising within a row. */
  columns: Uint32Array;
  values: Float64Array;
}

export function fromDense(dense: Float64Array, height: number, width: number): SparseTable {
  let filled = 0;
  for (let cell = 0; cell < dense.length; cell++) if (dense[cell] !== 0) filled++;
  const table = allocateSparse(height, width, filled);
  for (let i = 0, next = 0; i < height; table.starts[++i] = next)
    for (let j = 0; j < width; j++) {
      if (dense[i * width + j] === 0) continue;
      table.columns[next] = j;
      table.values[next++] = dense[i * width + j];
    }
  return table;
}

export function allocateSparse(height: number, width: number, filled: number): SparseTable {
  return {
    height,
    width,
    starts: new Uint32Array(height + 1),
    columns: new Uint32Array(filled),
    values: new Float64Array(filled),
  };
}

/** The given rows and columns, each in rising order. */
export function pick(table: SparseTable, rows: readonly number[], columns: readonly number[]): SparseTable {
  if (rows.length === table.height && columns.length === table.width) return table;
  const position = new Int32Array(table.width).fill(-1);
  for (const [to, from] of columns.entries()) position[from] = to;
  const picked = allocateSparse(
    rows.length,
    columns.length,
    rows.reduce((cells, i) => cells + table.starts[i + 1] - table.starts[i], 0),
  );
  let next = 0;
  for (const [to, from] of rows.entries()) {
    for (let cell = table.starts[from]; cell < table.starts[from + 1]; cell++) {
      if (position[table.columns[cell]] < 0) continue;
      picked.columns[next] = position[table.columns[cell]];
      picked.values[next++] = table.values[cell];
    }
    picked.starts[to + 1] = next;
  }
  return { ...picked, columns: picked.columns.subarray(0, next), values: picked.values.subarray(0, next) };
}

export function transposed({ height, width, starts, columns, values }: SparseTable): SparseTable {
  const result = allocateSparse(width, height, values.length);
  for (let cell = 0; cell < columns.length; cell++) result.starts[columns[cell] + 1]++;
  for (let j = 0; j < width; j++) result.starts[j + 1] += result.starts[j];
  const next = result.starts.slice();
  for (let i = 0; i < height; i++)
    for (let cell = starts[i]; cell < starts[i + 1]; cell++) {
      const to = next[columns[cell]]++;
      result.columns[to] = i;
      result.values[to] = values[cell];
    }
  return result;
}

/** The vectors that one pass over a table multiplies it by: as many as a map has axes by default. */
const LANES = 5;

/** The table times each of the vectors. */
export function multiply(table: SparseTable, vectors: readonly Float64Array[]): Float64Array[] {
  const products: Float64Array[] = [];
  const woven = new Float64Array(LANES * table.width);
  for (let first = 0; first < vectors.length; first += LANES) {
    for (const [k, vector] of vectors.slice(first, first + LANES).entries())
      for (let j = 0; j < vector.length; j++) woven[LANES * j + k] = vector[j];
    products.push(...multiplyWoven(table, woven));
  }
  return products.slice(0, vectors.length);
}

function multiplyWoven({ height, starts, columns, values }: SparseTable, woven: Float64Array): Float64Array[] {
  const products = allocateColumns(LANES, height);
  for (let i = 0; i < height; i++) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    for (let cell = starts[i] | 0, end = starts[i + 1] | 0; cell < end; cell++) {
      const value = values[cell];
      const at = Math.imul(LANES, columns[cell]);
      a += value * woven[at];
      b += value * woven[at + 1];
      c += value * woven[at + 2];
      d += value * woven[at + 3];
      e += value * woven[at + 4];
    }
    products[0][i] = a;
    products[1][i] = b;
    products[2][i] = c;
    products[3][i] = d;
    products[4][i] = e;
  }
  return products;
}

export function rowSums({ height, starts, values }: SparseTable): Float64Array {
  const sums = new Float64Array(height);
  for (let i = 0; i < height; i++) {
    let total = 0;
    for (let cell = starts[i] | 0, end = starts[i + 1] | 0; cell < end; cell++) total += values[cell];
    sums[i] = total;
  }
  return sums;
}

export function columnSums({ width, columns, values }: SparseTable): Float64Array {
  return tally(columns, width, values);
}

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

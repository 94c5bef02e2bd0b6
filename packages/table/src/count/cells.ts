import { allocateSparse, transposed, type SparseTable } from "../crosstab/sparse.js";
import type { Coded } from "./pack.js";

/**
 * The crosstab of two columns without its zeros, once for each weight vector (or counting rows, for `undefined`). The
 * tables have one layout. Two counting sorts bring equal cells together, so time and memory follow the rows.
 */
export function crossSparsely(
  rows: Coded,
  columns: Coded,
  weightVectors: readonly (Float64Array | undefined)[],
): SparseTable[] {
  return weightVectors.map((weights) => mergeRepeats(transposed(listByCode(columns, rows, weights))));
}

/** A cell for each record, in the row of its key. Within a row, cells keep the records' order, and may repeat. */
function listByCode({ codes: keys, size }: Coded, other: Coded, weights?: Float64Array): SparseTable {
  const table = allocateSparse(size, other.size, keys.length);
  const { starts, columns, values } = table;
  for (let i = 0; i < keys.length; i++) starts[keys[i] + 1]++;
  for (let key = 0; key < size; key++) starts[key + 1] += starts[key];
  const [next, codes] = [starts.slice(), other.codes];
  for (let i = 0; i < keys.length; i++) {
    const cell = next[keys[i]]++;
    columns[cell] = codes[i];
    values[cell] = weights ? weights[i] : 1;
  }
  return table;
}

/** Sums each run of equal cells, in place. */
function mergeRepeats(table: SparseTable): SparseTable {
  const { height, starts, columns, values } = table;
  let filled = 0;
  for (let i = 0, cell = 0; i < height; starts[++i] = filled)
    for (let last = -1, end = starts[i + 1]; cell < end; cell++) {
      if (columns[cell] === last) values[filled - 1] += values[cell];
      else {
        last = columns[filled] = columns[cell];
        values[filled++] = values[cell];
      }
    }
  // A small table of many records must not keep their arrays alive.
  const cut = 2 * filled < values.length ? "slice" : "subarray";
  return { ...table, columns: columns[cut](0, filled), values: values[cut](0, filled) };
}

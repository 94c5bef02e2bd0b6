import type { Coded } from "@chimap/table";
import { takeRows } from "@chimap/table/internal";

/**
 * Finds the distinct patterns of answers, and numbers them in the order of their codes, so that neither the order of the
 * rows nor their repetition shows. `firstRows` has a row for each pattern, and `patternOf` a pattern for each row.
 * Only the given `rows` take part, and rows that differ in `apart` are different patterns.
 * @example
 * ```js
 * import { collapseRows } from "@chimap/numeric";
 * console.log(collapseRows([{ size: 2, codes: Uint8Array.of(1, 0, 1) }]).patternOf); // 1, 0, 1
 * ```
 */
export function collapseRows(
  columns: readonly Coded[],
  { rows, apart }: { rows?: ArrayLike<number>; apart?: Float64Array } = {},
): { firstRows: Uint32Array; patternOf: Uint32Array } {
  const rowCount = columns[0].codes.length;
  const given = rows ? Uint32Array.from(rows) : new Uint32Array(rowCount).map((_, row) => row);
  if (apart) given.sort((a, b) => apart[a] - apart[b] || a - b);
  const order = columns.reduceRight<Uint32Array>(sortBy, given);

  const keys = [...columns.map(({ codes }) => codes), ...(apart ? [apart] : [])];
  const firstRows = new Uint32Array(order.length);
  const patternOf = new Uint32Array(rowCount);
  let count = 0;
  for (let i = 0; i < order.length; i++) {
    if (i === 0 || differ(keys, order[i - 1], order[i])) firstRows[count++] = order[i];
    patternOf[order[i]] = count - 1;
  }
  return { firstRows: firstRows.slice(0, count), patternOf };
}

function differ(keys: readonly ArrayLike<number>[], a: number, b: number): boolean {
  for (let q = 0; q < keys.length; q++) if (keys[q][a] !== keys[q][b]) return true;
  return false;
}

/** A stable counting sort of the rows by one column. */
function sortBy(order: Uint32Array, { codes, size }: Coded): Uint32Array {
  const next = new Uint32Array(size + 1);
  for (let i = 0; i < order.length; i++) next[codes[order[i]] + 1]++;
  for (let code = 1; code < size; code++) next[code] += next[code - 1];
  const sorted = new Uint32Array(order.length);
  for (let i = 0; i < order.length; i++) sorted[next[codes[order[i]]]++] = order[i];
  return sorted;
}

export interface DistinctRows {
  columns: Coded[];
  /** How many cases have each pattern. */
  cases: Float64Array;
  /** The sampling weight of each of those cases. */
  caseWeights: Float64Array;
}

/**
 * The given rows' distinct patterns as columns, with cases of different weights kept apart. Random numbers that are drawn
 * for these do not depend on the order of the rows, nor on whether a pattern was repeated or counted.
 * @example
 * ```js
 * import { distinctRows } from "@chimap/numeric";
 * console.log(distinctRows([{ size: 2, codes: Uint8Array.of(1, 0, 1) }], [0, 1, 2]).cases); // 1, 2
 * ```
 */
export function distinctRows(
  columns: readonly Coded[],
  rows: ArrayLike<number>,
  { counts, weights }: { counts?: Float64Array; weights?: Float64Array } = {},
): DistinctRows {
  const perCase = weights?.map((weight, row) => weight / (counts?.[row] ?? 1));
  const { firstRows, patternOf } = collapseRows(columns, { rows, apart: perCase });
  const cases = new Float64Array(firstRows.length);
  for (let i = 0; i < rows.length; i++) cases[patternOf[rows[i]]] += counts?.[rows[i]] ?? 1;
  return {
    columns: columns.map(({ codes, size }) => ({ size, codes: takeRows(codes, firstRows) })),
    cases,
    caseWeights: Float64Array.from(firstRows, (row) => perCase?.[row] ?? 1),
  };
}

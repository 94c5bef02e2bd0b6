import type { RowFacts } from "@chimap/source";
import type { Coded } from "@chimap/table";
import { takeRows } from "@chimap/table/internal";

export interface DistinctRows {
  columns: Coded[];
  /** How many cases have each pattern, and the sampling weight of each of those cases. */
  cases: Float64Array;
  caseWeights: Float64Array;
}

/**
 * The given rows' distinct patterns, sorted. Random numbers that are drawn for these do not depend on the order of the
 * rows, nor on whether a pattern was repeated or counted.
 */
export function distinctRows(
  columns: readonly Coded[],
  rows: ArrayLike<number>,
  { counts, weights }: RowFacts,
): DistinctRows {
  const caseWeight = (row: number): number => (weights?.[row] ?? 1) / (counts?.[row] ?? 1);
  const keys = columns.map(({ codes }) => codes);
  function compare(a: number, b: number): number {
    for (const codes of keys) if (codes[a] !== codes[b]) return codes[a] - codes[b];
    return caseWeight(a) - caseWeight(b);
  }
  const [firsts, cases]: number[][] = [[], []];
  for (const row of Array.from(rows).sort(compare)) {
    if (!firsts.length || compare(firsts[firsts.length - 1], row) !== 0) cases[firsts.push(row) - 1] = 0;
    cases[cases.length - 1] += counts?.[row] ?? 1;
  }
  const kept = Uint32Array.from(firsts);
  return {
    columns: columns.map(({ codes, size }) => ({ size, codes: takeRows(codes, kept) })),
    cases: Float64Array.from(cases),
    caseWeights: Float64Array.from(firsts, caseWeight),
  };
}

import { wait, type Steps } from "@chimap/plugin";
import { adjustPValues, chiSquareTail } from "@chimap/stats";
import { range, sum } from "@chimap/table";
import type { Design } from "../design/design.js";
import type { Classes } from "../mixture/classes.js";
import type { DependentPair } from "../result.js";

const ALPHA = 0.05;
const RAKING_ROUNDS = 5;

/**
 * The pairs of questions that are more related than the classes explain, by their bivariate residuals (Vermunt and
 * Magidson), the worst first. The chi-square tail is conservative for these, so a pair that is listed is a clear one.
 */
export function* dependentPairs(
  { source, active, totals }: Design,
  spoken: readonly number[][],
  classes: Classes,
): Steps<DependentPair[]> {
  const names = active.map(({ name }) => name);
  const { weights, columnOffsets } = yield* wait(source.count({ rows: names, columns: names }));
  const side = columnOffsets[names.length];
  const scale = totals.effectiveSize / totals.weight;
  const varied = range(names.length).filter((q) => spoken[q].length > 1);
  const pairs = varied.flatMap((b, place) =>
    varied.slice(0, place).map((a) => {
      const observed = spoken[a].map((i) => spoken[b].map((j) => scale * weights[i * side + j]));
      const implied = spoken[a].map((i) => spoken[b].map((j) => jointProbability(classes, i, j)));
      const df = (spoken[a].length - 1) * (spoken[b].length - 1);
      return { a: names[a], b: names[b], residual: pearson(observed, withMargins(implied, observed)) / df, df };
    }),
  );
  const adjusted = adjustPValues(
    pairs.map(({ residual, df }) => chiSquareTail(residual * df, df)),
    "holm",
  );
  return pairs
    .map((pair, i) => ({ ...pair, pAdjusted: adjusted[i] ?? 1 }))
    .filter(({ pAdjusted }) => pAdjusted < ALPHA)
    .sort((a, b) => b.residual - a.residual);
}

function jointProbability({ shares, probabilities }: Classes, i: number, j: number): number {
  let total = 0;
  for (let c = 0; c < shares.length; c++) total += shares[c] * probabilities[c][i] * probabilities[c][j];
  return total;
}

/** Those who answered both questions need not be like everyone, so the model's table is raked to their margins. */
function withMargins(implied: number[][], observed: number[][]): number[][] {
  const columnSums = (table: number[][]): number[] => table[0].map((_, j) => sum(table.map((row) => row[j])));
  const rowTargets = observed.map(sum);
  const columnTargets = columnSums(observed);
  let table = implied;
  for (let round = 0; round < RAKING_ROUNDS; round++) {
    const rows = table.map(sum);
    table = table.map((row, i) => row.map((cell) => (cell * rowTargets[i]) / rows[i] || 0));
    const columns = columnSums(table);
    table = table.map((row) => row.map((cell, j) => (cell * columnTargets[j]) / columns[j] || 0));
  }
  return table;
}

/** A cell counts as if at least one case were expected, or a single odd row could condemn a pair. */
function pearson(observed: number[][], expected: number[][]): number {
  return sum(
    observed.flatMap((row, i) => row.map((count, j) => (count - expected[i][j]) ** 2 / Math.max(1, expected[i][j]))),
  );
}

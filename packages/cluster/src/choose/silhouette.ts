import { sum, type Codes } from "@chimap/table";
import { tally } from "@chimap/table/internal";

/**
 * Rousseeuw's mean silhouette width. `sumDistances` fills in, for one row, the weighted sum of its distances to each
 * cluster's rows. A row that stands for several cases counts as those cases would; a case alone in its cluster has 0.
 */
export function silhouette(
  { weights, cases }: { weights: Float64Array; cases: Float64Array },
  clusters: Codes,
  k: number,
  sumDistances: (row: number, sums: Float64Array) => void,
): number {
  const sizes = tally(clusters, k, weights);
  const sums = new Float64Array(k);
  let total = 0;
  for (let row = 0; row < clusters.length; row++) {
    const own = clusters[row];
    const others = sizes[own] - weights[row] / Math.max(1, cases[row]);
    if (!(others > 0)) continue;
    sumDistances(row, sums.fill(0));
    const within = sums[own] / others;
    let between = Infinity;
    for (let c = 0; c < k; c++) if (c !== own && sizes[c] > 0) between = Math.min(between, sums[c] / sizes[c]);
    if (between < Infinity && between !== within)
      total += (weights[row] * (between - within)) / Math.max(between, within);
  }
  return total / sum(weights);
}

import { range, sum } from "@chimap/table";
import { silhouette } from "../choose/silhouette.js";
import { sumAt } from "../data/numbers.js";
import type { Partition } from "./partition.js";

/** A row's mismatches with all of a cluster's rows follow from the cluster's counts, so no pair of rows is visited. */
export function modeSilhouette({ patterns, k, clusters, counts }: Partition): number {
  const { width, offsets, cells } = patterns;
  const byCluster = range(k).map((c) => counts.subarray(c * offsets[width], (c + 1) * offsets[width]));
  const cellWeights = byCluster.map(sum);
  return silhouette(patterns, clusters, k, (row, sums) => {
    for (let c = 0; c < k; c++) sums[c] = cellWeights[c] - sumAt(byCluster[c], cells, row * width, (row + 1) * width);
  });
}

import { sum, type ColumnLabels, type Counts } from "@chimap/table";
import { clusterRow, clusterSums } from "../data/settle.js";

/** Missing answers drive the segments when they hold this share of the squared differences between them. */
const SKIPPING = 0.3;

/** Those who skip the same questions make sharp groups, which are no segments. */
export function comeFromSkipping(active: readonly ColumnLabels[], counts: Counts): boolean {
  const sizes = clusterSums(counts, "weights");
  const labels = active.flatMap((variable) => variable.labels);
  const spreads = labels.map((_, j) => {
    const own = sizes.map((_, c) => clusterRow(counts, c)[j]);
    const overall = sum(own) / sum(sizes);
    return sum(sizes.map((size, c) => (size > 0 ? size * (own[c] / size - overall) ** 2 : 0)));
  });
  return sum(spreads.filter((_, j) => labels[j] === null)) > SKIPPING * sum(spreads);
}

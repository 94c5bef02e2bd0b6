import { usualRoles, runOnTable, type AnalysisInput, type StepAnalysis } from "@chimap/plugin";
import { formatCount, formatShare, plural, toTable, type Data } from "@chimap/table";
import { describeClusters } from "../explain/describe.js";
import { clusterTables, type KmodesResult } from "../result.js";
import { kmodesScoring } from "../scoring.js";
import { applyKmodes } from "./model.js";
import { kmodesOptions } from "./options.js";
import { runKmodes } from "./run.js";

export type KmodesOptions = AnalysisInput<typeof kmodesOptions>;

export const kmodesAnalysis: StepAnalysis<typeof kmodesOptions, KmodesResult> = {
  name: "kmodes",
  title: "k-modes clusters",
  description: "Group the rows that give the same answers.",
  examples: [
    ["credit.csv --sup risk", "Choose the number of clusters, and see how they differ in risk"],
    ["credit.csv --k 4 --append segments.csv", "Write the rows with their clusters added"],
  ],
  options: kmodesOptions,
  needs: () => ({ compares: "rows", roles: usualRoles("active", "supplementary", "ignored") }),
  tables: { ...clusterTables, dimensions: "detail", ellipses: "detail" },
  mainTables: ["clusters"],
  charts: ["clusters", "cluster-profiles", "cluster-counts"],
  run: runKmodes,
  describe({ summary, tables }) {
    const { n, k, cost, explained } = summary;
    const opening = `${plural(n, "case")} in ${k} clusters. The cost is ${formatCount(Math.round(cost))} answers that differ from their cluster's mode, ${formatShare(explained, 0)} fewer than with one cluster.`;
    return describeClusters(opening, summary, tables);
  },
  apply: applyKmodes,
  scoring: kmodesScoring,
};

/** k-modes clusters of records. With no `k`, or a range such as "2:10", it chooses the number of clusters. */
export function kmodes(data: Data, options?: KmodesOptions): KmodesResult {
  return runOnTable(kmodesAnalysis, toTable(data), options);
}

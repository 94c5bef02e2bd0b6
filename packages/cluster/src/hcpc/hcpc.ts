import { mcaNeeds } from "@chimap/core/extend";
import { twoWayNeeds, runOnTable, type AnalysisInput, type Block, type StepAnalysis } from "@chimap/plugin";
import {
  countsToTable,
  formatShare,
  labelText,
  listOf,
  plural,
  toTable,
  type CountsData,
  type Data,
} from "@chimap/table";
import { describeClusters } from "../explain/describe.js";
import { clusterTables, type HcpcResult } from "../result.js";
import { hcpcScoring } from "../scoring.js";
import { clusterCrosstab } from "./crosstab.js";
import { applyHcpc } from "./model.js";
import { hcpcOptions, layoutOf } from "./options.js";
import { clusterRecords } from "./records.js";
import { hcpcReport } from "./report.js";

export type HcpcOptions = AnalysisInput<typeof hcpcOptions>;

export const hcpcAnalysis: StepAnalysis<typeof hcpcOptions, HcpcResult> = {
  name: "hcpc",
  title: "Clusters on the map",
  description: "Group the rows that lie close together on an MCA or CA map, with Ward's tree.",
  examples: [
    ["credit.csv --sup risk --out segments.html", "Find segments, and see how they differ in risk"],
    ["credit.csv --rows purpose --columns job --k 3", "Group the categories of one variable by another"],
    ["hair-eye.csv --layout crosstab --k 2", "Group the rows of a crosstab"],
  ],
  options: hcpcOptions,
  needs: (options) => (options.rows === undefined ? mcaNeeds(options) : twoWayNeeds(options)),
  tables: {
    ...clusterTables,
    tree: "summary",
    dimensions: "summary",
    ellipses: "summary",
    categories: "summary",
    variables: "summary",
    rows: "summary",
    columns: "summary",
  },
  mainTables: ["clusters"],
  charts: ["clusters", "cluster-profiles", "cluster-counts", "dendrogram", "map"],
  run: (source, options, context) =>
    (layoutOf(options) === "records" ? clusterRecords : clusterCrosstab)(source, options, context),
  describe: describeHcpc,
  report: hcpcReport,
  apply: applyHcpc,
  scoring: hcpcScoring,
};

function describeHcpc({ summary, tables }: HcpcResult): Block[] {
  const { n, k, dims, explained } = summary;
  const { rows } = tables;
  const opening = `${plural(n, rows ? "row" : "case")} in ${k} clusters, which hold ${formatShare(explained, 0)} of the inertia on ${plural(dims, "axis", "axes")} of the ${rows ? "CA" : "MCA"}.`;
  if (!rows) return describeClusters(opening, summary, tables);
  const members = tables.clusters.map(({ cluster }): Block => {
    const labels = rows.filter((row) => row.cluster === cluster).map(({ label }) => labelText(label));
    return { type: "text", text: `${cluster}: ${listOf(labels, 10)}` };
  });
  return [...describeClusters(opening, summary, tables, "Rows"), { type: "heading", text: "Members" }, ...members];
}

/** Ward clusters of records on their MCA, or with `layout: "crosstab"` or `rows` and `columns`, of the rows of a CA. */
export function hcpc(data: Data | CountsData, options?: HcpcOptions): HcpcResult {
  return runOnTable(
    hcpcAnalysis,
    options?.layout === "crosstab" ? countsToTable(data) : toTable(data as Data),
    options,
  );
}

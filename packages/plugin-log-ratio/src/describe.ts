import type { Block, Chapter } from "@chimap/plugin";
import { formatShare, labelText, plural, quote } from "@chimap/table";
import type { LogRatioPoint, LogRatioResult } from "./result.js";

const NO_AXES = "The ratios between the columns are the same in every row, so there is nothing to map.";

function overview(result: LogRatioResult): Block[] {
  const { summary, tables } = result;
  const size = `${plural(tables.rows.length, "row")} by ${plural(tables.columns.length, "column")}`;
  const opening: Block = { type: "text", text: `${size}. Log-ratio variance ${summary.totalInertia.toPrecision(3)}.` };
  if (!summary.dims) return [opening, { type: "text", text: NO_AXES }];
  const rows = tables.dimensions
    .slice(0, Math.min(summary.dims, 5))
    .map(({ dim, eigenvalue, share, cumulativeShare }) => [
      String(dim),
      eigenvalue.toPrecision(3),
      formatShare(share),
      formatShare(cumulativeShare),
    ]);
  return [
    opening,
    { type: "table", head: ["Axis", "Variance", "Share", "Cumulative"], rows },
    ...(summary.dims > 1 ? [{ type: "text" as const, text: `Axis 2 ${spanOf(result, 2)}` }] : []),
  ];
}

export function describe(result: LogRatioResult): Chapter {
  const { dims, masses, pseudocount } = result.summary;
  const weighting = masses === "equal" ? "equal weights" : "the table's margins as weights";
  const added = pseudocount ? ` First, ${pseudocount} was added to every cell.` : "";
  return {
    title: "Log-ratio analysis",
    findings: dims ? [`In the log-ratio map, axis 1 ${spanOf(result, 1)}`] : [],
    parts: [
      ...overview(result),
      { type: "chart", name: "map" },
      { type: "data", name: "rows" },
      { type: "data", name: "columns" },
    ],
    methods: [
      `Log-ratio analysis is the singular value decomposition of the cells' logarithms, centred by row and by column with ${weighting}.${added}`,
    ],
  };
}

function spanOf({ tables }: LogRatioResult, dim: number): string {
  const ends = (points: LogRatioPoint[]): string[] => {
    const sorted = points.toSorted((a, b) => a[`dim${dim}`] - b[`dim${dim}`]);
    return [sorted[0], sorted[sorted.length - 1]].map(({ label }) => quote(labelText(label)));
  };
  const [lowRow, highRow] = ends(tables.rows);
  const [lowColumn, highColumn] = ends(tables.columns);
  return `(${formatShare(tables.dimensions[dim - 1].share)}) runs from ${lowRow} to ${highRow} in the rows, and from ${lowColumn} to ${highColumn} in the columns.`;
}

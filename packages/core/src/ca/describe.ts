import type { Block } from "@chimap/plugin";
import { formatCount, formatShare, labelText, plural, range } from "@chimap/table";
import { shorten } from "@chimap/table/internal";
import { sideBlocks, type AxisPoint } from "../axes/sides.js";
import type { CaPoint, CaResult } from "./result.js";

export function describeCa({ summary, tables }: CaResult): Block[] {
  const active = (points: CaPoint[]): number => points.filter(({ role }) => role === "active").length;
  const size = `${plural(active(tables.rows), "row")} by ${plural(active(tables.columns), "column")}`;
  const test =
    summary.n === null
      ? ""
      : `, n = ${formatCount(summary.n)}. Chi-square ${formatCount(summary.chiSquare ?? 0)} on ${formatCount(summary.df)} df`;
  const opening: Block = {
    type: "text",
    text: `${size}${test}. Total inertia ${summary.totalInertia.toPrecision(3)}.`,
  };
  if (!summary.dims) return [opening, { type: "text", text: summary.suggestion }];

  const names = (side: AxisPoint[], set: string): string =>
    side
      .filter(({ variable }) => variable === set)
      .slice(0, 3)
      .map(({ label }) => shorten(labelText(label), 28))
      .join(", ");
  return [
    opening,
    {
      type: "table",
      head: ["Axis", "Inertia", "Share", "Cumulative"],
      rows: tables.dimensions
        .slice(0, Math.min(summary.dims, 5))
        .map(({ dim, eigenvalue, share, cumulativeShare }) => [
          String(dim),
          eigenvalue.toFixed(4),
          formatShare(share),
          formatShare(cumulativeShare),
        ]),
    },
    { type: "text", text: summary.suggestion },
    ...range(Math.min(summary.dims, 2)).flatMap((k): Block[] => [
      { type: "heading", text: `Axis ${k + 1} (${formatShare(tables.dimensions[k].share)}) opposes` },
      ...sideBlocks(
        tables.axes,
        k + 1,
        (side) =>
          `${summary.rowName || "rows"}: ${names(side, "rows")}; ${summary.columnName || "columns"}: ${names(side, "columns")}`,
      ),
    ]),
  ];
}

import type { Block } from "@chimap/plugin";
import { formatCount, plural, quote } from "@chimap/table";
import { formatWholeShare } from "@chimap/table/internal";
import type { ColumnRecord, InspectResult } from "./inspect.js";
import type { Quality } from "./quality.js";

export function describeInspection({ summary, tables }: InspectResult): Block[] {
  const uses = ["active", "supplementary", "left out"].map(
    (use) => `${formatCount(tables.columns.filter((column) => column.use === use).length)} ${use}`,
  );
  return [
    {
      type: "text",
      text: `${plural(summary.rows, "row")} and ${plural(summary.columns, "column")}: ${uses.join(", ")}.`,
    },
    ...describeQuality(summary).map((text): Block => ({ type: "text", text })),
    {
      type: "table",
      head: ["Column", "Kind", "Use", "Values", "Missing"],
      textColumns: 3,
      rows: tables.columns.map((column) => [
        column.label === column.name || column.name.includes(" ") ? column.label : `${column.name} ${column.label}`,
        kindText(column),
        column.use === "active" ? column.use : `${column.use}: ${column.reason}`,
        formatCount(column.categories),
        column.missing ? formatWholeShare(column.missing) : "",
      ]),
    },
  ];
}

function kindText({ kind, questionType, scale }: ColumnRecord): string {
  if (questionType === "multi-select") return "yes/no box";
  return questionType === "ranking" ? "rank" : [scale ?? kind, questionType].filter(Boolean).join(" ");
}

/** The quality of the sample, in sentences. */
export function describeQuality({
  n,
  completes,
  dropOuts,
  routedQuestions,
  straightLining,
  weight,
  effectiveSize,
}: Quality): string[] {
  return [
    dropOuts > 0 &&
      `${formatCount(completes)} completed the questions, and ${formatCount(dropOuts)} (${formatWholeShare(dropOuts / n)}) dropped out, were screened out, or were routed past most of them.`,
    routedQuestions > 0 &&
      `${plural(routedQuestions, "question was", "questions were")} answered by only some, as with routing.`,
    straightLining !== null &&
      (straightLining
        ? `Of the completes, ${formatWholeShare(straightLining)} gave one answer all the way down every long grid. They are kept.`
        : "Nobody gave one answer all the way down every long grid."),
    weight !== null &&
      `Weighted by ${quote(weight)}, the ${formatCount(n)} are as precise as ${formatCount(Math.round(effectiveSize))} unweighted would be (the effective size).`,
  ].filter((sentence) => sentence !== false);
}

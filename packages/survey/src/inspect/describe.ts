import type { Block, Chapter } from "@chimap/plugin";
import { formatCount, listOf, option, plural, quote, say } from "@chimap/table";
import { formatWholeShare, groupBy, shortenName } from "@chimap/table/internal";
import { roleReason } from "../messages/columns.js";
import type { Quality } from "./quality.js";
import type { ColumnRecord, DecisionRecord, InspectResult } from "./records.js";

const USES: Record<string, string> = {
  active: "Shapes the map and the segments",
  supplementary: "Describes them only",
  weight: "Weights the rows",
  count: "Counts the cases",
  id: "Names the rows",
  "left out": "Left out",
};

export function describeInspection({ summary, tables }: InspectResult): Chapter {
  const { n, completes, dropOuts, weight, effectiveSize } = summary;
  if (summary.layout === "crosstab")
    return {
      title: "The table",
      findings: ["The file is a table of counts."],
      parts: [decisionTable(tables.decisions)],
      methods: [],
    };

  const kept = dropOuts
    ? `, of whom ${formatCount(completes)} answered enough to be on the map and in the segments`
    : "";
  const weighted =
    weight === null
      ? ""
      : ` Figures are weighted, which makes them as precise as ${formatCount(Math.round(effectiveSize))} unweighted cases.`;
  const uses = ["active", "supplementary", "left out"].map(
    (use) => `${formatCount(tables.columns.filter((column) => column.use === use).length)} ${use}`,
  );
  const size = `The file has ${plural(summary.rows, "row")} and ${plural(summary.columns, "column")}: ${uses.join(", ")}.`;
  return {
    title: "The sample",
    findings: [`The data has ${plural(n, "case")}${kept}.${weighted}`],
    parts: [
      { type: "text", text: [size, ...describeQuality(summary)].join(" ") },
      { ...useTable(tables.columns), inShort: [columnTable(tables.columns)] },
    ],
    covers: [
      "column-left-out",
      "fieldwork-left-out",
      "numbers-supplementary",
      "demographics",
      "routed-questions",
      "wide-columns",
      "near-duplicates",
      "none-boxes",
    ],
    methods: [],
    advice: [say`Use ${option("tables", "decisions")} for every decision and its evidence.`],
  };
}

function decisionTable(decisions: readonly DecisionRecord[]): Block {
  const rows = decisions.map(({ decision, grade, evidence }) => [decision, grade, evidence]);
  return { type: "table", head: ["Decision", "Grade", "Evidence"], textColumns: 3, rows };
}

function columnTable(columns: readonly ColumnRecord[]): Block {
  const rows = columns.map((column) => [
    column.label === column.name || column.name.includes(" ") ? column.label : `${column.name} ${column.label}`,
    kindText(column),
    column.use === "active" ? column.use : `${column.use}: ${column.reason}`,
    formatCount(column.categories),
    column.missing ? formatWholeShare(column.missing) : "",
  ]);
  return { type: "table", head: ["Column", "Kind", "Use", "Values", "Missing"], textColumns: 3, rows };
}

/** The columns by their use and its reason. */
function useTable(columns: readonly ColumnRecord[]): Block {
  const rows = Object.entries(USES).flatMap(([use, what]) => {
    const byReason = groupBy(
      columns.filter((column) => column.use === use),
      ({ role, rule }) => roleReason({ role, rule }),
    );
    return [...byReason].map(([reason, same]) => {
      // A question's own commas would run into those of the list.
      const names = [...new Set(same.map(({ label, question }) => question ?? label))];
      const shown = names.map((name) => (name.includes(" ") ? quote(shortenName(name)) : name));
      return [what, reason, listOf(shown, 8), formatCount(same.length)];
    });
  });
  return { type: "table", head: ["Use", "Why", "Which", "Columns"], textColumns: 3, rows };
}

function kindText({ kind, questionType, scale }: ColumnRecord): string {
  if (questionType === "multi-select") return "yes/no box";
  return questionType === "ranking" ? "rank" : [scale ?? kind, questionType].filter(Boolean).join(" ");
}

/** The quality of the sample, in sentences. */
export function describeQuality({ n, dropOuts, routedQuestions, straightLining }: Quality): string[] {
  return [
    dropOuts > 0 && `${formatCount(dropOuts)} (${formatWholeShare(dropOuts / n)}) dropped out or were screened out.`,
    routedQuestions > 0 &&
      `${plural(routedQuestions, "question was", "questions were")} answered by only some, as with routing.`,
    straightLining !== null &&
      (straightLining
        ? `Of the completes, ${formatWholeShare(straightLining)} gave one answer all the way down every long grid. They are kept.`
        : "Nobody gave one answer all the way down every long grid."),
  ].filter((sentence) => sentence !== false);
}

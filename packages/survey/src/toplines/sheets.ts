import type { Sheet, SheetCell } from "@chimap/plugin";
import { formatCount, labelText, quote, sum } from "@chimap/table";
import { printedTables, titleOf, type PrintedTable } from "./layout.js";
import type { Share, ToplinesResult } from "./result.js";
import { SMALL_BASE } from "./shares.js";

/** In characters. */
const [ANSWER_WIDTH, FIGURE_WIDTH, WIDEST_GROUP, WIDEST_TEXT] = [56, 11, 24, 130];

/** The tables one under another, with the banner across the top, and a list of them. */
export function toplineSheets(result: ToplinesResult): Sheet[] {
  const { summary, tables } = result;
  const columnWidths = [
    ANSWER_WIDTH,
    FIGURE_WIDTH,
    ...tables.groups.map(({ group }) => Math.min(Math.max(FIGURE_WIDTH, labelText(group).length + 3), WIDEST_GROUP)),
  ];
  // Text that is alone in its row does not wrap, and would run off the screen or the page.
  const lines = (text: string, style: SheetCell["style"]): SheetCell[][] =>
    wrapped(text, Math.min(sum(columnWidths), WIDEST_TEXT)).map((value) => [{ value, style }]);

  const rows = [...legendOf(result).flatMap((text) => lines(text, "quiet")), ...bannerRows(result)];
  const frozenRows = rows.length;
  const contents: SheetCell[][] = [[heading("Question"), heading("Table"), heading("Row")]];
  for (const [i, table] of printedTables(result).entries()) {
    const whole = (value: number): SheetCell => ({ value, format: "whole" });
    contents.push([{ value: titleOf(table) }, whole(i + 1), whole(rows.length + 2)]);
    rows.push(
      [],
      ...lines(`Table ${i + 1}. ${table.question}${table.multiSelect ? " (several answers allowed)" : ""}`, "title"),
      ...lines(table.item ?? "", "title"),
    );
    for (const row of bodyOf(table, summary.weight !== null)) rows.push(row);
  }
  return [
    { name: "Tables", columnWidths, frozenRows, rows },
    { name: "Contents", columnWidths: [WIDEST_TEXT, 8, 8], frozenRows: 1, rows: contents },
  ];
}

/** Lines of whole words, of at most this many characters unless one word is longer. */
function wrapped(text: string, width: number): string[] {
  return text.replace(/\s+/g, " ").match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? [];
}

function legendOf({ summary, tables }: ToplinesResult): string[] {
  const weighting =
    summary.weight === null
      ? "unweighted"
      : `weighted by ${quote(summary.weight)}; effective size ${formatCount(Math.round(summary.effectiveSize))}`;
  const marks = `▲ higher and ▼ lower than the other groups together, at the ${formatCount(100 * summary.alpha)}% level after adjusting within each question.`;
  return [
    `Column percentages of those who answered. ${formatCount(summary.n)} cases, ${weighting}.`,
    ...(tables.groups.length ? [marks] : []),
    `* A base under ${SMALL_BASE} is too small to rely on, or to test.`,
  ];
}

function heading(value: string | null): SheetCell {
  return { value, style: "heading" };
}

/** The banner's variables, if there are any, over their groups. */
function bannerRows({ tables: { groups } }: ToplinesResult): SheetCell[][] {
  const variables = [null, null, ...groups.map(({ by }, i) => (by === groups[i - 1]?.by ? null : by))];
  const names = [null, "Total", ...groups.map(({ group }) => labelText(group))];
  return (groups.length ? [variables, names] : [names]).map((row) => row.map(heading));
}

function bodyOf({ lines }: PrintedTable, weighted: boolean): SheetCell[][] {
  // The boxes of a multi-select can have different bases; the largest stands for them.
  const fullest = lines.reduce((a, b) => ((b.cells[0]?.base ?? 0) > (a.cells[0]?.base ?? 0) ? b : a), lines[0]);
  const baseRow = (text: string, field: "base" | "effectiveBase"): SheetCell[] => [
    { value: text, style: "quiet" },
    ...(fullest?.cells ?? []).map((cell): SheetCell => ({
      value: cell?.[field] ?? null,
      style: "quiet",
      format: "whole",
      mark: cell && cell.effectiveBase < SMALL_BASE ? "small" : undefined,
    })),
  ];
  const shareCell = (cell: Share | undefined, net: boolean): SheetCell => ({
    value: cell?.share ?? null,
    format: "percent",
    style: net ? "strong" : undefined,
    mark: cell?.mark ?? undefined,
  });
  return [
    baseRow(weighted ? "Unweighted base" : "Base", "base"),
    ...(weighted ? [baseRow("Effective base", "effectiveBase")] : []),
    ...lines.map(({ text, net, cells }): SheetCell[] => [
      { value: text, style: net ? "strong" : undefined },
      ...cells.map((cell) => shareCell(cell, net)),
    ]),
  ];
}

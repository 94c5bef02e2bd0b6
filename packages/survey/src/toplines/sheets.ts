import type { Sheet, SheetCell } from "@chimap/plugin";
import { formatCount, labelText, quote, sum } from "@chimap/table";
import { SMALL_BASE } from "./compare.js";
import { fullestLine, printedTables, titleOf, type PrintedCell, type PrintedTable, type TableLine } from "./layout.js";
import type { Figure, ToplinesResult } from "./result.js";

// In characters.
const NARROWEST_ANSWER = 24;
const WIDEST_ANSWER = 48;
const FIGURE_WIDTH = 10;
const WIDEST_GROUP = 16;
const WIDEST_TEXT = 130;

/** The tables one under another, with the banner across the top, and a list of them. */
export function toplineSheets(result: ToplinesResult): Sheet[] {
  const tables = printedTables(result);
  const longestLine = tables.reduce(
    (most, { lines }) => Math.max(most, ...lines.slice(0, 100).map(({ text }) => text.length + 2)),
    NARROWEST_ANSWER,
  );
  const longestWord = (text: string): number => Math.max(...text.split(/\s+/).map(({ length }) => length));
  const widthOf = (text: string): number => Math.min(Math.max(FIGURE_WIDTH, longestWord(text) + 3), WIDEST_GROUP);
  const columnWidths = [
    Math.min(longestLine, WIDEST_ANSWER),
    FIGURE_WIDTH,
    ...result.tables.groups.map(({ group }) => widthOf(labelText(group))),
  ];
  // Text that is alone in its row does not wrap, and would run off the screen or the page.
  const lines = (text: string, style: SheetCell["style"]): SheetCell[][] =>
    wrapped(text, Math.min(sum(columnWidths), WIDEST_TEXT)).map((value) => [{ value, style }]);

  const banner = bannerRows(result);
  const rows = [...banner, ...legendOf(result).flatMap((text) => lines(text, "quiet"))];
  const contents: SheetCell[][] = [[heading("Question"), heading("Table"), heading("Row")]];
  for (const [i, table] of tables.entries()) {
    const whole = (value: number): SheetCell => ({ value, format: "whole" });
    contents.push([{ value: titleOf(table) }, whole(i + 1), whole(rows.length + 2)]);
    rows.push(
      [],
      ...lines(`Table ${i + 1}. ${table.question}${table.multiSelect ? " (several answers allowed)" : ""}`, "title"),
      ...lines(table.item ?? "", "title"),
      ...lines(table.base ?? "", "quiet"),
      ...baseRows(table, result),
    );
    for (const line of table.lines) rows.push(...lineRows(line, result));
  }
  return [
    { name: "Tables", columnWidths, frozenRows: banner.length, rows },
    { name: "Contents", columnWidths: [WIDEST_TEXT, 8, 8], frozenRows: 1, rows: contents },
  ];
}

/** Lines of whole words, of at most this many characters unless one word is longer. */
function wrapped(text: string, width: number): string[] {
  return text.replace(/\s+/g, " ").match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? [];
}

function legendOf({ summary, tables }: ToplinesResult): string[] {
  const { n, weight, weighted, design, wave, alpha, leastShown } = summary;
  const weights = weight === null ? "weighted" : `weighted by ${quote(weight)}`;
  const effective = weighted || design ? `; effective size ${formatCount(Math.round(summary.effectiveSize))}` : "";
  const legend = [
    `Column percentages of those who answered. ${formatCount(n)} cases, ${weighted ? weights : "unweighted"}${effective}.`,
  ];
  if (tables.groups.length)
    legend.push(
      "Letters under a figure name the columns that it is higher than. ▲ and ▼ mark it as higher or lower than the other groups together.",
      `Tests are at the ${formatCount(100 * alpha)}% level, adjusted within each question${design ? ", and allow for strata and clusters" : ""}.`,
    );
  if (wave !== null) legend.push(`Under ${quote(wave)}, ▲ and ▼ mark a change from the wave before.`);
  const hidden = leastShown ? ` Figures that rest on fewer than ${leastShown} cases are not shown.` : "";
  return [...legend, `* A base under ${SMALL_BASE} is too small to rely on.${hidden}`];
}

function heading(value: string | null, span?: number): SheetCell {
  return { value, style: "heading", span };
}

/** The banner's variables, if there are any, over their groups and their letters. */
function bannerRows({ tables: { groups } }: ToplinesResult): SheetCell[][] {
  const banners = [...new Set(groups.map(({ by }) => by))];
  const shaded = (cell: SheetCell, i: number): SheetCell =>
    banners.indexOf(groups[i].by) % 2 ? cell : { ...cell, style: "other-heading" };
  const row = (total: string | null, cells: SheetCell[]): SheetCell[] => [
    heading(null),
    heading(total),
    ...cells.map(shaded),
  ];
  const names = row(
    "Total",
    groups.map(({ group }) => heading(labelText(group))),
  );
  if (!groups.length) return [names];
  const variables = groups.map(({ by }, i) =>
    by === groups[i - 1]?.by ? heading(null) : heading(by, groups.filter((other) => other.by === by).length),
  );
  return [
    row(null, variables),
    names,
    row(
      null,
      groups.map(({ letter }) => heading(letter)),
    ),
  ];
}

function baseRows(table: PrintedTable, { summary: { weighted, design } }: ToplinesResult): SheetCell[][] {
  const baseRow = (text: string, field: keyof Figure & ("base" | `${string}Base`)): SheetCell[] => [
    { value: text, style: "quiet" },
    ...(fullestLine(table)?.cells ?? []).map((cell): SheetCell => ({
      value: cell?.figure[field] ?? null,
      style: "quiet",
      format: "whole",
      mark: cell && cell.figure.effectiveBase < SMALL_BASE ? "small" : undefined,
    })),
  ];
  return [
    baseRow(weighted ? "Unweighted base" : "Base", "base"),
    ...(weighted ? [baseRow("Weighted base", "weightedBase")] : []),
    ...(weighted || design ? [baseRow("Effective base", "effectiveBase")] : []),
  ];
}

const STYLES = { answer: undefined, summary: "strong", spread: "quiet" } as const;

/** The figures, and under them their letters, so that each figure stays a number. */
function lineRows({ text, kind, format, cells }: TableLine, { summary }: ToplinesResult): SheetCell[][] {
  const style = STYLES[kind];
  const shown = (cell?: PrintedCell): number | null =>
    cell && cell.figure.base >= summary.leastShown ? cell.value : null;
  const figures = cells.map((cell): SheetCell => ({
    value: shown(cell),
    format,
    style,
    mark: cell?.mark ?? undefined,
  }));
  const letters = cells.map((cell): SheetCell => ({ value: cell?.letters || null, format, style: "quiet" }));
  return [
    [{ value: text, style }, ...figures],
    ...(letters.some(({ value }) => value) ? [[{ value: null }, ...letters]] : []),
  ];
}

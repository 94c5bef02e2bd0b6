import type { Sheet, SheetCell } from "@chimap/plugin";
import { sum } from "@chimap/table";
import { planPrinting } from "./printing.js";
import type { Look } from "./styles.js";
import type { RichCell, Row, Worksheet } from "./worksheet.js";

const STYLES: Record<NonNullable<SheetCell["style"]>, Look> = {
  title: { bold: true, color: "005A8E" },
  heading: { bold: true, color: "FFFFFF", fill: "1F3A52", wrap: true, top: true },
  "other-heading": { bold: true, color: "FFFFFF", fill: "4A6A85", wrap: true, top: true },
  strong: { bold: true, fill: "F2F4F6" },
  // In a tall row, significance letters must stay next to the figure above them.
  quiet: { italic: true, color: "5F6B76", top: true },
  input: { fill: "FFF8E1", boxed: true },
};

const FORMATS = { percent: "0%", whole: "#,##0", decimal: "0.00" };

/** The sign is part of the number's format, so the cell stays a number, and the mark reads without colour. */
const MARKS = {
  higher: { sign: "▲", color: "005A8E", fill: "DCEBF6" },
  lower: { sign: "▼", color: "9C3D00", fill: "FBE5D6" },
  small: { sign: "*" },
};

/** In characters. */
const WIDEST_FROZEN = 60;
// In points.
const LINE_HEIGHT = 15;
const MAX_HEIGHT = 409;

/** A sheet that is laid out for people. */
export function styledSheet({ name, columnWidths, frozenRows, rows }: Sheet): Worksheet {
  const styled = rows.map((row) => styledRow(row, columnWidths));
  const printed = styled.map(({ cells, height = LINE_HEIGHT }) => ({ height, isEmpty: !cells.length }));
  return {
    name,
    columnWidths,
    frozenRows,
    // A frozen column that fills the window would leave no room to scroll to the others.
    frozenColumns: columnWidths[0] <= WIDEST_FROZEN ? 1 : 0,
    gridLines: false,
    printing: planPrinting(columnWidths, printed, frozenRows),
    rows: styled,
  };
}

function styledRow(row: readonly SheetCell[], columnWidths: readonly number[]): Row {
  // Text that is alone in its row runs on into the empty cells beside it.
  const wraps = row.length > 1;
  // LibreOffice does not grow a row for text that wraps, and shows one line of it.
  const lineCounts = row.map(({ value, span = 1 }, j) =>
    wraps && typeof value === "string" ? Math.ceil(value.length / (sum(columnWidths.slice(j, j + span)) - 2)) : 1,
  );
  const lines = Math.max(1, ...lineCounts.filter(Number.isFinite));
  return {
    cells: row.map((cell, column) => ({ ...styledCell(cell, column, wraps), span: cell.span })),
    height: lines > 1 ? Math.min(LINE_HEIGHT * lines, MAX_HEIGHT) : undefined,
  };
}

function styledCell(
  { value, style, format, mark, formula, choices }: SheetCell,
  column: number,
  wraps: boolean,
): RichCell {
  const centred = column > 0 && (style?.endsWith("heading") || format !== undefined);
  const look: Look = { wrap: wraps && typeof value !== "number", ...(style && STYLES[style]), centred };
  // An answer such as 1-2 or 01 must stay text when it is picked from a list.
  if (choices) look.format = "@";
  // A formula that gives no number yet may give one later.
  if (typeof value !== "number" && !formula) return { value, look, choices };
  const { sign, ...colors } = mark ? MARKS[mark] : { sign: "" };
  const numberFormat = FORMATS[format ?? "whole"] + (sign && `" ${sign}"`);
  return { value, look: { ...look, ...colors, format: numberFormat }, formula, choices };
}

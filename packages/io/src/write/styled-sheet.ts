import type { Sheet, SheetCell } from "@chimap/plugin";
import type { Cell, Sheet as ExcelSheet } from "write-excel-file/universal";

const STYLES = {
  title: { fontWeight: "bold", textColor: "#005a8e" },
  heading: { fontWeight: "bold", textColor: "#ffffff", backgroundColor: "#1f3a52", wrap: true, alignVertical: "top" },
  strong: { fontWeight: "bold", backgroundColor: "#f2f4f6" },
  input: { backgroundColor: "#fff8e1" },
  quiet: { fontStyle: "italic", textColor: "#5f6b76" },
} as const;

/** The sign is part of the number's format, so the cell stays a number, and the mark reads without colour. */
const MARKS = {
  higher: { sign: "▲", textColor: "#005a8e", backgroundColor: "#dcebf6" },
  lower: { sign: "▼", textColor: "#9c3d00", backgroundColor: "#fbe5d6" },
  small: { sign: "*" },
} as const;

/** In characters. */
const WIDEST_FROZEN = 60;

/** `safeText` makes text fit for Excel. */
export function styledSheet(
  { name, columnWidths, frozenRows, rows }: Sheet,
  safeText: (text: string) => string,
): ExcelSheet<Blob> {
  function toCell({ value, style, format, mark }: SheetCell, column: number, row: SheetCell[]): Cell {
    const look = {
      ...(style && STYLES[style]),
      ...(column > 0 && (style === "heading" || format) ? { align: "center" as const } : {}),
    };
    // Text that is alone in its row runs on into the empty cells beside it.
    if (typeof value !== "number") {
      // LibreOffice does not grow a row for text that wraps, and shows one line of it.
      const lines = row.length > 1 ? Math.ceil((value?.length ?? 0) / (columnWidths[column] - 2)) : 1;
      const fit = { wrap: row.length > 1, height: lines > 1 ? Math.min(15 * lines, 409) : undefined };
      return { ...fit, ...look, value: value === null ? undefined : safeText(value), type: String };
    }
    const { sign, ...colors } = mark ? MARKS[mark] : { sign: "" };
    return {
      ...look,
      ...colors,
      value,
      type: Number,
      format: `${format === "percent" ? "0%" : "#,##0"}${sign && `" ${sign}"`}`,
    };
  }
  return {
    sheet: name,
    data: rows.map((row) => row.map(toCell)),
    columns: columnWidths.map((width) => ({ width })),
    stickyRowsCount: frozenRows,
    // A frozen column that fills the window would leave no room to scroll to the others.
    stickyColumnsCount: columnWidths[0] <= WIDEST_FROZEN ? 1 : 0,
    showGridLines: false,
  };
}

import { formatWholeShare } from "@chimap/table/internal";
import type { Bars } from "@chimap/viz/internal";
import { BorderStyle, Paragraph, Table, TableBorders, TableCell, TableRow, TextRun } from "docx";
import type { TablePart } from "../document/document.js";
import { columnShares } from "../document/tables.js";
import { hex } from "../office.js";

/** Between the margins of a sheet of A4, in twentieths of a point. */
export const TEXT_WIDTH = 9600;
const PADDING = 80;

function tableOf(rows: TableRow[], columnWidths: number[]): Table {
  const width = { size: TEXT_WIDTH, type: "dxa" } as const;
  const margins = { top: 30, bottom: 30, left: PADDING, right: PADDING };
  return new Table({ rows, columnWidths, width, margins, layout: "fixed", borders: TableBorders.NONE });
}

export function wordTable(table: TablePart, accent: string): Table {
  const { head, rows, textColumns = 1 } = table;
  const line = (cells: string[], isHead: boolean): TableRow => {
    const bottom = { style: BorderStyle.SINGLE, size: isHead ? 10 : 4, color: isHead ? hex(accent) : "DDE2E6" };
    const children = cells.map((text, j) => {
      const runs = [new TextRun({ text, bold: isHead })];
      const paragraph = new Paragraph({
        children: runs,
        style: "Cell",
        alignment: j < textColumns ? "left" : "right",
        keepNext: isHead,
      });
      return new TableCell({ children: [paragraph], borders: { bottom } });
    });
    return new TableRow({ children, tableHeader: isHead, cantSplit: true });
  };
  const widths = columnShares(table, TEXT_WIDTH / 20, 9.5).map((share) => Math.round(share * TEXT_WIDTH));
  return tableOf([line(head, true), ...rows.map((row) => line(row, false))], widths);
}

const BAR_COLUMNS = [3900, 800, 4900];
/** A table of more rows than this may break across pages. */
const MOST_KEPT_TOGETHER = 20;

/** Plain bars as a table, whose labels and figures stay text. A bar is a shaded paragraph, indented to its length. */
export function barsTable({ series, rows }: Bars): Table {
  const look = { style: "Cell", keepNext: rows.length <= MOST_KEPT_TOGETHER };
  const lines = rows.map(({ label, shares: [share], color = series[0].color }) => {
    const indent = { right: Math.round((1 - share) * (BAR_COLUMNS[2] - 2 * PADDING - 20)) };
    const paragraphs = [
      new Paragraph({ ...look, text: label, alignment: "right" }),
      new Paragraph({ ...look, text: formatWholeShare(share), alignment: "right" }),
      new Paragraph({ ...look, indent, shading: share ? { type: "clear", fill: hex(color) } : undefined }),
    ];
    return new TableRow({
      cantSplit: true,
      children: paragraphs.map((own) => new TableCell({ children: [own], verticalAlign: "center" })),
    });
  });
  return tableOf(lines, BAR_COLUMNS);
}

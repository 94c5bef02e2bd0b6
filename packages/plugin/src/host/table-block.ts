import { cellAt, fieldsOf, range, rowCountOf, type Cell, type ResultTable } from "@chimap/table";
import type { Block } from "../report.js";

/** The first rows of a result's table, rounded for a screen. */
export function tableBlock(table: ResultTable, mostRows: number): Extract<Block, { type: "table" }> {
  const head = fieldsOf(table);
  const cells = range(Math.min(rowCountOf(table), mostRows)).map((row) =>
    head.map((field) => cellAt(table, row, field)),
  );
  const textColumns = head.findLastIndex((_, j) => cells.some((row) => typeof row[j] === "string")) + 1;
  return { type: "table", head, rows: cells.map((row) => row.map(cellText)), textColumns };
}

function cellText(cell: Cell): string {
  if (typeof cell !== "number" || Number.isInteger(cell)) return String(cell ?? "");
  return Math.abs(cell) < 0.001 ? cell.toExponential(1) : cell.toFixed(3);
}

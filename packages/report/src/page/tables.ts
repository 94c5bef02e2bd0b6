import type { Block } from "@chimap/plugin";
import { cellAt, fieldsOf, formatCount, plural, range, rowCountOf, type Cell } from "@chimap/table";
import { guardFormula } from "@chimap/table/internal";
import { dataElement, escapeHtml, fileStem } from "./html.js";
import type { DataPart } from "./page.js";

/** The most cells of one table that a page shows, and that it holds for download. */
const MOST_SHOWN = 6000;
const MOST_HELD = 20_000;
/** Of a fraction in a download. The rest would nearly double the table's weight. */
const DIGITS = 8;

export function tableHtml({ head, rows, textColumns = 1 }: Omit<Extract<Block, { type: "table" }>, "type">): string {
  const line = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((cell, j) => `<${tag}${j < textColumns ? " class=words" : ""}>${escapeHtml(cell)}`).join("")}`;
  return `<div class="scroller" tabindex="0"><table><thead>${line(head, "th scope=col")}<tbody>${rows.map((row) => line(row, "td")).join("")}</table></div>`;
}

export function dataHtml({ name, table }: DataPart): string {
  const head = fieldsOf(table);
  const rowCount = rowCountOf(table);
  const rowsIn = (cells: number): number => Math.min(rowCount, Math.ceil(cells / head.length));
  const held = range(rowsIn(MOST_HELD)).map((row) => head.map((field) => cellAt(table, row, field)));
  const shown = held.slice(0, rowsIn(MOST_SHOWN));
  const formats = head.map((field, j) =>
    columnFormat(
      field,
      shown.map((row) => row[j]),
    ),
  );
  const textColumns = head.findLastIndex((_, j) => shown.some((row) => typeof row[j] === "string")) + 1;
  const cut = [
    shown.length < rowCount && `These are the first ${formatCount(shown.length)} rows.`,
    shown.length < rowCount &&
      (held.length < rowCount
        ? `The download has the first ${formatCount(held.length)}; for all of them, write a .csv or .xlsx file of this table.`
        : "The download has them all."),
  ].filter(Boolean);
  const csv = [head, ...held].map((row) => `${row.map(csvCell).join(",")}\r\n`).join("");
  return [
    `<details><summary>${escapeHtml(name)} <span>${plural(rowCount, "row")}</span></summary>`,
    cut.length ? `<p class="aside">${escapeHtml(cut.join(" "))}</p>` : "",
    tableHtml({ head, rows: shown.map((row) => row.map((cell, j) => formats[j](cell))), textColumns }),
    `<div class="controls" hidden><button type="button" data-csv="${fileStem(name)}.csv">Download CSV</button></div>`,
    `${dataElement(csv)}</details>`,
  ].join("");
}

/** One number of decimals for a whole column, so that its digits line up. P-values, and columns of tiny numbers, keep exponents. */
function columnFormat(field: string, cells: readonly Cell[]): (cell: Cell) => string {
  const whole = cells.every((cell) => typeof cell !== "number" || Number.isInteger(cell));
  const sizes = cells.map((cell) => (typeof cell === "number" ? Math.abs(cell) : 0));
  const exponents = /^p[A-Z]/.test(field) || Math.max(...sizes) < 0.01;
  return (cell) => {
    if (typeof cell !== "number" || whole) return String(cell ?? "");
    return exponents && cell !== 0 && Math.abs(cell) < 0.01
      ? cell.toExponential(1)
      : cell.toFixed(3).replace(/^-(?=0\.000)/, "");
  };
}

function csvCell(cell: Cell): string {
  if (typeof cell === "string") return `"${guardFormula(cell).replaceAll('"', '""')}"`;
  return String(typeof cell === "number" && !Number.isInteger(cell) ? Number(cell.toPrecision(DIGITS)) : (cell ?? ""));
}

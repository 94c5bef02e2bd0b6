import { createHost, readFile } from "@chimap/plugin";
import { asFlag } from "@chimap/plugin/internal";
import { inWords } from "@chimap/table/internal";
import { expect } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { ioPlugin } from "../src/index.js";

export const host = createHost([ioPlugin]);

/** Reads text or bytes as a file. The options are the readers', with the file's `name` and the `chunk` size. */
export function read(contents, { name = "data.csv", chunk = 1 << 16, ...options } = {}) {
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  async function* chunks() {
    for (let start = 0; start < bytes.length; start += chunk) yield bytes.subarray(start, start + chunk);
  }
  return readFile(host, { name, chunks: chunks() }, options);
}

/** The names, then each row's labels. */
export function rowsOf({ columns, rowCount }) {
  const rows = Array.from({ length: rowCount }, (_, row) => columns.map(({ labels, codes }) => labels[codes[row]]));
  return [columns.map(({ name }) => name), ...rows];
}

export const rowsIn = async (contents, options) => rowsOf(await read(contents, options));

export const codesOf = ({ notes }) => notes.filter(({ quiet }) => !quiet).map(({ code }) => code);

/** The message with which a file is refused, as a terminal shows it. */
export async function refusal(contents, options) {
  const error = await read(contents, options).then(
    (table) => new Error(`It was read as ${JSON.stringify(rowsOf(table).slice(0, 3))}`),
    (thrown) => thrown,
  );
  expect(error.name, error.stack).toBe("InputError");
  return inWords(error, asFlag);
}

export function csvOf(rows, delimiter = ",") {
  const spell = (cell) => (cell.includes(delimiter) || /["\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((row) => `${row.map((cell) => spell(cell ?? "")).join(delimiter)}\n`).join("");
}

export const CROSSTAB = [
  ["Brand", "North", "East", "Île Ouest"],
  ["Café Süd", "12", "31", "95"],
  ["Baker’s", "87", "22", "0"],
  ["Nordic, Ltd", "40", "118", "15"],
];

/** A header and this many respondents, with the first `width` of five columns. */
export function survey(count, width = 5) {
  const rows = Array.from({ length: count }, (_, i) => [
    ["Green tea", "Coffee", "Juice"][i % 3],
    ["North", "East"][i % 2],
    ["Yes, often", "No", null, "No"][i % 4],
    String(20 + (i % 41)),
    `R_${i}`,
  ]);
  return [["drink", "region", "habit", "age", "id"], ...rows].map((row) => row.slice(0, width));
}

/** One sheet's rows, or several sheets by name. */
export async function workbook(sheets) {
  const all = Object.entries(Array.isArray(sheets) ? { Data: sheets } : sheets);
  return new Uint8Array(await writeXlsxFile(all.map(([sheet, data]) => ({ sheet, data }))).toBuffer());
}

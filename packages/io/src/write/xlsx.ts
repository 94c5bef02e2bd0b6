import type { Output } from "@chimap/plugin";
import { fieldsOf, rowCountOf, type Cell, type ResultTable } from "@chimap/table";
import { unzipSync, zipSync } from "fflate";
import writeXlsxFile, { type Row, type Sheet } from "write-excel-file/universal";
import * as messages from "../messages/writing.js";
import { columnsOf } from "./cells.js";
import { styledSheet } from "./styled-sheet.js";

/** Excel's own limits. */
const [MAX_ROWS, MAX_COLUMNS, MAX_TEXT, MAX_NAME] = [1_048_576, 16_384, 32_767, 31];
/** The workbook is built in memory. */
const MAX_CELLS = 5_000_000;

/** A workbook with the analysis's own sheets, one for each table, then the summary and the notes. Text cells are never formulas. */
export async function writeXlsx({ result, title, inputName, sheets: laidOut }: Output): Promise<Uint8Array> {
  const facts = Object.entries({ analysis: title, input: inputName }).concat(Object.entries(result.summary) as []);
  const tables = [
    ...Object.entries(result.tables).filter((entry): entry is [string, ResultTable] => entry[1] !== undefined),
    ["summary", facts.map(([name, value]) => ({ name, value }))],
    ["notes", { rowCount: result.notes.length, fields: ["code", "message"], columns: noteColumns(result) }],
  ] satisfies [string, ResultTable][];
  checkSize(tables);

  const taken = new Set<string>();
  const sheets = [
    ...(laidOut?.() ?? []).map((sheet) =>
      styledSheet({ ...sheet, name: sheetName(sheet.name, taken) }, (text) => excelText(text, sheet.name)),
    ),
    ...tables.map(([name, table]) => toSheet(sheetName(name, taken), table)),
  ];
  // Without a font for the whole file, a bold or coloured cell names none, and is drawn in another than its neighbours.
  const workbook = writeXlsxFile(sheets, { fontFamily: "Calibri", fontSize: 11 });
  const packed = new Uint8Array(await (await workbook.toBlob()).arrayBuffer());
  // The library stamps the parts with the time, but the same input must give the same bytes.
  return zipSync(unzipSync(packed), { mtime: new Date(2000, 0, 1), level: 3 });
}

function noteColumns({ notes }: Output["result"]): Record<string, string[]> {
  return { code: notes.map(({ code }) => code), message: notes.map(({ message }) => message) };
}

function checkSize(tables: readonly [string, ResultTable][]): void {
  let cells = 0;
  for (const [name, table] of tables) {
    const [height, width] = [rowCountOf(table) + 1, fieldsOf(table).length];
    if (height > MAX_ROWS) throw messages.tooBigForExcel({ table: name, excess: "rows", limit: MAX_ROWS });
    if (width > MAX_COLUMNS) throw messages.tooBigForExcel({ table: name, excess: "columns", limit: MAX_COLUMNS });
    if ((cells += height * width) > MAX_CELLS)
      throw messages.tooBigForExcel({ table: name, excess: "cells", limit: MAX_CELLS });
  }
}

function sheetName(table: string, taken: Set<string>): string {
  const base =
    table
      .replace(/[[\]/\\:*?']/g, " ")
      .trim()
      .slice(0, MAX_NAME) || "table";
  let name = base;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${base.slice(0, MAX_NAME - 5)} ${copy}`;
  taken.add(name.toLowerCase());
  return name;
}

/**
 * A workbook spells any character as `_xHHHH_`. That is needed for text that looks so itself, and for names such as
 * `constructor`, which the library looks up in a plain object.
 */
function escapeText(text: string): string {
  const spell = (letter: string): string => `_x${letter.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
  return text in Object.prototype ? spell(text[0]) + text.slice(1) : text.replace(/_(?=x[\da-f]{4}_)/gi, spell);
}

function toSheet(name: string, table: ResultTable): Sheet<Blob> {
  const fields = fieldsOf(table);
  const columns = columnsOf(table, fields);
  function toCell(value: Cell | undefined): Cell {
    if (typeof value === "number") return Number.isFinite(value) ? value : null;
    return typeof value === "string" ? excelText(value, name) : (value ?? null);
  }
  const data: Row[] = [fields.map((field) => ({ value: String(toCell(field)), type: String, fontWeight: "bold" }))];
  for (let row = 0; row < rowCountOf(table); row++) data.push(columns.map((column) => toCell(column[row])));
  const widths = fields.map((field, j) => {
    const lengths = data.slice(1, 200).map((row) => (typeof row[j] === "string" ? row[j].length : 0));
    return { width: Math.min(80, Math.max(10, field.length, ...lengths) + 2) };
  });
  return { sheet: name, data, columns: widths, stickyRowsCount: 1, stickyColumnsCount: 1 };
}

function excelText(text: string, table: string): string {
  if (text.length > MAX_TEXT) throw messages.tooBigForExcel({ table, excess: "characters", limit: MAX_TEXT });
  return escapeText(text);
}

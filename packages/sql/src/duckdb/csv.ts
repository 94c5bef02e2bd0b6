import { basename } from "node:path";
import type { EngineContext } from "@chimap/plugin";
import {
  guardFormula,
  InputError,
  isFilled,
  isInputError,
  plural,
  quote,
  range,
  type Column,
  type Label,
  type Note,
  type Table,
} from "@chimap/table";
import { relationOf } from "../columns.js";
import { fetchRows, type Relation } from "../database.js";
import { literal } from "../syntax.js";
import type { Duckdb } from "./database.js";
import { previewText, type Preview } from "./preview.js";

const WAY_OUT = "Run without --engine, or save the data as Parquet or as plain CSV in UTF-8.";
/** How many rows must read alike in DuckDB and in our own reader. */
const COMPARED_ROWS = 20;
/** The reader's notes that hold for the engine too. */
const HEADER_NOTES = ["title-left-out", "export-header", "columns-renamed"];

/** Every cell is read as text: DuckDB's own typing would turn yes and no into true and false, and 01 into 1. */
export async function csvRelation(
  database: Duckdb,
  files: readonly string[],
  fileList: (files: readonly string[]) => string,
  { readFile }: EngineContext,
): Promise<Relation> {
  if (!readFile)
    throw new InputError("missing-option", "To read CSV, give the engine the host's readFile, or use a query.");
  const preview = await previewFile(files[0], readFile);
  const layoutOf = ({ columns, delimiter, skip }: Preview): string =>
    JSON.stringify([columns.map(({ name }) => name), delimiter, skip]);
  for (const file of files.slice(1))
    if (layoutOf(await previewFile(file, readFile)) !== layoutOf(preview))
      throw new InputError(
        "unlike-files",
        `${quote(basename(file))} and ${quote(basename(files[0]))} have different headers. Analyse files that are laid out alike, or combine them in a --query.`,
      );

  const dialect = `header = false, skip = ${preview.skip}, delim = ${literal(preview.delimiter ?? ",")}, quote = '"', escape = '"', comment = '', hive_partitioning = false`;
  const first = `SELECT * FROM read_csv(${fileList(files.slice(0, 1))}, ${dialect}, all_varchar = true, sample_size = 100) LIMIT ${10 * COMPARED_ROWS}`;
  const opening = (await fetchRows(database, "Reading the columns", first).catch(withWayOut)) as Label[][];
  const positions = matchColumns(
    preview,
    opening.filter((row) => row.some(isFilled) && !repeatsHeader(preview.columns, row)),
  );

  const cells = range(opening[0].length).map((j) => `c${j}`);
  const all = `read_csv(${fileList(files)}, ${dialect}, auto_detect = false, strict_mode = true, columns = {${cells.map((cell) => `'${cell}': 'VARCHAR'`).join(", ")}})`;
  const { conditions, rowCount, notes } = await findStrayRows(
    database,
    all,
    preview.columns,
    positions.map((j) => cells[j]),
  );
  const source = `(SELECT ${positions.map((j) => cells[j]).join(", ")} FROM ${all} WHERE ${["TRUE", ...conditions].join(" AND ")})`;
  const fields = preview.columns.map(({ name, title }) => ({ name, title, type: "VARCHAR" }));
  const relation = relationOf(database.dialect, source, fields, true);
  return {
    ...relation,
    columns: relation.columns.map((column) => ({ ...column, labelOf: (text) => unguarded(column.labelOf(text)) })),
    rowCount,
    hints: { delimiter: preview.delimiter },
    notes: [...(preview.notes ?? []).filter(({ code }) => HEADER_NOTES.includes(code)), ...notes],
  };
}

async function previewFile(file: string, readFile: NonNullable<EngineContext["readFile"]>): Promise<Preview> {
  const refuse = (reason: string): never => {
    throw new InputError("engine-cannot-read", `${quote(basename(file))} ${reason}. ${WAY_OUT}`);
  };
  const otherFormat = "is not Parquet, CSV or a DuckDB file, which are what DuckDB reads here";
  if (/\.(?:xls[xm]?|zip|z?sav|dta|arrows?|feather|jsonl?|ndjson)(?:\.gz)?$/i.test(file)) refuse(otherFormat);
  const preview = await previewText(file, readFile);
  const has = (code: string): boolean => (preview.notes ?? []).some((note) => note.code === code);
  if (preview.delimiter === undefined) refuse(otherFormat);
  if (!preview.isUtf8) refuse("is not in UTF-8");
  if (has("footer-left-out")) refuse("has lines below its table, which DuckDB would count as answers");
  if (has("tick-boxes"))
    refuse('has tick boxes, in which DuckDB would take an empty box for a missing answer and not for "no"');
  return preview;
}

function withWayOut(error: unknown): never {
  throw isInputError(error) ? new InputError(error.code, `${error.message} ${WAY_OUT}`, { cause: error }) : error;
}

/** If the reader kept a row that spells the header, such a row is a respondent's. */
function mayRepeatHeader(columns: readonly Column[]): boolean {
  return columns.length > 1 && !columns.every(({ name, labels }) => labels.includes(name));
}

function repeatsHeader(columns: readonly Column[], row: readonly Label[]): boolean {
  const cells = row.filter(isFilled);
  return mayRepeatHeader(columns) && columns.every(({ name }, j) => String(cells[j]).trim() === name);
}

/** Without the apostrophe that keeps a spreadsheet from running a cell. */
function unguarded(label: string | null): string | null {
  return label?.startsWith("'") && guardFormula(label.slice(1)) === label ? label.slice(1) : label;
}

/** Where each of the reader's columns is among DuckDB's, which include those that have neither a name nor a value. */
function matchColumns({ columns, rowCount }: Table, opening: readonly Label[][]): number[] {
  const rows = opening.slice(0, Math.min(rowCount, COMPARED_ROWS));
  const plain = (cell: unknown): string => unguarded(String(cell ?? "").replace(/\r\n?/g, "\n"))?.trim() ?? "";
  const agrees = ({ labels, codes }: Column, j: number): boolean =>
    rows.every((row, i) => plain(row[j]) === plain(labels[codes[i]]));
  let next = 0;
  return columns.map((column) => {
    while (next < rows[0]?.length && !agrees(column, next) && !rows.some((row) => isFilled(row[next]))) next++;
    if (next < rows[0]?.length && agrees(column, next)) return next++;
    throw new InputError(
      "engine-cannot-read",
      `DuckDB reads the first cells of column ${quote(column.name)} differently from chimap. ${WAY_OUT}`,
    );
  });
}

/** One scan, which also checks every line, counts the rows that our reader would leave out. */
async function findStrayRows(
  database: Duckdb,
  from: string,
  columns: readonly Column[],
  cells: readonly string[],
): Promise<{ conditions: string[]; rowCount: number; notes: Note[] }> {
  const isEmpty = `(${cells.map((cell) => `coalesce(trim(${cell}), '') = ''`).join(" AND ")})`;
  const isHeader = mayRepeatHeader(columns)
    ? `(${cells.map((cell, j) => `coalesce(trim(${cell}), '') = ${literal(columns[j].name)}`).join(" AND ")})`
    : "FALSE";
  const sql = `SELECT count(*), count(*) FILTER (WHERE ${isEmpty}), count(*) FILTER (WHERE ${isHeader}) FROM ${from}`;
  const [rows, empty, repeats] = (await fetchRows(database, "Checking the file", sql).catch(withWayOut))[0].map(Number);
  const strays = [
    {
      count: empty,
      test: isEmpty,
      code: "empty-rows",
      message: `Left out ${plural(empty, "row")} with every cell empty.`,
    },
    {
      count: repeats,
      test: isHeader,
      code: "header-repeated",
      message: `Left out ${plural(repeats, "repeat")} of the header.`,
    },
  ].filter(({ count }) => count > 0);
  return {
    conditions: strays.map(({ test }) => `NOT ${test}`),
    rowCount: rows - empty - repeats,
    notes: strays.map(({ code, message }) => ({ code, message })),
  };
}

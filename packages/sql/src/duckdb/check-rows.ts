import { isInputError, type Column, type Label, type Note, type Table } from "@chimap/table";
import { isFilled } from "@chimap/table/internal";
import { areSilentRespondents, FEW_ANSWERS } from "@chimap/understand";
import { fetchRows, type Database } from "../database.js";
import * as messages from "../messages/duckdb.js";
import { silentRows } from "../messages/silent-rows.js";
import { literal, sumOf } from "../syntax.js";

/** A failure within a CSV file has a way out that others lack. */
export function withWayOut(error: unknown): never {
  const reason = isInputError(error) ? error.params?.reason : undefined;
  throw typeof reason === "string" ? messages.stoppedInCsv({ reason }, error) : error;
}

/** If the reader kept a row that spells the header, such a row is a respondent's. */
function mayRepeatHeader(columns: readonly Column[]): boolean {
  return columns.length > 1 && !columns.every(({ name, labels }) => labels.includes(name));
}

export function repeatsHeader(columns: readonly Column[], row: readonly Label[]): boolean {
  const cells = row.filter(isFilled);
  return mayRepeatHeader(columns) && columns.every(({ name }, j) => String(cells[j]).trim() === name);
}

/** One scan, which also checks every line, counts the rows that our reader would leave out, and finds the `cells` that may be guarded. */
export async function checkRows(
  database: Database,
  file: string,
  from: string,
  { columns, notes = [] }: Table,
  cells: readonly string[],
): Promise<{ conditions: string[]; rowCount: number; notes: Note[]; withApostrophes: string[] }> {
  const isEmpty = `(${cells.map((cell) => `coalesce(trim(${cell}), '') = ''`).join(" AND ")})`;
  const isHeader = mayRepeatHeader(columns)
    ? `(${cells.map((cell, j) => `coalesce(trim(${cell}), '') = ${literal(columns[j].name)}`).join(" AND ")})`
    : "FALSE";
  const tests = ["TRUE", isEmpty, isHeader, ...cells.map((cell) => `starts_with(${cell}, '''')`)];
  const sql = `SELECT ${tests.map((test) => `count(CASE WHEN ${test} THEN 1 END)`).join(", ")} FROM ${from}`;
  const [counts] = await fetchRows(database, "Checking the file", sql).catch(withWayOut);
  const [rows, empty, repeats, ...apostrophes] = counts.map(Number);
  if (repeats && notes.some(({ code }) => code === "export-header"))
    throw messages.cannotRead({ file, obstacle: "repeatedHeader" });
  const silent = empty > 0 && (await areRespondents(database, from, cells, empty));
  const spacing = silent ? 0 : empty;
  const strays = [
    { count: spacing, test: isEmpty, note: messages.emptyRows({ rows: empty }) },
    { count: repeats, test: isHeader, note: messages.headerRepeated({ rows: repeats }) },
  ].filter(({ count }) => count > 0);
  return {
    conditions: strays.map(({ test }) => `NOT ${test}`),
    rowCount: rows - spacing - repeats,
    notes: [...(silent ? [silentRows({ rows: empty })] : []), ...strays.map(({ note }) => note)],
    withApostrophes: cells.filter((_, j) => apostrophes[j] > 0),
  };
}

/** Whether the empty rows are respondents who answered nothing, by the reader's own rule. */
async function areRespondents(
  database: Database,
  from: string,
  cells: readonly string[],
  empty: number,
): Promise<boolean> {
  const filled = cells.map((cell) => `CASE WHEN coalesce(trim(${cell}), '') = '' THEN 0 ELSE 1 END`);
  const few = `count(CASE WHEN ${sumOf(filled)} BETWEEN 1 AND ${Math.floor(FEW_ANSWERS * cells.length)} THEN 1 END)`;
  const sql = `SELECT count(*), ${few}, ${filled.map((answer) => `sum(${answer})`).join(", ")} FROM ${from}`;
  const [rows, nearlyEmpty, ...answers] = (await fetchRows(database, "Checking the file", sql))[0].map(Number);
  return answers.every((count) => count < rows - empty) && areSilentRespondents(empty, nearlyEmpty);
}

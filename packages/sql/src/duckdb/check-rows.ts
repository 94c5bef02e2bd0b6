import { InputError, isInputError, plural, type Column, type Label, type Note, type Table } from "@chimap/table";
import { isFilled } from "@chimap/table/internal";
import { fetchRows, type Database } from "../database.js";
import { literal } from "../syntax.js";

export const WAY_OUT = "Run without --engine, or save the data as Parquet or as plain CSV in UTF-8.";

export function withWayOut(error: unknown): never {
  if (!isInputError(error)) throw error;
  const reason = error.message.includes("state machine")
    ? "DuckDB cannot read a file that mixes kinds of line end, or has a stray quote."
    : error.message.replace(/\.?$/, ".");
  throw new InputError(error.code, `${reason} ${WAY_OUT}`, { cause: error });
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
    throw new InputError(
      "engine-cannot-read",
      `A header of several rows stands again within the data, where DuckDB would count its lower rows as answers. ${WAY_OUT}`,
    );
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
    withApostrophes: cells.filter((_, j) => apostrophes[j] > 0),
  };
}

import { basename } from "node:path";
import type { EngineContext } from "@chimap/plugin";
import { range, type Column, type Label, type Table } from "@chimap/table";
import { isFilled } from "@chimap/table/internal";
import { relationOf } from "../columns.js";
import { fetchRows, type Relation } from "../database.js";
import * as messages from "../messages/duckdb.js";
import { inTurn } from "../source/scope.js";
import { literal } from "../syntax.js";
import { checkRows, repeatsHeader, withWayOut } from "./check-rows.js";
import type { Duckdb } from "./database.js";
import { fileList } from "./files.js";
import { unguardedSql } from "./guards.js";
import { GZIPPED, previewText, type Preview } from "./preview.js";

/** How many rows must read alike in DuckDB and in our own reader. */
const COMPARED_ROWS = 20;
/** The reader's notes that hold for the engine too. */
const HEADER_NOTES = ["title-left-out", "export-header", "columns-renamed"];
const OTHER_FORMATS = /\.(?:xls[xmb]?|ods|zip|z?sav|dta|arrows?|feather|jsonl?|ndjson)(?:\.gz)?$/i;

/** Every cell is read as text: DuckDB's own typing would turn yes and no into true and false, and 01 into 1. */
export async function csvRelation(
  database: Duckdb,
  files: readonly string[],
  { readFile, signal }: EngineContext,
): Promise<Relation> {
  if (!readFile) throw messages.needsReader();
  const preview = await previewFile(files[0], readFile, signal);
  const layoutOf = ({ columns, delimiter, skip }: Preview): string =>
    JSON.stringify([columns.map(({ name }) => name), delimiter, skip]);
  for (const file of files.slice(1))
    if (layoutOf(await previewFile(file, readFile, signal)) !== layoutOf(preview))
      throw messages.unlikeFiles({ file: basename(file), first: basename(files[0]) });

  // DuckDB knows only a lower-case .gz by itself.
  const compression = files.every((file) => GZIPPED.test(file)) ? ", compression = 'gzip'" : "";
  const dialect = `header = false, skip = ${preview.skip}, delim = ${literal(preview.delimiter ?? ",")}, quote = '"', escape = '"', comment = '', hive_partitioning = false${compression}`;
  // This look is lenient, so that a fault is met by the strict scan, which can name it.
  const first = `SELECT * FROM read_csv(${fileList(files.slice(0, 1))}, ${dialect}, all_varchar = true, sample_size = 100, strict_mode = false, ignore_errors = true) LIMIT ${10 * COMPARED_ROWS}`;
  const opening = (await fetchRows(database, "Reading the columns", first).catch(withWayOut)) as Label[][];
  const positions = matchColumns(
    preview,
    opening.filter((row) => row.some(isFilled) && !repeatsHeader(preview.columns, row)),
  );

  const cells = range(opening[0].length).map((j) => `c${j}`);
  const all = `read_csv(${fileList(files)}, ${dialect}, auto_detect = false, strict_mode = true, columns = {${cells.map((cell) => `'${cell}': 'VARCHAR'`).join(", ")}})`;
  const used = positions.map((j) => cells[j]);
  const { conditions, rowCount, notes, withApostrophes } = await checkRows(
    database,
    basename(files[0]),
    all,
    preview,
    used,
  );
  const kept = `${all} WHERE ${["TRUE", ...conditions].join(" AND ")}`;
  const texts = await inTurn(used, async (cell) =>
    withApostrophes.includes(cell) ? unguardedSql(database, `(SELECT * FROM ${kept})`, cell) : cell,
  );
  const source = `(SELECT ${texts.join(", ")} FROM ${kept})`;
  const fields = preview.columns.map(({ name, title }) => ({ name, title, type: "VARCHAR" }));
  return {
    ...relationOf(database.dialect, source, fields, true),
    rowCount,
    hints: { delimiter: preview.delimiter },
    notes: [...(preview.notes ?? []).filter(({ code }) => HEADER_NOTES.includes(code)), ...notes],
  };
}

async function previewFile(
  file: string,
  readFile: NonNullable<EngineContext["readFile"]>,
  signal?: AbortSignal,
): Promise<Preview> {
  const about = { file: basename(file) };
  if (OTHER_FORMATS.test(file)) throw messages.cannotRead({ ...about, obstacle: "format" });
  const preview = await previewText(file, readFile, signal);
  const has = (code: string): boolean => (preview.notes ?? []).some((note) => note.code === code);
  if (preview.delimiter === undefined) throw messages.cannotRead({ ...about, obstacle: "format" });
  if (!preview.isUtf8) throw messages.cannotRead({ ...about, obstacle: "encoding" });
  if (has("labels-read")) throw messages.cannotRead({ ...about, obstacle: "labels" });
  if (has("footer-left-out")) throw messages.cannotRead({ ...about, obstacle: "footer" });
  return preview;
}

/** Where each of the reader's columns is among DuckDB's, which include those that have neither a name nor a value. */
function matchColumns({ columns, rowCount }: Table, opening: readonly Label[][]): number[] {
  const rows = opening.slice(0, Math.min(rowCount, COMPARED_ROWS));
  const plain = (cell: Label): string => (cell ?? "").replace(/^'+/, "").replace(/\r\n?/g, "\n").trim();
  const agrees = ({ labels, codes }: Column, j: number): boolean =>
    rows.every((row, i) => plain(row[j]) === plain(labels[codes[i]]));
  let next = 0;
  return columns.map((column) => {
    while (next < rows[0]?.length && !agrees(column, next) && !rows.some((row) => isFilled(row[next]))) next++;
    if (next < rows[0]?.length && agrees(column, next)) return next++;
    throw messages.readsDifferently({ column: column.name });
  });
}

import { relationOf, type Field } from "../columns.js";
import { fetchRows, type Relation, type Row } from "../database.js";
import { identifier } from "../syntax.js";
import type { Duckdb } from "./database.js";
import { fileList } from "./files.js";

/** How many rows show whether a column of bytes is text. */
const PROBE_ROWS = 10_000;

export async function parquetRelation(database: Duckdb, files: readonly string[]): Promise<Relation> {
  // Without union_by_name, DuckDB forces every file into the columns and the types of the first.
  const read = (folders: boolean): string =>
    `read_parquet(${fileList(files)}, union_by_name = true, hive_partitioning = ${folders})`;
  const own = await database.describe(`SELECT * FROM ${read(false)}`);
  const source = await withTextDecoded(database, read(foldersAddColumns(files, own)), own);
  const fields = await database.describe(`SELECT * FROM ${source}`);
  // DuckDB renames a column that differs from another only in case.
  const schema = await fetchRows(
    database,
    "Reading the columns",
    `SELECT name, num_children FROM parquet_schema(${fileList(files.slice(0, 1))})`,
  );
  const names = topLevelNames(schema);
  return relationOf(
    database.dialect,
    source,
    fields.map((field, j) => ({ ...field, name: names[j] ?? field.name })),
    true,
  );
}

/** Folders such as `wave=1` are a column of a set of files that all lie in such folders, but never replace a real one. */
function foldersAddColumns(files: readonly string[], fields: readonly Field[]): boolean {
  const keysOf = (file: string): string[] =>
    [...file.matchAll(/[/\\]([^/\\=]+)=[^/\\=]*(?=[/\\])/g)].map(([, key]) => key.toLowerCase());
  const keys = keysOf(files[0]);
  if (!keys.length || fields.some(({ name }) => keys.includes(name.toLowerCase()))) return false;
  return files.every((file) => keysOf(file).join() === keys.join());
}

/** Older writers do not mark text as UTF-8. Bytes that are not text stay as they are. */
async function withTextDecoded(database: Duckdb, source: string, fields: readonly Field[]): Promise<string> {
  const blobs = fields.filter(({ type }) => type === "BLOB").map(({ name }) => identifier(name));
  if (!blobs.length) return source;
  const faults = blobs.map((blob) => `count(${blob}) - count(try(decode(${blob})))`);
  const [counts] = await fetchRows(
    database,
    "Reading the columns",
    `SELECT ${faults.join(", ")} FROM (SELECT * FROM ${source} LIMIT ${PROBE_ROWS})`,
  );
  const decoded = blobs.filter((_, j) => Number(counts[j]) === 0).map((blob) => `decode(${blob}) AS ${blob}`);
  return decoded.length ? `(SELECT * REPLACE (${decoded.join(", ")}) FROM ${source})` : source;
}

/** A Parquet schema is a tree, listed depth first, after its root. */
function topLevelNames(schema: readonly Row[]): string[] {
  let nested = 0;
  return schema.slice(1).flatMap(([name, children]) => {
    const isTop = nested === 0;
    nested += Number(children) - Number(!isTop);
    return isTop ? [String(name)] : [];
  });
}

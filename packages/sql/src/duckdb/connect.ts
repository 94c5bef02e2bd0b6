import { open, stat } from "node:fs/promises";
import { resolve } from "node:path";
import type { Connection, EngineContext } from "@chimap/plugin";
import { option, unknownName } from "@chimap/table";
import { relationOf } from "../columns.js";
import { fetchRows, type Relation } from "../database.js";
import * as messages from "../messages/duckdb.js";
import { sqlSources } from "../source/source.js";
import { identifier, subquery, tableName } from "../syntax.js";
import { csvRelation } from "./csv.js";
import { openDuckdb, type Duckdb } from "./database.js";
import { matchFiles } from "./files.js";
import { parquetRelation } from "./parquet.js";

interface Options {
  query?: string;
  from?: string;
}

export async function connectDuckdb(
  input: string | undefined,
  { query, from }: Options,
  context: EngineContext,
): Promise<Connection> {
  if (input === "-") throw messages.needsFile();
  if (input === undefined && query === undefined) throw messages.noInput();
  if (query !== undefined && from !== undefined) throw messages.tableAndQuery();
  const isFile = input !== undefined && (await stat(input).catch(() => undefined))?.isFile();
  const isDatabase = isFile && (await formatOf(input)) === "database";
  if (input !== undefined && !isDatabase && (query ?? from) !== undefined) throw messages.notDatabase();

  const database = await openDuckdb(isDatabase ? resolve(input) : undefined, context);
  try {
    let files: string[] = [];
    if (input !== undefined) files = isFile ? [resolve(input)] : await matchFiles(database, input);
    let relation: Relation;
    if (query !== undefined)
      relation = relationOf(database.dialect, subquery(query), await database.describe(query), false);
    else relation = await (isDatabase ? tableRelation(database, from) : fileRelation(database, files, context));
    return { files, source: sqlSources(database, relation), close: async () => database.close() };
  } catch (error) {
    database.close();
    throw error;
  }
}

async function formatOf(path: string): Promise<"database" | "parquet" | "other"> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(12), 0, 12, 0).finally(() => file.close());
  const mark = buffer.toString("latin1");
  if (mark.startsWith("PAR1\x15") || /\.parquet$/i.test(path)) return "parquet";
  return mark.endsWith("DUCK") && /[^ -~]/.test(mark) ? "database" : "other";
}

async function fileRelation(database: Duckdb, files: readonly string[], context: EngineContext): Promise<Relation> {
  return (await formatOf(files[0])) === "parquet"
    ? parquetRelation(database, files)
    : csvRelation(database, files, context);
}

async function tableRelation(database: Duckdb, from: string | undefined): Promise<Relation> {
  const rows = await fetchRows(
    database,
    "Reading the tables",
    "SELECT table_schema, table_name, table_type FROM information_schema.tables ORDER BY 1, 2",
  );
  const tables = (rows as string[][]).map(([schema, name, type]) => ({
    shown: schema === "main" ? name : `${schema}.${name}`,
    spellings: [...(schema === "main" ? [identifier(name)] : []), `${identifier(schema)}.${identifier(name)}`],
    isView: type === "VIEW",
  }));
  const names = tables.map(({ shown }) => shown);
  if (from === undefined && tables.length !== 1) throw messages.whichTable({ tables: names });
  const table =
    tables.find(({ shown }) => from === undefined || shown === from) ??
    tables.find(({ spellings }) =>
      spellings.some((spelling) => spelling.toLowerCase() === tableName(String(from)).toLowerCase()),
    );
  if (!table) throw unknownName(String(from), names, option("from"), "table");
  const [source] = table.spellings;
  return relationOf(database.dialect, source, await database.describe(`SELECT * FROM ${source}`), !table.isView);
}

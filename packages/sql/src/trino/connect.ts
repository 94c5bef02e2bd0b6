import type { Connection, EngineContext } from "@chimap/plugin";
import { relationOf, type Field } from "../columns.js";
import type { Database } from "../database.js";
import * as messages from "../messages/trino.js";
import { sqlSources } from "../source/source.js";
import { subquery, tableName } from "../syntax.js";
import { runQuery } from "./client.js";
import { trino } from "./dialect.js";
import { serverOf } from "./server.js";

export async function connectTrino(
  table: string | undefined,
  { server: address, query }: { server: string; query?: string },
  context: EngineContext,
): Promise<Connection> {
  if ((table === undefined) === (query === undefined)) throw messages.tableOrQuery();
  const server = serverOf(address, process.env);
  // In brackets, a query can be nothing but a SELECT.
  const source = query === undefined ? tableName(String(table)) : subquery(query);

  let fields: Field[] = [];
  for await (const { columns } of runQuery(server, context, "Reading the columns", `SELECT * FROM ${source} LIMIT 0`))
    fields = columns ?? fields;
  const database: Database = {
    dialect: trino,
    async *pages(task, sql) {
      for await (const { data } of runQuery(server, context, task, sql)) if (data) yield data;
    },
  };
  return { files: [], source: sqlSources(database, relationOf(trino, source, fields, false)), close: async () => {} };
}

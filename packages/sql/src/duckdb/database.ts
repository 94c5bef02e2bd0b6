import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { EngineContext } from "@chimap/plugin";
import { isInputError, type InputError } from "@chimap/table";
import type * as Api from "@duckdb/node-api";
import type { Field } from "../columns.js";
import type { Database } from "../database.js";
import * as messages from "../messages/duckdb.js";
import { duckdb } from "./dialect.js";

const PACKAGE = "@duckdb/node-api@2.0.0-r.1";
const TICK_MS = 100;

export interface Duckdb extends Database {
  /** The columns of one SELECT, under the names that it gives them. Anything else is refused. */
  describe(select: string): Promise<Field[]>;
  close(): void;
}

async function loadDuckdb(): Promise<typeof Api> {
  try {
    return await import("@duckdb/node-api");
  } catch (cause) {
    if (!String((cause as NodeJS.ErrnoException).code).endsWith("MODULE_NOT_FOUND")) throw cause;
    throw messages.notInstalled({ package: PACKAGE }, cause);
  }
}

/** A database file is opened read-only. Without one, the database is empty and only reads files. */
export async function openDuckdb(file: string | undefined, { signal, onProgress }: EngineContext): Promise<Duckdb> {
  const { DuckDBInstance, StatementType } = await loadDuckdb();
  // By default DuckDB spills into the current folder, or beside the user's file.
  const spill = mkdtempSync(join(tmpdir(), "chimap-"));
  const removeSpill = (): void => rmSync(spill, { recursive: true, force: true });
  const instance = await DuckDBInstance.create(file ?? ":memory:", {
    autoinstall_known_extensions: "false",
    // It would keep as much of the files in memory as fits.
    enable_external_file_cache: "false",
    temp_directory: spill,
    ...(file === undefined ? {} : { access_mode: "READ_ONLY" }),
  }).catch((error: unknown) => {
    removeSpill();
    throw failure(error);
  });

  async function withConnection<Value>(
    task: string,
    work: (connection: Api.DuckDBConnection) => Promise<Value>,
  ): Promise<Value> {
    signal?.throwIfAborted();
    const connection = await instance.connect();
    // An interrupt that comes before the query has started is lost, so it is repeated.
    const timer = setInterval(() => {
      if (signal?.aborted) connection.interrupt();
      const { percentage } = connection.progress;
      onProgress?.(task, percentage < 0 ? undefined : percentage / 100);
    }, TICK_MS);
    try {
      await connection.run("SET enable_progress_bar = true; SET enable_progress_bar_print = false");
      return await work(connection);
    } catch (error) {
      signal?.throwIfAborted();
      throw failure(error);
    } finally {
      clearInterval(timer);
      connection.closeSync();
    }
  }

  return {
    dialect: duckdb,
    async *pages(task, sql) {
      for await (const chunk of await withConnection(task, (connection) => connection.run(sql))) {
        signal?.throwIfAborted();
        yield chunk.getRows();
      }
    },
    describe: (select) =>
      withConnection("Reading the columns", async (connection) => {
        const statements = await connection.extractStatements(select);
        const statement = statements.count === 1 ? await statements.prepare(0) : undefined;
        if (statement?.statementType !== StatementType.SELECT) throw messages.notOneSelect();
        return Array.from({ length: statement.columnCount }, (_, j) => ({
          name: statement.columnName(j),
          type: statement.columnType(j).toString(),
        }));
      }),
    close() {
      instance.closeSync();
      removeSpill();
    },
  };
}

/** What follows the first lines is our own SQL, or advice on options that the user cannot set. */
function failure(cause: unknown): InputError {
  if (isInputError(cause)) return cause;
  const [reason] = (cause as Error).message.split(/\n+(?:LINE \d+:|Possible (?:fix|solution)|\s+file = )/i);
  return messages.stopped({ reason: reason.trim().replace(/\s+/g, " ") }, cause);
}

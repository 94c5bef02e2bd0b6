import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fetchRows, type Database } from "../database.js";
import * as messages from "../messages/duckdb.js";
import { literal } from "../syntax.js";

/** The files that a glob matches, in the order of their names. A folder that exists is itself, whatever its name holds. */
export async function matchFiles(database: Database, pattern: string): Promise<string[]> {
  // As an absolute path, it can be no address.
  const path = resolve(pattern);
  let folder = dirname(path);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  const glob = escapeGlob(folder) + path.slice(folder.length);
  const rows = await fetchRows(database, "Finding the files", `SELECT file FROM glob(${literal(glob)}) ORDER BY file`);
  if (!rows.length) throw messages.noFiles();
  return rows.map(([file]) => String(file));
}

/** DuckDB takes every name for a glob. */
export function fileList(files: readonly string[]): string {
  return `[${files.map((file) => literal(escapeGlob(file))).join(", ")}]`;
}

function escapeGlob(path: string): string {
  return path.replace(/[*?[]/g, "[$&]");
}

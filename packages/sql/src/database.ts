import type { Note } from "@chimap/table";
import type { NumberHints } from "@chimap/table/internal";
import type { SqlColumn } from "./sql-column.js";
import type { Dialect } from "./dialect.js";
import * as messages from "./messages/source.js";

/** Queries here give only texts, numbers and nulls. A count may come as a bigint. */
export type Row = readonly unknown[];

export interface Database {
  dialect: Dialect;
  /** A query's rows, a page at a time. A failure can come after pages. `task` is for the progress line. */
  pages(task: string, sql: string): AsyncIterable<readonly Row[]>;
}

export async function fetchRows(database: Database, task: string, sql: string): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const page of database.pages(task, sql)) for (const row of page) rows.push(row);
  return rows;
}

/** A table, some files or a query, as rows to analyse. */
export interface Relation {
  /** What follows FROM. Its columns are renamed by position, as names that differ only in case are one name to SQL. */
  from: string;
  columns: SqlColumn[];
  /** Whether every scan gives the rows in the same order. */
  ordered: boolean;
  /** Where it is already known. */
  rowCount?: number;
  hints: NumberHints;
  notes: Note[];
}

/** Every scan must account for the rows that the first one counted. That also rules out a result from partial counts. */
export function requireRowCount(found: number, expected: number): void {
  if (found !== expected) throw messages.rowCountChanged({ expected, found });
}

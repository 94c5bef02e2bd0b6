import { createColumnBuilder, type Table } from "@chimap/table";
import { requireRowCount } from "../database.js";
import * as messages from "../messages/source.js";
import type { Input, Scope } from "./scope.js";

const MAX_CELLS = 1_000_000;

/** The whole input, which is a ready crosstab and so has nothing left to count. */
export async function fetchCrosstab(scope: Scope): Promise<Table> {
  const { relation, rowCount } = scope;
  if (rowCount * relation.columns.length > MAX_CELLS) throw messages.crosstabTooLarge({ limit: MAX_CELLS });
  const table = await fetchTable(scope, relation.ordered ? "" : "ORDER BY 1");
  requireRowCount(table.rowCount, rowCount);
  return table;
}

/** Every column of the rows that an ending such as LIMIT chooses. */
export async function fetchTable({ database, relation }: Input, ending: string): Promise<Table> {
  const { from, columns, hints } = relation;
  const builders = columns.map(({ name }) => createColumnBuilder(name));
  const sql = `SELECT ${columns.map(({ sql, textOf }) => textOf(sql)).join(", ")} FROM ${from} ${ending}`;
  for await (const page of database.pages("Fetching rows", sql))
    for (const row of page) for (const [j, builder] of builders.entries()) builder.add(columns[j].labelOf(row[j]));
  const fetched = builders.map((builder, j) => ({ ...builder.finish(), title: columns[j].title }));
  return { rowCount: fetched[0].codes.length, columns: fetched, ...hints };
}

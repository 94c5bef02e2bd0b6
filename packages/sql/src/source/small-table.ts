import { createColumnBuilder, type Table } from "@chimap/table";
import { requireRowCount } from "../database.js";
import * as messages from "../messages/source.js";
import type { Scope } from "./scope.js";

const MAX_CELLS = 1_000_000;

/** The whole input, which is a ready crosstab and so has nothing left to count. */
export async function fetchCrosstab({ database, relation, rowCount }: Scope): Promise<Table> {
  const { from, columns, ordered, hints } = relation;
  if (rowCount * columns.length > MAX_CELLS) throw messages.crosstabTooLarge({ limit: MAX_CELLS });
  const builders = columns.map(({ name }) => createColumnBuilder(name));
  const sql = `SELECT ${columns.map(({ sql, textOf }) => textOf(sql)).join(", ")} FROM ${from}${ordered ? "" : " ORDER BY 1"}`;
  for await (const page of database.pages("Fetching the table", sql))
    for (const row of page) for (const [j, builder] of builders.entries()) builder.add(columns[j].labelOf(row[j]));
  const fetched = builders.map((builder) => builder.finish());
  requireRowCount(fetched[0].codes.length, rowCount);
  return { rowCount, columns: fetched, ...hints };
}

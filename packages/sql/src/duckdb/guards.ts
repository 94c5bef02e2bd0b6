import { GUARDED } from "@chimap/table/internal";
import { fetchRows, type Database } from "../database.js";
import { SPACE } from "../numbers.js";

/**
 * `withoutGuards` in SQL: a column of `from` without the apostrophes that keep a spreadsheet from running its cells, or
 * as it is where two texts would then be one.
 */
export async function unguardedSql(database: Database, from: string, cell: string): Promise<string> {
  const isGuarded = database.dialect.matches(cell, GUARDED.source.replace("\\s", SPACE));
  const bare = `CASE WHEN ${isGuarded} THEN substr(${cell}, 2) ELSE ${cell} END`;
  const sql = `SELECT count(*) - count(DISTINCT ${bare}) FROM (SELECT DISTINCT ${cell} FROM ${from} WHERE ${cell} IS NOT NULL)`;
  const [[merged]] = await fetchRows(database, "Checking the file", sql);
  return Number(merged) ? cell : bare;
}

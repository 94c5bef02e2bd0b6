import type { Levels } from "@chimap/source";
import { sum } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { usesNaForMissing } from "@chimap/understand";
import type { SqlColumn } from "../sql-column.js";
import { fetchRows, requireRowCount, type Row } from "../database.js";
import type { Dialect } from "../dialect.js";
import { chunksOf } from "../syntax.js";
import { keptRows, remember, type Scope } from "./scope.js";

/** A column with more distinct values than this is wide: its values stay in the engine. */
export const MAX_LEVELS = 20_000;
/** A look at this many rows finds most wide columns before the engine has to group them. */
const PROBE_ROWS = 30_000;
const COLUMNS_PER_SCAN = 100;

export interface ColumnLevels extends Levels {
  /** Each level as the engine spells it. Several may have one label. */
  texts: (string | null)[];
  /** Rows for each level, whatever their weights. */
  rows: Float64Array;
  /** Then these may be only some of the levels, which is enough to tell the column's kind. */
  wide: boolean;
}

/** The levels of these columns. Only where NA stands among codes does that take a look at the other columns too. */
export async function readLevels(scope: Scope, columns: readonly SqlColumn[]): Promise<ColumnLevels[]> {
  const found = await scanLevels(scope, columns);
  if (!found.some((levels) => levels.labels.includes("NA") && !usesNaForMissing(levels))) return found;
  const isUsed = (await scanLevels(scope, scope.relation.columns)).some(usesNaForMissing);
  return found.map((levels) => ({ ...levels, usesNaElsewhere: () => isUsed }));
}

/** Columns that are not yet known take one scan together. */
async function scanLevels(scope: Scope, columns: readonly SqlColumn[]): Promise<ColumnLevels[]> {
  const known = await remember(scope, `levels of ${keptRows(scope)}`, async () => new Map<SqlColumn, ColumnLevels>());
  const wanted = [...new Set(columns)].filter((column) => !known.has(column));
  for (const batch of chunksOf(wanted, COLUMNS_PER_SCAN))
    for (const [column, levels] of await findLevels(scope, batch)) known.set(column, levels);
  return columns.map((column) => known.get(column) as ColumnLevels);
}

async function findLevels(scope: Scope, columns: readonly SqlColumn[]): Promise<Map<SqlColumn, ColumnLevels>> {
  const { database, sums, rowCount } = scope;
  const measures = ["count(*)", sums.cases, sums.weights];
  const found = new Map<SqlColumn, ColumnLevels>();
  async function scan(batch: readonly SqlColumn[], from: string, most?: number): Promise<void> {
    const grouped = database.dialect.groupEach(from, batch, measures);
    const ranked = `SELECT *, row_number() OVER (PARTITION BY part) AS place FROM (${grouped})`;
    const sql = most === undefined ? grouped : `SELECT * FROM (${ranked}) WHERE place <= ${most}`;
    const parts = groupBy(await fetchRows(database, "Finding the categories", sql), ([part]) => Number(part));
    for (const [j, column] of batch.entries()) found.set(column, levelsOf(column, parts.get(j) ?? []));
  }
  const narrow = (): SqlColumn[] => columns.filter((column) => !found.get(column)?.wide);

  if (rowCount <= PROBE_ROWS) await scan(columns, keptRows(scope), PROBE_ROWS);
  else {
    await scan(columns, `(SELECT * FROM ${keptRows(scope)} LIMIT ${PROBE_ROWS})`);
    if (narrow().length) await scan(narrow(), keptRows(scope), MAX_LEVELS + 1);
  }
  for (const { rows, wide } of found.values()) if (!wide) requireRowCount(sum(rows), rowCount);
  return found;
}

function levelsOf({ name, title, box, spread, labelOf }: SqlColumn, given: readonly Row[]): ColumnLevels {
  // An engine's order changes from run to run, and nothing that follows may.
  const records = given.toSorted(([, a], [, b]) => (a === null ? 1 : b === null || String(a) < String(b) ? -1 : 1));
  const [rows, counts, weights] = [2, 3, 4].map((at) => Float64Array.from(records, (record) => Number(record[at])));
  const texts = records.map(([, text]) => text as string | null);
  return {
    name,
    title,
    box,
    spread,
    labels: texts.map(labelOf),
    counts,
    weights,
    texts,
    rows,
    wide: records.length > MAX_LEVELS,
  };
}

/** Few enough for a CASE, which spares the engine from spelling each integer. */
const MAX_CASES = 24;

function positionAmong(dialect: Dialect, { sql, textOf, isInteger }: SqlColumn, keys: readonly string[]): string {
  if (!keys.length) return "CAST(NULL AS INTEGER)";
  if (isInteger && keys.length <= MAX_CASES && keys.every((key) => /^-?\d+$/.test(key)))
    return `CASE ${sql} ${keys.map((key, i) => `WHEN ${key} THEN ${i + 1}`).join(" ")} END`;
  return dialect.position(textOf(sql), keys);
}

/** The position of each row's level, from 1. It is null for a value that was not there when the levels were read. */
function levelPosition({ database }: Scope, column: SqlColumn, { texts }: ColumnLevels): string {
  const { sql, textOf, isInteger } = column;
  const keys = texts.filter((text) => text !== null);
  const position = positionAmong(database.dialect, column, keys);
  return keys.length < texts.length
    ? `CASE WHEN ${isInteger ? sql : textOf(sql)} IS NULL THEN ${texts.length} ELSE ${position} END`
    : position;
}

/** An expression that gives each row the value, in SQL, of its level. */
export function byLevel(scope: Scope, column: SqlColumn, levels: ColumnLevels, values: readonly string[]): string {
  const position = levelPosition(scope, column, levels);
  const isIdentity = values.every((value, i) => value === String(i));
  return isIdentity ? `(${position} - 1)` : `(${scope.database.dialect.array(values)})[${position}]`;
}

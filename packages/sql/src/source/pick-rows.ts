import { createRandom, sampleRows } from "@chimap/numeric";
import type { RowRequest } from "@chimap/source";
import type { SqlColumn } from "../sql-column.js";
import { fetchRows, requireRowCount, type Row } from "../database.js";
import { double, numbered, selectList, withLayers, type Layer } from "../syntax.js";
import { keptRows, type Scope } from "./scope.js";

export interface RowQuery {
  layers: readonly Layer[];
  values: readonly string[];
  /** Smaller than the scope. */
  sample?: RowRequest["sample"];
  /** The order of rows that have none of their own. */
  id?: SqlColumn;
}

const TASK = "Fetching rows";
/** Row numbers are kept in 32 bits. */
const MAX_NUMBERED = 2 ** 32 - 1;

export function hasRowNumbers({ relation }: Scope, inputRows: number): boolean {
  return relation.ordered && inputRows <= MAX_NUMBERED;
}

/** Each row's number and values, in the input's order. The sample is the one that a table in memory gives. */
export function numberedRows(scope: Scope, { layers, values, sample }: RowQuery): AsyncIterable<readonly Row[]> {
  const numberedFrom = (from: string, name: string): string =>
    `(SELECT row_number() OVER () AS ${name}, * FROM ${from})`;
  let from = keptRows({ ...scope, all: numberedFrom(scope.all, "place") });
  if (sample) {
    const places = sampleRows(scope.rowCount, sample.size, createRandom(sample.seed)).map((row) => row + 1);
    const [among, place] = scope.conditions.length ? [numberedFrom(from, "kept"), "kept"] : [from, "place"];
    from = `(SELECT * FROM ${among} WHERE ${place} IN (SELECT unnest(CAST(string_split('${places.join(",")}', ',') AS BIGINT[]))))`;
  }
  return scope.database.pages(
    TASK,
    `SELECT ${["place", ...values].join(", ")} FROM ${withLayers(from, layers)} ORDER BY place`,
  );
}

/**
 * The same for rows that have no order, with null for the number. A hash of all their cells orders and samples them,
 * so that every query gives the same rows in the same order, but for equal rows, which nothing tells apart.
 */
export async function* hashedRows(
  scope: Scope,
  { layers, values, sample, id }: RowQuery,
): AsyncGenerator<readonly Row[]> {
  const { database, relation, rowCount } = scope;
  const { array, hash, join } = database.dialect;
  const cells = relation.columns.map(({ sql, textOf }) => `coalesce(${textOf(sql)}, '')`);
  const hashed = withLayers(keptRows(scope), [
    [["digest", hash(join(array([`'${Number(sample?.seed ?? 0)}'`, ...cells]), "chr(31)"))]],
  ]);
  if (!sample) {
    const order = id ? `${id.sql}, digest` : "digest";
    return yield* database.pages(
      TASK,
      `SELECT ${["NULL", ...values].join(", ")} FROM ${withLayers(hashed, layers)} ORDER BY ${order}`,
    );
  }

  // Of m equal rows, m x rate are taken, rounded up or down at random. So each row has the same chance, however many
  // are like it. The rate is six standard deviations too high, and the surplus is dropped here.
  const rate = Math.min(1, (sample.size + 6 * Math.sqrt(sample.size) + 10) / rowCount);
  const uniform = `abs(digest % ${2 ** 40}) * ${double(2 ** -40)}`;
  const picks = `SELECT digest AS picked, floor(count(*) * ${double(rate)} + ${uniform}) AS copies FROM ${hashed} GROUP BY digest`;
  const chosen = `(SELECT * FROM ${hashed} JOIN (SELECT * FROM (${picks}) WHERE copies > 0) ON digest = picked)`;
  const list = ["digest", "copies", ...selectList(numbered("v", values))].join(", ");
  const distinct = await fetchRows(
    database,
    TASK,
    `SELECT DISTINCT ${list} FROM ${withLayers(chosen, layers)} ORDER BY digest`,
  );
  const rows = distinct.flatMap(([, copies, ...own]) => new Array<Row>(Number(copies)).fill([null, ...own]));
  if (rate === 1) requireRowCount(rows.length, rowCount);
  yield Array.from(sampleRows(rows.length, sample.size, createRandom(sample.seed)), (i) => rows[i]);
}

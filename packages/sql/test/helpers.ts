import { createReadStream, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { classifyPlugin } from "@chimap/classify";
import { clusterPlugin } from "@chimap/cluster";
import { corePlugin } from "@chimap/core";
import { ioPlugin } from "@chimap/io";
import { createHost, readFile, resolveOptions, runAnalysis, tableSource } from "@chimap/plugin";
import { createApply, sourceOptions, sourceSettings } from "@chimap/plugin/internal";
import { rakingPreparer, statsPlugin } from "@chimap/stats";
import { surveyPlugin } from "@chimap/survey";
import { toRecords } from "@chimap/table";
import { DuckDBInstance } from "@duckdb/node-api";
import { afterAll, expect } from "vitest";
import { duckdbEngine, sqlPlugin } from "../src/index.js";

const host = createHost([
  corePlugin,
  statsPlugin,
  { ...surveyPlugin, preparers: [rakingPreparer] },
  clusterPlugin,
  classifyPlugin,
  ioPlugin,
  sqlPlugin,
]);
export const analysisNamed = (name) => [...host.analyses, createApply(host.analyses)].find((a) => a.name === name);

export const scratch = mkdtempSync(join(tmpdir(), "chimap-sql-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** The tests' own DuckDB, which makes the data. */
export const maker = await (
  await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" })
).connect();

let made = 0;

/** A query's rows as a Parquet file, alone in its folder, with the table that our own reader makes of it. */
export async function parquetOf(select) {
  const folder = join(scratch, `t${made++}`);
  mkdirSync(folder);
  const path = join(folder, "part.parquet");
  await maker.run(`COPY (${select}) TO '${path}'`);
  return { name: `t${made}`, folder, path, table: await readTable(path) };
}

export const readTable = (path, options?) => readFile(host, { name: path, chunks: createReadStream(path) }, options);

export const settingsOf = (options) => resolveOptions(sourceOptions, { clean: true, ...options });

const settingsFor = (name, options) => sourceSettings(analysisNamed(name), { clean: true, ...options });

export const inMemory = (table, name, options = {}) =>
  runAnalysis(analysisNamed(name), tableSource(table, settingsFor(name, options)), options);

export async function through(connection, name, options = {}, listing = {}) {
  return runAnalysis(analysisNamed(name), await connection.source(settingsFor(name, options), listing), options);
}

const open = [];
afterAll(() => Promise.all(open.map((connection) => connection.close())));

export async function connectDuckdb(input, options = {}, context = {}) {
  const connection = await duckdbEngine.connect(input, options, {
    readFile: (file) => readFile(host, file, options),
    ...context,
  });
  open.push(connection);
  return connection;
}

/** Equal but for the order in which sums were taken. */
export function expectClose(actual, expected, path = "") {
  if (typeof expected === "number" && typeof actual === "number") {
    if (!(Math.abs(actual - expected) <= 1e-9 * Math.max(1, Math.abs(expected)))) expect(actual, path).toBe(expected);
  } else if (typeof expected === "object" && expected !== null && typeof actual === "object" && actual !== null) {
    const keysOf = (value) =>
      Object.keys(value)
        .filter((key) => value[key] !== undefined)
        .sort();
    if (keysOf(actual).join() !== keysOf(expected).join()) expect(keysOf(actual), path).toEqual(keysOf(expected));
    for (const key of keysOf(expected)) expectClose(actual[key], expected[key], `${path}.${key}`);
  } else if (actual !== expected) expect(actual, path).toBe(expected);
}

/** Notes that only an engine has cause for. */
const ENGINE_NOTES = ["column-sampled", "rows-unnumbered"];

/** Without `ordered`, rows are told by their ids and not by their numbers. */
export function comparable({ summary, tables, notes, model }, ordered = true) {
  const records = Object.entries(tables).flatMap(([name, table]) => (table ? [[name, toRecords(table)]] : []));
  const byId = (rows) => rows.map((row) => ({ ...row, row: undefined })).sort((a, b) => (a.id < b.id ? -1 : 1));
  return {
    summary,
    model,
    tables: Object.fromEntries(
      records.map(([name, rows]) => [name, !ordered && name === "individuals" ? byId(rows) : rows]),
    ),
    notes: notes.filter(({ code }) => !ENGINE_NOTES.includes(code)),
  };
}

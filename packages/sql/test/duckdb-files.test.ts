import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { openDuckdb } from "../src/duckdb/database.js";
import { fetchRows } from "../src/database.js";
import {
  comparable,
  connectDuckdb,
  expectClose,
  inMemory,
  maker,
  parquetOf,
  readTable,
  scratch,
  settingsOf,
  through,
} from "./helpers.js";

function saved(name, contents) {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

const rows = (count, mark = ",", point = ".") =>
  Array.from({ length: count }, (_, i) =>
    [
      ["yes", "no", ""][i % 3],
      ["01", "1", '"a ""b"", c"', "NA"][(i % 5) % 4],
      ["u", "v"][(i >> 2) % 2],
      `${1 + (i % 4)}${point}5`,
    ].join(mark),
  );
const HEADER = "How,how, kind ,w";
const csv = (...parts) => `${parts.flat().join("\n")}\n`;

async function expectSame(path, options = {}, table?) {
  const settings = { weight: options.weight ?? "w" };
  const [found, expected] = [
    await through(await connectDuckdb(path, options), "mca", settings),
    await inMemory(table ?? (await readTable(path, options)), "mca", settings),
  ].map((result) => comparable(result));
  const codes = ({ notes }) => notes.map(({ code }) => code).sort();
  expectClose({ ...found, notes: codes(found) }, { ...expected, notes: codes(expected) });
}

test.each([
  ["plain.csv", csv(HEADER, rows(60))],
  ["excel.csv", `\uFEFF${csv(HEADER.replaceAll(",", ";"), rows(60, ";", ",")).replaceAll("\n", "\r\n")}`],
  ["tabs [1].txt", csv(HEADER.replaceAll(",", "\t"), rows(60, "\t"))],
  ["packed.csv.gz", gzipSync(csv(HEADER, rows(60)))],
  ["PACKED.CSV.GZ", gzipSync(csv(HEADER, rows(60)))],
  ["title.csv", csv("Our survey", "", HEADER, rows(60))],
  ["gaps.csv", csv(HEADER, rows(10), ",,,", "", rows(5), HEADER, rows(30))],
  ["trailing.csv", csv([HEADER, ...rows(60)].map((line) => `${line},`))],
  ["guarded.csv", csv(HEADER, rows(60)).replaceAll("yes", "'=yes")],
  ["guarded-twins.csv", csv(HEADER, rows(60)).replaceAll("yes", "'=no").replaceAll("\nno", "\n=no")],
  ["guarded-twice.csv", csv(HEADER, rows(60)).replaceAll("yes", "''-5").replaceAll("\nno", "\n'-5")],
  ["units.csv", csv(HEADER, ",,,kg", rows(60))],
  [
    "qualtrics.csv",
    csv(
      HEADER,
      '"Do you\nown one?",Which?,What kind?,Weight',
      Array(4).fill('"{""ImportId"":""Q""}"').join(),
      rows(60),
    ),
  ],
])("%s reads as it does without an engine", (name, contents) => expectSame(saved(name, contents)));

test("a long .gz file has all its rows", async () => {
  const connection = await connectDuckdb(saved("long.csv.gz", gzipSync(csv(HEADER, rows(60_000)))));
  expect((await (await connection.source()).totals()).rows).toBe(60_000);
});

test("--header-row reaches the engine", () =>
  expectSame(saved("bare.csv", csv(rows(60))), { headerRow: 0, weight: "column 4" }));

test.each([
  ["footer.csv", csv(HEADER, rows(60_000), "", "Source: our own survey of the town,,,"), /lines below its table/],
  ["footer.csv.gz", gzipSync(csv(HEADER, rows(60_000), "Source: our own survey,,,")), /lines below its table/],
  ["cut.csv.gz", gzipSync(csv(HEADER, rows(45_000))).subarray(0, -20), /cannot be read/],
  ["joined.csv", csv(HEADER, ",,,kg", rows(300), HEADER, ",,,kg", rows(30)), /header of several rows/],
  ["ragged.csv", csv(HEADER, rows(45_000), "yes,1", rows(15_000)), /Line: 45002.*Run without `engine`/],
  ["mixed.csv", csv(HEADER, rows(9), `${rows(1)}\r`, rows(9)), /mixes kinds of line end/],
  ["spaces.csv", csv(HEADER, rows(9), "  ", rows(9)), /Line: 11.*Run without `engine`/],
  ["latin.csv", Buffer.from(csv(HEADER, rows(60)).replaceAll("yes", "très"), "latin1"), /is not in UTF-8/],
  ["data.sav", "$FL2", /is not Parquet, CSV or a DuckDB file/],
])("%s is refused, not misread", async (name, contents, message) => {
  await expect(connectDuckdb(saved(name, contents))).rejects.toThrow(message);
});

test("a glob reads files in the order of their names, if their headers agree", async () => {
  saved("parts/b.csv", csv(HEADER, rows(41)));
  saved("parts/a.csv", csv(HEADER, rows(23)));
  const glob = join(scratch, "parts/*.csv");
  await expectSame(glob, {}, await readTable(saved("whole.csv", csv(HEADER, rows(23), rows(41)))));
  saved("parts/c.csv", csv("how,How, kind ,w", rows(20)));
  await expect(connectDuckdb(glob)).rejects.toThrow(/"c.csv" and "a.csv" have different headers/);
  await expect(connectDuckdb(join(scratch, "none/*.csv"))).rejects.toThrow(/No local file matches/);
});

async function labelsIn(glob, files) {
  for (const [name, select] of Object.entries(files)) await maker.run(`COPY (${select}) TO '${saved(name, "")}'`);
  const source = await (await connectDuckdb(join(scratch, glob))).source(settingsOf({}));
  return Object.fromEntries((await source.variables(source.names)).map(({ name, labels }) => [name, labels]));
}

test("Parquet files keep each one's types and columns, in a folder with brackets", async () => {
  const files = {
    "set [1]/a.parquet": "SELECT 1 AS q",
    "set [1]/b.parquet": "SELECT 'x' AS late, unnest([1.5e0, 2.5e0]) AS q",
  };
  expect(await labelsIn("set [1]/*.parquet", files)).toEqual({ q: ["1", "1.5", "2.5"], late: ["x", null] });
});

test("a folder such as wave=1 adds a column, but replaces none", async () => {
  const inWaves = (folder, select) =>
    labelsIn(`${folder}/*/*.parquet`, {
      [`${folder}/wave=1/a.parquet`]: select,
      [`${folder}/wave=2/a.parquet`]: select,
    });
  expect(await inWaves("own", "SELECT 'spring' AS wave")).toEqual({ wave: ["spring"] });
  expect(await inWaves("added", "SELECT 'a' AS q")).toEqual({ q: ["a"], wave: ["1", "2"] });
});

test("Parquet text that is not marked as such is read, other bytes are left out, and a short float stays short", async () => {
  const select = "SELECT encode('café') AS word, '\\xFF'::BLOB AS picture, 0.1::FLOAT AS single";
  expect(await labelsIn("bytes.parquet", { "bytes.parquet": select })).toEqual({ word: ["café"], single: ["0.1"] });
});

test("a bad weight is placed by its row", async () => {
  const connection = await connectDuckdb(saved("weights.csv", csv(HEADER, rows(30), "yes,1,u,-2")));
  await expect(connection.source({ weight: "w" })).rejects.toThrow(
    'At row 31, column "w", the weight "-2" is negative',
  );
});

test("Parquet keeps names that differ in case, lists and zoned times, and names what it leaves out", async () => {
  const { path } =
    await parquetOf(`SELECT {'a': i} AS nested, i % 2 AS "Zow", i % 3 AS "zow_", ['a', 'b'][1:i % 3] AS list,
    TIMESTAMPTZ '2024-05-01 02:00:00+02' + i % 2 * INTERVAL 90 MINUTE AS seen,
    CASE WHEN i % 2 = 0 THEN 'x' END AS box, CASE WHEN i % 3 = 0 THEN 'x' END AS other FROM range(12) t(i)`);
  // DuckDB writes no such names itself.
  const twins = saved("twins.parquet", Buffer.from(readFileSync(path, "latin1").replaceAll("zow_", "zow "), "latin1"));
  const source = await (await connectDuckdb(twins)).source(settingsOf({}));
  expect(source.names).toEqual(["Zow", "zow", "list", "seen", "box", "other"]);
  const [, , list, seen] = await source.variables(source.names);
  expect([list.labels, seen.labels]).toEqual([
    ["a", "a|b", null],
    ["2024-05-01", "2024-05-01T01:30:00.000Z"],
  ]);
  expect(source.notes().map(({ message }) => message)).toEqual([
    expect.stringMatching(/Left out "nested"/),
    expect.stringMatching(/^Read 2 columns as the tick boxes/),
  ]);
});

test("a DuckDB file is read by table or by query, and is not changed", async () => {
  const path = join(scratch, "shop.db");
  await maker.run(`ATTACH '${path}' AS shop; CREATE TABLE shop."a.b" AS SELECT i % 2 AS x, CAST('u' AS ENUM('u', 'v')) AS y FROM range(5) t(i);
    CREATE SCHEMA shop.s; CREATE VIEW shop.s.few AS SELECT 1 AS x; DETACH shop`);
  const before = readFileSync(path);
  const rowCount = async (options) => (await (await (await connectDuckdb(path, options)).source()).totals()).rows;
  expect([
    await rowCount({ from: "a.b" }),
    await rowCount({ from: "S.Few" }),
    await rowCount({ query: 'FROM "a.b" WHERE x = 1' }),
  ]).toEqual([5, 1, 2]);
  await expect(rowCount({})).rejects.toThrow(/holds "a.b" and "s.few". Name one with `from/);
  await expect(rowCount({ query: 'SELECT 1; DROP TABLE "a.b"' })).rejects.toThrow(/one SELECT/);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("no extension is downloaded, and an abort stops a query", async () => {
  const controller = new AbortController();
  const onProgress = (task) => task === "Endless" && controller.abort(new Error("stopped"));
  const database = await openDuckdb(undefined, { signal: controller.signal, onProgress });
  expect(await fetchRows(database, "", "SELECT current_setting('autoinstall_known_extensions')")).toEqual([[false]]);
  await expect(fetchRows(database, "Endless", "SELECT max(hash(i)) FROM range(100000000000000) t(i)")).rejects.toThrow(
    "stopped",
  );
  database.close();
});

test("refinements that keep the same rows share their scans", async () => {
  const { path } = await parquetOf("SELECT i % 2 AS a, i % 3 AS b FROM range(12) t(i)");
  const source = await (await connectDuckdb(path)).source();
  const request = { rows: ["a"], columns: ["b"] };
  const counts = await source.count(request);
  writeFileSync(path, "gone");
  const refined = await source.refine({ order: { a: ["0", "1"] } });
  expect(await refined.count(request)).toEqual(counts);
});

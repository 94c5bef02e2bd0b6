import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bin, chimap, example, folder, refusalOf, resultOf } from "./run.js";

const DUCKDB = ["--engine", "duckdb"];

test("a long table of rows is left out with a note, its chart shows a sample, and it comes when asked for", () => {
  const rows = Array.from({ length: 100_001 }, (_, i) => `${"xyz"[i % 3]},${"pq"[(i % 3) * (i % 5) > 1 ? 1 : 0]}`);
  const cwd = folder({ "long.csv": `a,b\n${rows.join("\n")}\n` });
  const { tables, notes } = resultOf(["mca", "*.csv", ...DUCKDB, "--chart", "individuals", "--out", "rows.vl.json"], {
    cwd,
  });
  expect(tables.individuals).toBeUndefined();
  expect(notes.map(({ code }) => code)).toEqual(expect.arrayContaining(["rows-sampled", "rows-left-out"]));
  expect(readFileSync(join(cwd, "rows.vl.json"), "utf8")).toContain("vega-lite");
  const asked = resultOf(["mca", "long.csv", ...DUCKDB, "--tables", "individuals", "--dims", "1"], { cwd });
  expect(asked.tables.individuals).toHaveLength(100_001);
  expect(refusalOf(["mca", "*.csv", ...DUCKDB, "--out", "long.csv"], { cwd })).toMatch(/one of the inputs/);
});

test("apply --sql prints a query for the named table", () => {
  const cwd = folder();
  chimap(["mca", example("titanic.csv"), "--count", "People", "--save", "model.json"], { cwd });
  const { status, stdout, stderr } = chimap(["apply", "model.json", "--sql", "trino", "--from", 'hive.sales."a.b"'], {
    cwd,
  });
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(/^WITH [^]*\nFROM "hive"."sales"."a.b"\n[^]* AS "dim1"/);
  expect(refusalOf(["apply", "model.json", "--sql", "trino", "--out", "x.csv"], { cwd })).toMatch(/takes no --out/);
});

test.each([
  [["mca", "a.csv", "--server", "http://127.0.0.1:1"], /--server needs --engine trino/],
  [["mca", "a.b.c", "--engine", "trino"], /--server is needed/],
  [["mca", "a.csv", ...DUCKDB, "--append", "b.csv"], /apply --sql/],
  [["mca"], /data file is missing/],
])("%j is refused", (args, message) => expect(refusalOf(args)).toMatch(message));

test("Ctrl-C cancels the query before the command ends", async () => {
  const methods = [];
  const server = createServer((request, response) => {
    methods.push(request.method);
    if (request.method === "GET") command.kill("SIGINT");
    else response.end(JSON.stringify({ id: "q1", nextUri: `${origin}/1` }));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const env = { ...process.env, TRINO_PASSWORD: "", TRINO_TOKEN: "" };
  const command = spawn(process.execPath, [bin, "mca", "a.b.c", "--engine", "trino", "--server", origin], { env });
  expect(await once(command, "exit")).toEqual([null, "SIGINT"]);
  expect(methods).toEqual(["POST", "GET", "DELETE"]);
});

test("an option of a reader is refused where the engine uses no reader", () => {
  const args = ["inspect", ...DUCKDB, "--query", "SELECT 1 AS a", "--delimiter", ";"];
  expect(refusalOf(args)).toMatch(/--delimiter has no effect/);
});

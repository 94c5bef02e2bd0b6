// Run by .ci/run, through tooling/trino/with-cluster.js. The last test leaves the cluster a worker short.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { trinoEngine } from "../src/index.js";
import { runQuery } from "../src/trino/client.js";
import { trino } from "../src/trino/dialect.js";
import { serverOf } from "../src/trino/server.js";
import { LARGE } from "./data.js";
import { maker, parquetOf, through } from "./helpers.js";
import { engineSuite } from "./suite.js";

vi.setConfig({ testTimeout: 900_000, hookTimeout: 900_000 });
for (const name of ["TRINO_USER", "TRINO_PASSWORD", "TRINO_TOKEN"]) vi.stubEnv(name, undefined);
const { server, workers } = JSON.parse(process.env.CHIMAP_TRINO);
const schema = `hive.run${Date.now()}`;

async function run(sql) {
  const records = [];
  for await (const { columns, data = [] } of runQuery(serverOf(server, { TRINO_USER: "set-up" }), {}, "", sql))
    for (const row of data) records.push(Object.fromEntries(columns.map(({ name }, j) => [name, row[j]])));
  return records;
}

async function load({ name, folder, path }) {
  const fields = (await maker.runAndReadAll(`DESCRIBE FROM '${path}'`)).getRowsJS();
  const columns = fields.map(([column, type]) => `"${column}" ${type === "FLOAT" ? "REAL" : type}`);
  await run(`CREATE SCHEMA IF NOT EXISTS ${schema}`);
  await run(
    `CREATE TABLE ${schema}.${name} (${columns}) WITH (format = 'PARQUET', external_location = 'file://${folder}')`,
  );
  return `${schema}.${name}`;
}

const connect = ({ from, select }, context?) =>
  trinoEngine.connect(select ? undefined : from, { server, query: select }, context);

engineSuite({ engine: trinoEngine, dialect: trino, ordered: false, load, connect, run });

describe("the cluster", () => {
  const FILES = 24;
  let from;

  test("both workers count, and each row is counted once", async () => {
    const file = await parquetOf(`SELECT a, b, c FROM (${LARGE})`);
    for (let i = 1; i < FILES; i++) copyFileSync(file.path, join(file.folder, `copy${i}.parquet`));
    from = await load(file);
    const { summary } = await through(await connect({ from }), "mca", { tables: "categories" });
    expect(summary.n).toBe(FILES * 110_000);
    const reading =
      await run(`SELECT DISTINCT node_id FROM system.runtime.tasks JOIN system.runtime.queries USING (query_id)
      WHERE "user" = 'chimap' AND strpos(query, '${file.name}"') > 0 AND physical_input_bytes > 0 ORDER BY 1`);
    expect(reading).toEqual([{ node_id: "worker-1" }, { node_id: "worker-2" }]);
  });

  /** Starts an analysis that would take days, and waits until both workers are reading for it. */
  async function endless(mark, context) {
    // Joined as tables. Unnested beside each row, the numbers can fill a worker's heap before the test is over.
    const numbers = (name) => `(SELECT ${name} FROM UNNEST(sequence(1, 10000)) AS numbers(${name}))`;
    const select = `SELECT a, b FROM ${from} /* ${mark} */ CROSS JOIN ${numbers("m")} CROSS JOIN ${numbers("n")} WHERE (m * n + length(CAST(a AS varchar))) % 7 <> 3`;
    const outcome = through(await connect({ select }, context), "mca").catch((error) => error);
    const ours = `"user" = 'chimap' AND strpos(query, '${mark}') > 0 AND query LIKE 'SELECT count(%'`;
    const working = `SELECT DISTINCT node_id FROM system.runtime.tasks t JOIN system.runtime.queries USING (query_id) WHERE ${ours} AND t.state = 'RUNNING' AND running_splits > 0`;
    await vi.waitFor(async () => expect((await run(working)).length).toBeGreaterThanOrEqual(2), {
      timeout: 600_000,
      interval: 500,
    });
    return { outcome, ours };
  }

  test("an abort cancels the query in the cluster", async () => {
    const controller = new AbortController();
    const { outcome, ours } = await endless("to cancel", { signal: controller.signal });
    controller.abort(new Error("stopped"));
    expect((await outcome).message).toBe("stopped");
    const ends = `SELECT error_code FROM system.runtime.queries WHERE ${ours}`;
    await vi.waitFor(async () => expect(await run(ends)).toEqual([{ error_code: "USER_CANCELED" }]), {
      timeout: 120_000,
      interval: 500,
    });
  });

  test("a worker that is killed during a query ends it with a message, not a result", async () => {
    const { outcome } = await endless("to lose");
    process.kill(workers[1], "SIGKILL");
    expect(await outcome).toMatchObject({
      name: "InputError",
      message: expect.stringMatching(/^Trino stopped query .* No partial count was used/),
    });
  });
});

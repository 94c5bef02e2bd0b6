import { toRecords } from "@chimap/table";
import { expect, test } from "vitest";
import { duckdbEngine } from "../src/index.js";
import { draw } from "./data.js";
import { analysisNamed, connectDuckdb, inMemory, maker, parquetOf, through } from "./helpers.js";

/** Two classes, in more rows than the search's sample holds. */
const answer = (salt) => `CASE WHEN ${draw(salt, 100)} < 20 + 55 * CAST(i % 3 = 0 AS INTEGER) THEN 'yes' ELSE 'no' END`;
const { path, table } = await parquetOf(`SELECT i AS id, ${answer("a")} AS a, ${answer("b")} AS b, ${answer("c")} AS c,
  CASE WHEN i % 7 > 0 THEN ${answer("d")} END AS d, ${draw("x", 5000)} / 100 + 20 * (i % 3) AS x, 1 + i % 4 AS w
  FROM range(12000) t(i)`);
const options = { id: "id", vars: "a,b,c,d", k: 2, judge: false, tables: "clusters" };

test("latent classes finish on every row inside the engine", async () => {
  const weighted = { ...options, weight: "w" };
  const found = (await through(await connectDuckdb(path), "lca", weighted)).summary;
  const expected = (await inMemory(table, "lca", weighted)).summary;
  expect(found.logLikelihood).toBeCloseTo(expected.logLikelihood, 2);
  expect(found.entropy).toBeCloseTo(expected.entropy, 2);
});

test.each([
  ["lca", {}],
  ["kmodes", { numeric: "x" }],
  ["hcpc", { variableWeight: "a=2" }],
])("the query of a %s scorecard gives what apply gives", async (name, more) => {
  const { model } = await inMemory(table, name, { ...options, ...more, where: "w=1" });
  await maker.run(`CREATE OR REPLACE VIEW people AS FROM '${path}'`);
  const sql = await duckdbEngine.writeQuery(analysisNamed(name).scoring(model), { from: "people", unseen: "error" });
  const found = (await maker.runAndReadAll(`FROM (${sql}) ORDER BY id`)).getRowObjectsJS();
  const applied = toRecords((await inMemory(table, "apply", { model })).tables.individuals);
  expect(applied).toHaveLength(3000);
  const essence = ({ cluster, probability }) => [cluster, probability?.toFixed(9)];
  expect(found.map(essence)).toEqual(applied.map(essence));
});

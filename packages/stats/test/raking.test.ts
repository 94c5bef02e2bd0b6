// The expected weights are from rake() and calibrate() of R's survey package, by tooling/oracle/design.R.
import { createHost } from "@chimap/plugin";
import { expect, test } from "vitest";
import { rakingPreparer, statsPlugin, weight } from "../src/index.js";
import { clustered, codesOf, expectNear, field, fromR, run } from "./support.js";

const expected = fromR("raking");
const sex = { f: 0.6, m: 0.4 };
const age = { "18-34": 20, "35-54": 30, "55+": 50 };
const cells = { "f*18-34": 0.1, "m*18-34": 0.1, "f*35-54": 0.2, "m*35-54": 0.15, "f*55+": 0.25, "M * 55+": 0.2 };

test.each([
  ["based", { targets: { sex, age }, weight: "w" }],
  ["interlocked", { targets: { "sex * age": cells, before: { no: 3000, yes: 7000 } } }],
  ["missing", { targets: { sex, rating: { Poor: 0.1, Fair: 0.2, Good: 0.3, Excellent: 0.4 } } }],
  ["trimmed", { targets: { sex, age }, weight: "w", trim: "0.5,2" }],
])("the weights equal R's: %s", (name, options) => {
  const { summary, tables } = weight(clustered, options);
  expectNear([...tables.individuals.columns.weight], expected[name], 1e-8);
  expectNear(field(tables.margins, "after"), field(tables.margins, "target"));
  expectNear([summary.minWeight, summary.maxWeight], [Math.min(...expected[name]), Math.max(...expected[name])], 1e-8);
  expectNear(summary.effectiveSize, summary.n ** 2 / expected[name].reduce((total, w) => total + w * w, 0), 1e-8);
});

test("any analysis takes targets, and a subgroup keeps the whole sample's weights", async () => {
  const chisq = createHost([{ ...statsPlugin, preparers: [rakingPreparer] }]).analyses.find(
    ({ name }) => name === "chisq",
  );
  const options = { rows: "age", columns: "before", where: "sex=f", strata: "stratum", psu: "psu" };
  const raked = await run(chisq, clustered, { ...options, targets: { sex, age }, weight: "w" });
  const given = await run(chisq, { ...clustered, w: expected.based }, { ...options, weight: "w" });
  expectNear(raked.summary.pValue, given.summary.pValue, 1e-7);
  expect(codesOf(raked)).toEqual(expect.arrayContaining(["raked", "raked-before-where"]));
});

test("an answer with a blank share, or a rare one with none, keeps its share", () => {
  const data = { sex: ["f", "m", "m", "x"], n: [30, 40, 28, 2] };
  for (const shares of [sex, { ...sex, x: null }]) {
    const result = weight(data, { count: "n", targets: { sex: shares } });
    expectNear([...result.tables.individuals.columns.weight], [58.8 / 30, 39.2 / 68, 39.2 / 68, 1]);
    expect(codesOf(result)).toEqual(["no-target"]);
  }
});

test.each([
  [{ sx: sex }, /no column "sx".*"sex"/],
  [{ sex: { female: 0.5, m: 0.5 } }, /for "sex": there is no label "female"/],
  [{ sex: { f: 0.5, m: 0.4 } }, /"sex" sum to 0.9/],
  [{ sex: { f: -1, m: 2 } }, /"f" in "sex" is "-1"/],
  [{ sex: { f: 1, m: 0 } }, /"m" in "sex" has a target of 0/],
  [{ age: { "18-34": 0.5, "35-54": 0.5 } }, /have no target: "55\+"/],
  [{ "sex*age": sex }, /one answer for each/],
  [{ sex, "sex*age": cells }, /No weights meet all the targets/],
  [[{ name: "sex" }], /needs the columns/],
])("targets %j are refused by name", (targets, message) => {
  expect(() => weight(clustered, { targets })).toThrow(message);
});

test("limits that are too tight are refused", () => {
  expect(() => weight(clustered, { targets: { age }, trim: "0.9,1.1" })).toThrow(/within the limits.*"age"/);
  expect(() => weight(clustered, { targets: { age }, trim: "2,3" })).toThrow("under 1");
});

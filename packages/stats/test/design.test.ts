// The expected values are from R's survey package, by tooling/oracle/design.R.
import { tableSource } from "@chimap/plugin";
import { effectiveSizeOf, runSync } from "@chimap/source";
import { toTable } from "@chimap/table";
import { expect, test } from "vitest";
import { chisqAnalysis, intervalReach, normalQuantile, profile, screen } from "../src/index.js";
import { clustered, DESIGN, expectNear, fromR, rowsOf, run } from "./support.js";

const expected = fromR("design");
const rows = rowsOf(clustered);
const SIDES = { rows: "age", columns: "before" };

test.each([
  ["whole", rows, DESIGN],
  ["missing", rows, { ...DESIGN, rows: "rating", columns: "age" }],
  ["strata", rows, { weight: "w", strata: "stratum" }],
  ["clusters", rows, { psu: "psu" }],
  ["subgroup", rows, { ...DESIGN, where: ["sex=f", "psu!=4"] }],
  ["lonely", rows.filter(({ stratum, psu }) => stratum !== "a" || psu !== 2), DESIGN],
  ["emptyCell", rows.filter(({ age, rating }) => age !== "55+" || rating !== "Poor"), { ...DESIGN, columns: "rating" }],
])("the Rao-Scott test equals svychisq: %s", async (name, data, options) => {
  const { summary } = await run(chisqAnalysis, data, { ...SIDES, ...options, test: "rao-scott" });
  for (const [field, value] of Object.entries(expected[name])) expectNear(summary[field], value, 1e-8);
});

test("the design reaches residuals, v-tests, screens and the odds ratio", async () => {
  const { pValue } = expected.oldAndYes;
  const { tables } = await run(chisqAnalysis, rows, { ...SIDES, ...DESIGN });
  expectNear(Math.abs(tables.cells.at(-1).adjustedResidual), -normalQuantile(pValue / 2), 1e-8);
  const { categories } = profile(rows, { by: "age", vars: "before", ...DESIGN }).tables;
  expectNear(categories.find(({ group }) => group === "55+").pValue, pValue, 1e-8);
  expectNear(screen(rows, { vars: "age,before", ...DESIGN }).tables.pairs[0].pValue, expected.whole.pValue, 1e-8);
  const { summary } = await run(chisqAnalysis, rows, { rows: "sex", columns: "before", ...DESIGN });
  expectNear([summary.oddsRatio, summary.oddsRatioLow, summary.oddsRatioHigh], expected.odds, 1e-7);
});

test("the effective size follows from the variances of the shares", () => {
  const source = tableSource(toTable(rows), DESIGN);
  expectNear(runSync(effectiveSizeOf(source, source.variables(["sex", "before"]))), expected.effectiveSize, 1e-8);
});

test("neither the scale of the weights, the order of the rows nor a count changes a test", async () => {
  const pValue = async (data, options = {}) =>
    (await run(chisqAnalysis, data, { ...SIDES, ...DESIGN, ...options })).summary.pValue;
  expectNear(await pValue(rows.map((row) => ({ ...row, w: row.w * 1e6 })).reverse()), expected.whole.pValue, 1e-8);
  for (const psu of ["psu", undefined])
    expectNear(
      await pValue(
        rows.map((row) => ({ ...row, n: 2 })),
        { count: "n", psu },
      ),
      await pValue([...rows, ...rows], { psu }),
    );
});

test("a design that cannot give a variance is refused, and a lonely cluster is noted", async () => {
  const chisq = (data, options) => run(chisqAnalysis, data, { ...SIDES, ...options });
  await expect(chisq(rows, { strata: "rating" })).rejects.toThrow(/"rating" is blank in some rows/);
  await expect(chisq(rows, { strata: "psu", psu: "psu" })).rejects.toThrow("No stratum has a second cluster");
  await expect(chisq(rows, { ...DESIGN, test: "fisher" })).rejects.toThrow("not valid");
  const { notes } = await chisq(
    rows.filter(({ stratum, psu }) => stratum !== "a" || psu !== 2),
    DESIGN,
  );
  expect(notes[0].params).toMatchObject({ draws: 19, df: 13, lonely: 1 });
});

test("intervals reach as far as R's qt(0.975, df)", () => {
  expectNear([1, 2, 14, 1e6].map(intervalReach), [12.7062047362, 4.30265272975, 2.14478668792, 1.95996635682]);
});

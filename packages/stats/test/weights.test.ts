import { expect, test } from "vitest";
import { chisq, compareShares, profile, screen } from "../src/index.js";
import { codesOf, credit, expectNear, field, fromR, recordsOf, repeated } from "./support.js";

const r = fromR("weighted");
const weight = "amount";

test.each(r.tests)("$rows by $columns ($emptyCells empty cells) is survey's svychisq", ({ rows, columns, ...want }) => {
  const { summary } = chisq(credit, { rows, columns, weight, test: "rao-scott" });
  expect(summary.n).toBe(1000);
  for (const name of ["statistic", "numeratorDf", "denominatorDf", "pValue"]) expectNear(summary[name], want[name]);
});

test("the odds ratio's interval is that of survey's svyglm", () => {
  const { summary } = chisq(credit, { rows: "telephone", columns: "risk", weight });
  expectNear([summary.oddsRatio, summary.oddsRatioLow, summary.oddsRatioHigh], r.odds, 1e-7);
});

test("a cell's residual and its profile come from svychisq on that cell against the rest", () => {
  const { cells } = chisq(credit, { rows: "housing", columns: "risk", weight }).tables;
  const cell = cells.find(({ row, column }) => row === "own" && column === "bad");
  expectNear(cell.adjustedResidual, -Math.sqrt(r.ownersBad.f));
  const { categories } = profile(credit, { by: "risk", vars: "housing", weight }).tables;
  const record = categories.find(({ group, label }) => group === "bad" && label === "own");
  expectNear(record.pValue, r.ownersBad.pValue);
  expect(record.count).toBe(186);
  expect(record.vtest).toBeLessThan(0);
});

test("multiplying the weights changes no number", () => {
  const numbers = (factor) => {
    const rows = credit.map((row) => ({ ...row, amount: row.amount * factor }));
    const [one, many, groups] = [
      chisq(rows, { rows: "telephone", columns: "risk", weight }),
      screen(rows, { vars: "housing,job,risk,purpose", weight }),
      profile(rows, { by: "housing", vars: "job,savings", weight }),
    ];
    return [one, many, groups]
      .flatMap(({ summary, tables }) => [summary, ...Object.values(tables).flat()])
      .flatMap(Object.values)
      .filter((value) => typeof value === "number" || value === null);
  };
  for (const factor of [1e-7, 12345.678]) expectNear(numbers(factor), numbers(1));
});

test("a count beside a weight is the same as repeating the row", () => {
  const records = recordsOf([
    [20, 30, 12],
    [35, 15, 9],
  ]).map((record, k) => ({ ...record, w: 1 + (k % 4) }));
  const options = { rows: "a", columns: "b", weight: "w" };
  expectNear(
    chisq(records, { ...options, count: "n" }).summary.pValue,
    chisq(repeated(records), options).summary.pValue,
  );
});

test("a sparse weighted table is not testable, and says the way out", () => {
  const result = chisq(credit, { rows: "purpose", columns: "job", weight });
  expect(result.summary).toMatchObject({ test: null, pValue: null });
  expect(result.notes[0].message).toMatch(/effective sample size.*`lump`/);
  expect(codesOf(result)).toEqual(["not-testable"]);
  expect(compareShares([2, 50, 1, 60], { cases: [2, 50, 1, 60], squares: [2, 50, 1, 60] }).pValue).toBeNull();
});

test.each(["pearson", "yates", "g", "fisher"])("the %s test is refused under weights", (test) => {
  expect(() => chisq(credit, { rows: "housing", columns: "risk", weight, test })).toThrow(
    "not valid with sampling weights",
  );
  expect(() => screen(credit, { weight, test })).toThrow("not valid with sampling weights");
});

test.each([2, 4])(
  "a question against its copy, with %d answers, has a design effect near 1 under equal weights",
  (size) => {
    const rows = Array.from({ length: 400 }, (_, i) => ({ a: i % size, b: i % size, w: 3 }));
    const { summary } = chisq(rows, { rows: "a", columns: "b", weight: "w" });
    expectNear(summary.designEffect, 400 / 399);
    expect(summary.pValue).toBeLessThan(1e-50);
  },
);

test("one light case alone in its cell does not get a huge residual", () => {
  const rows = repeated(
    recordsOf([
      [100, 100],
      [0, 4],
    ]),
  ).map((row) => ({ ...row, w: 1 }));
  const { cells } = chisq([...rows, { a: "a1", b: "b0", w: 0.001 }], { rows: "a", columns: "b", weight: "w" }).tables;
  expect(Math.max(...field(cells, "adjustedResidual"))).toBeLessThan(2.1);
});

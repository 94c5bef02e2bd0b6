import { ca } from "@chimap/core";
import { conformanceChecks } from "@chimap/plugin/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readExample } from "../../../tooling/config/examples.js";
import plugin, { logRatio } from "../src/index.js";
import expected from "./expected/log-ratio.json";

const hairEye = readExample("hair-eye.csv");
const credit = readExample("credit.csv");
const crossed = { rows: "housing", columns: "purpose" };

describe("conformance", () => {
  for (const { name, run } of conformanceChecks(plugin)) test(name, run);
});

// From tooling/oracle/log-ratio.R: base R's svd, and the total variance from every odds ratio.
test.each([
  ["hairEye", hairEye, {}],
  ["equalMasses", hairEye, { masses: "equal" }],
  ["zeros", credit, crossed],
  ["weighted", credit, { ...crossed, weight: "age" }],
])("agrees with R: %s", (name, data, options) => {
  const r = expected[name];
  const { summary, tables } = logRatio(data, options);
  expect(summary.totalInertia).toBeCloseTo(r.totalInertia, 11);
  expect(tables.dimensions.map(({ eigenvalue }) => eigenvalue)).toEqual(
    r.eigenvalues.map((v) => expect.closeTo(v, 11)),
  );
  r.eigenvalues.forEach((_, k) => {
    const first = tables.columns.find(({ label }) => label === r.columnLabels[0]);
    const sign = Math.sign(first[`dim${k + 1}`] * r.columns[0][k]);
    for (const side of ["row", "column"]) {
      expect(tables[`${side}s`]).toHaveLength(r[`${side}Labels`].length);
      for (const point of tables[`${side}s`]) {
        const i = r[`${side}Labels`].indexOf(point.label);
        const squaredDistance = r[`${side}s`][i].reduce((total, value) => total + value ** 2, 0);
        expect(point[`dim${k + 1}`]).toBeCloseTo(sign * r[`${side}s`][i][k], 9);
        expect(point[`contribDim${k + 1}`]).toBeCloseTo(r[`${side}Contributions`][i][k], 9);
        expect(point[`cos2Dim${k + 1}`]).toBeCloseTo(r[`${side}s`][i][k] ** 2 / squaredDistance, 9);
      }
    }
  });
});

test("the column that contributes most is positive, unless the axis is flipped", () => {
  const leading = (options) =>
    logRatio(hairEye, options).tables.columns.sort((a, b) => b.contribDim1 - a.contribDim1)[0];
  expect(leading().dim1).toBeGreaterThan(0);
  expect(leading({ flip: [1] }).dim1).toBe(-leading().dim1);
});

test("with equal masses, rescaling a row changes nothing", () => {
  const row = fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 2, maxLength: 6 }), fc.integer({ min: 2, max: 99 }), (counts, factor) => {
      const options = { masses: "equal", totals: "keep" };
      const scaled = counts.map((cells, i) => cells.map((cell) => (i ? cell : cell * factor)));
      const [a, b] = [counts, scaled].map((table) => logRatio(table, options).tables.rows);
      a.forEach(({ inertia }, i) => expect(b[i].inertia).toBeCloseTo(inertia, 10));
    }),
  );
});

test("near independence it meets CA, and at independence it has no axes", () => {
  const table = (nudge) => [
    [1000 + nudge, 2000, 3000],
    [2000, 4000 + nudge, 6000],
    [5000, 10000, 15000],
  ];
  expect(logRatio(table(3)).summary.totalInertia / ca(table(3)).summary.totalInertia).toBeCloseTo(1, 2);
  expect(logRatio(table(0)).summary).toMatchObject({ dims: 0, totalInertia: 0 });
});

describe("zero cells", () => {
  const withFirstRow = (...cells) => [cells, [4, 9, 2], [7, 3, 8]];

  test("counts get half a case, with a note; a table with no zero gets nothing", () => {
    const { summary, notes } = logRatio(withFirstRow(0, 5, 6));
    expect(summary).toMatchObject({ zeroCells: 1, pseudocount: 0.5 });
    expect(notes[0].message).toMatch(/Added 0.5 to every cell. 1 cell is zero/);
    expect(logRatio(withFirstRow(1, 5, 6))).toMatchObject({ summary: { pseudocount: 0 }, notes: [] });
  });

  test("a row of zeros is left out, and adds nothing to the others", () => {
    expect(logRatio(withFirstRow(0, 0, 0)).summary).toMatchObject({ zeroCells: 0, pseudocount: 0 });
  });

  test.each([
    [withFirstRow(0, 5.5, 6), {}, /row "1", column "1".*not counts.*`pseudocount`/],
    [withFirstRow(0, 0, 6), {}, /over 20%.*`pseudocount`/],
    [withFirstRow(5, 0, 6), { pseudocount: 0 }, /column "2".*adds nothing/],
  ])("other zeros are refused until an amount is given: %j", (table, options, message) => {
    expect(() => logRatio(table, options)).toThrow(message);
    expect(logRatio(table, { pseudocount: 0.1 }).summary.pseudocount).toBe(0.1);
  });
});

test("can be stopped from its progress", () => {
  const controller = new AbortController();
  const control = { signal: controller.signal, onProgress: () => controller.abort(new Error("Stopped")) };
  expect(() => logRatio({ men: { no: 20, yes: 30 }, women: { no: 35, yes: 15 } }, control)).toThrow("Stopped");
});

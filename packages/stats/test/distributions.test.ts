import { createRandom } from "@chimap/numeric";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawerFor } from "../src/distributions/hypergeometric-draws.js";
import { adjustPValues, chiSquareTail, fTail, normalQuantile, normalTail } from "../src/index.js";
import { expectNear, fromR } from "./support.js";

const r = fromR("distributions");

test("the chi-square tail is R's pchisq, down to 1e-299 and up to a million degrees of freedom", () => {
  for (const { x, df, p } of r.chiSquare) expectNear(chiSquareTail(x, df), p, 1e-10);
  expect([chiSquareTail(0, 3), chiSquareTail(Infinity, 3), chiSquareTail(1e300, 3)]).toEqual([1, 0, 0]);
});

test("the F tail is R's pf, and tends to the chi-square's", () => {
  for (const { f, df1, df2, p } of r.f) expectNear(fTail(f, df1, df2), p);
  for (const df2 of [1e9, 1e11, 1e15]) expectNear(fTail(3, 4, df2), chiSquareTail(12, 4), 1e-5);
});

test("the normal quantile is R's qnorm, and the tail undoes it", () => {
  for (const { p, z } of r.normal) {
    expectNear(normalQuantile(p), z);
    expectNear(normalTail(-z), p);
  }
  expect([normalQuantile(0), normalQuantile(1)]).toEqual([-Infinity, Infinity]);
});

test.each(["bh", "holm", "bonferroni"])("%s is R's p.adjust, which does not count missing p-values", (method) => {
  expectNear(adjustPValues(r.p, method), r.adjusted[method]);
});

test("adjustment never lowers a p-value, and the methods keep their order", () => {
  fc.assert(
    fc.property(fc.array(fc.double({ min: 0, max: 1, noNaN: true })), (ps) => {
      const ladder = ["none", "bh", "holm", "bonferroni"].map((method) => adjustPValues(ps, method));
      return ladder.slice(1).every((values, k) => values.every((p, i) => p <= 1 && p >= ladder[k][i] * (1 - 1e-15)));
    }),
  );
});

test.each([
  [7, 12, 30],
  [450, 450, 900],
  [880, 870, 900],
  [1990, 1500, 2000],
  [3, 4e9, 1e10],
  [3e8, 4e9, 1e10],
])("random cells have the hypergeometric mean and variance (%d, %d, %d)", (row, column, n) => {
  const random = createRandom(1);
  const mean = (row * column) / n;
  const variance = (mean * (n - row) * (n - column)) / (n * (n - 1));
  const z = Array.from({ length: 20_000 }, () => (drawerFor(n)(row, column, n, random) - mean) / variance ** 0.5);
  // Four standard errors.
  expect(Math.abs(z.reduce((a, b) => a + b) / z.length)).toBeLessThan(0.03);
  expect(Math.abs(z.reduce((a, b) => a + b * b, 0) / z.length - 1)).toBeLessThan(0.04);
});

test("both ways of drawing a cell give the same one for the same random number, however lopsided the table", () => {
  const tables = fc.oneof(fc.integer({ min: 2, max: 900 }), fc.constant(900)).chain((n) => {
    const margin = fc.integer({ min: 1, max: n - 1 });
    return fc.tuple(margin, margin, fc.constant(n), fc.nat());
  });
  fc.assert(
    fc.property(tables, ([row, column, n, seed]) => {
      const [few, many] = [n, 1e6].map((cases) => drawerFor(cases)(row, column, n, createRandom(seed)));
      expect(few).toBe(many);
    }),
    { numRuns: 2000, seed: 1 },
  );
});

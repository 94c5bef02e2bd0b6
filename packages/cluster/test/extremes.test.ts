import { InputError, range } from "@chimap/table";
import fc from "fast-check";
import { expect, test } from "vitest";
import { extremeRecords, nonFinite } from "../../../tooling/config/extremes.js";
import { hcpc, kmodes } from "../src/index.js";
import { clustersOf, credit } from "./data.js";

const rowsOf = (counts) => Object.entries(counts).map(([[a, b, c], n]) => ({ a, b, c, n }));

test.each([
  ["kmodes", (rows, options) => kmodes(rows, { swaps: 10, ...options })],
  ["k-prototypes", (rows, options) => kmodes(rows, { swaps: 2, judge: false, variableWeight: "a=2", ...options })],
  ["hcpc", hcpc],
])("%s gives finite figures for counts and weights of any size", (_, run) => {
  let fitted = 0;
  const check = ({ rows, weighting }, k) => {
    let result;
    try {
      result = run(rows, { vars: "a,b,c", sup: "y", k, ...weighting });
    } catch (error) {
      if (error instanceof InputError) return;
      throw error;
    }
    fitted++;
    expect(nonFinite(result)).toEqual([]);
    expect(Math.abs(result.summary.silhouette)).toBeLessThanOrEqual(1 + 1e-9);
    for (const { share } of result.tables.clusters) expect(share).toBeGreaterThan(0);
  };
  fc.assert(fc.property(extremeRecords, fc.constantFrom(2, 3, 4, "2:3"), check), { numRuns: 35 });
  expect(fitted).toBeGreaterThan(15);
});

test("k-modes explains a cost that is lost in the rounding of the total", () => {
  // One mode misses three answers of the second row and two of the third. Two modes miss one answer.
  const rows = rowsOf({ aaa: 1e9, bbb: 2e-9, bba: 1e-9 });
  expect(kmodes(rows, { count: "n", k: 2 }).summary.explained).toBeCloseTo(1 - 1 / 8, 12);
});

test("counts that are all tiny keep their proportions", () => {
  const vars = "checking,history,savings,employed,property,housing";
  const run = (scale) =>
    hcpc(
      credit.slice(0, 80).map((row, i) => ({ ...row, n: scale * 2 ** (i % 5) })),
      { vars, count: "n", k: 4, judge: false },
    );
  expect(clustersOf(run(1e-9))).toEqual(clustersOf(run(1)));
});

test.each([["two patterns", { aaa: 1e6, bbb: 1e6, abc: 3, cca: 3, bca: 3 }]])(
  "hcpc compares values of k when its resamples hold only %s",
  (_, counts) => {
    const { candidates } = hcpc(rowsOf(counts), { count: "n", k: "2:4" }).tables;
    expect(candidates.map(({ k }) => k)).toEqual(range(3).map((i) => i + 2));
    expect(nonFinite(candidates)).toEqual([]);
  },
);

import { tableSource } from "@chimap/plugin";
import { runSync } from "@chimap/source";
import { range, toRecords, toTable } from "@chimap/table";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawSample } from "../src/data/sample.js";
import { kmodes } from "../src/index.js";
import { modeSilhouette } from "../src/kmodes/silhouette.js";
import { partitionBy } from "../src/kmodes/partition.js";
import { clustersOf, codesOf, credit, planted, purity } from "./data.js";
import expected from "./expected/cluster.json";

const tiny = fc.integer({ min: 1, max: 5 }).chain((width) =>
  fc.array(fc.array(fc.constantFrom("a", "b", "c", null), { minLength: width, maxLength: width }), {
    minLength: 4,
    maxLength: 8,
  }),
);
const asRecords = (rows) => rows.map((row) => Object.fromEntries(row.map((answer, q) => [`q${q}`, answer])));
const distinct = (rows) => new Set(rows.map(String)).size;

function costOf(rows, clusters) {
  let cost = 0;
  for (const cluster of new Set(clusters)) {
    const own = rows.filter((_, i) => clusters[i] === cluster);
    for (const q of rows[0].keys())
      cost += own.length - Math.max(...own.map((row) => own.filter((other) => other[q] === row[q]).length));
  }
  return cost;
}

function leastCost(rows, k, clusters = [0]) {
  if (clusters.length === rows.length) return costOf(rows, clusters);
  const open = Math.min(k, Math.max(...clusters) + 2);
  return Math.min(...range(open).map((c) => leastCost(rows, k, [...clusters, c])));
}

test("the default reaches the optimum that brute force finds", () => {
  fc.assert(
    fc.property(tiny, fc.integer({ min: 2, max: 3 }), (rows, k) => {
      fc.pre(distinct(rows) >= k);
      expect(kmodes(asRecords(rows), { vars: "*", k, tables: [], minAnswered: 0, judge: false }).summary.cost).toBe(
        leastCost(rows, k),
      );
    }),
    { numRuns: 100 },
  );
});

test("from any start: no empty cluster, sizes in order, true modes, and ties go to the lower number", () => {
  const init = fc.constantFrom("spare", "cao", "huang", "random");
  fc.assert(
    fc.property(tiny, fc.integer({ min: 2, max: 6 }), init, (rows, k, init) => {
      fc.pre(distinct(rows) >= k);
      const result = kmodes(asRecords(rows), { vars: "*", k, init, starts: 1, minAnswered: 0, judge: false });
      const clusters = clustersOf(result);
      const sizes = range(k).map((c) => clusters.filter((cluster) => cluster === c + 1).length);
      expect(result.tables.clusters.map(({ size }) => size)).toEqual(sizes.toSorted((a, b) => b - a));
      expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
      expect(sizes).not.toContain(0);
      expect(result.summary.cost).toBe(costOf(rows, clusters));
      const modes = range(k).map((c) => result.tables.modes.filter(({ cluster }) => cluster === c + 1));
      for (const [i, row] of rows.entries()) {
        const distances = modes.map((mode) => mode.filter(({ label }, q) => label !== row[q]).length);
        expect(clusters[i]).toBe(1 + distances.indexOf(Math.min(...distances)));
      }
    }),
    { numRuns: 200 },
  );
});

test("the swap search beats many starts, which beat one", () => {
  const cost = (options) => kmodes(credit, { k: 6, tables: [], judge: false, ...options }).summary.cost;
  const [one, many] = [cost({ init: "cao", starts: 1 }), cost({ init: "cao", starts: 50 })];
  expect(many).toBeLessThan(one);
  expect(cost({})).toBeLessThan(many);
});

test("the silhouette is that of R's cluster::silhouette on Gower distances", () => {
  const source = tableSource(toTable(credit.slice(0, 300)));
  const { patterns, patternOf } = runSync(drawSample(source, source.variables(expected.vars), 1, 2));
  const { cells, width } = patterns;
  const modes = range(3).map((row) => cells.subarray(patternOf[row] * width, (patternOf[row] + 1) * width));
  expect(modeSilhouette(partitionBy(patterns, modes))).toBeCloseTo(expected.modeSilhouette, 10);
});

test("wide data, whose matches need more than a byte, is counted right", () => {
  const { data, truth } = planted({ rows: 70, groups: 3, width: 300, loyalty: 0.9 });
  const result = kmodes(data, { k: 3, swaps: 20, judge: false });
  expect(purity(clustersOf(result), truth)).toBe(1);
  expect(result.summary.cost).toBe(costOf(data.map(Object.values), truth));
});

test("starts from given rows or modes, even two that are the same", () => {
  const rows = asRecords(["aa", "aa", "ab", "bb", "bb", "ba"].map((row) => [...row]));
  const modes = (options) =>
    kmodes(rows, { starts: 1, ...options })
      .tables.modes.map(({ label }) => label)
      .join("");
  expect(modes({ startRows: [3, 6] })).not.toBe(modes({ startRows: [1, 4] }));
  expect(modes({ startRows: [1, 4] })).toBe("aabb");
  expect(modes({ startModes: { q0: ["b", "a"], q1: ["b", "a"] } })).toBe("bbaa");
  expect(kmodes(rows, { startRows: [1, 2], starts: 1 }).tables.clusters).toHaveLength(2);
  expect(() => modes({ startRows: [1, 9] })).toThrow(/"9"/);
  expect(() => modes({ startRows: [1, 4], k: 3 })).toThrow(/gives 2 for `k: 3`/);
  expect(() => modes({ startModes: { q0: ["a", "z"], q1: ["a", "b"] } })).toThrow(/"z"/);
  expect(() => modes({ startModes: { q0: ["a", "b"] } })).toThrow(/"q1"/);
});

test("refuses a k that cannot be met or read", () => {
  const rows = asRecords(["ab", "ab", "ba", "bb"].map((row) => [...row]));
  expect(() => kmodes(rows, { k: 4 })).toThrow(/only 3 distinct rows/);
  for (const k of [0, 1, 2.5, "5:3", "many", 201, "2:100"]) expect(() => kmodes(rows, { k })).toThrow(/`k`/);
});

test("finds a distinct row that the sample missed", () => {
  const a = range(40_000).map((i) => (i === 7 ? "rare" : `x${i % 2}`));
  for (const seed of [1, 2])
    expect(kmodes({ a }, { k: 3, seed, tables: ["clusters"] }).tables.clusters[2].size).toBe(1);
});

test("clusters of those who skipped questions are called so, and --missing drop leaves those rows out", () => {
  const { data } = planted({ rows: 200, groups: 2 });
  const rows = data.map((row, i) => (i % 3 ? row : { q0: row.q0 }));
  const result = kmodes(rows, { k: "3:3" });
  expect(codesOf(result)).toContain("clusters-from-missing");
  expect(result.summary.strength).toBe("weak");
  const complete = kmodes(rows, { k: 2, missing: "drop", swaps: 10 });
  expect(toRecords(complete.tables.individuals).every(({ row }) => (row - 1) % 3)).toBe(true);
  expect(codesOf(complete)).not.toContain("clusters-from-missing");
});

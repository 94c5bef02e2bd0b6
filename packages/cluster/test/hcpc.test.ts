import { createRandom } from "@chimap/numeric";
import { range, toRecords } from "@chimap/table";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readExample } from "../../../tooling/config/examples.js";
import { withinInertia } from "../src/data/points.js";
import { cutPoints, growTree } from "../src/hcpc/tree.js";
import { assign, hcpc } from "../src/index.js";
import { canonical, clustersOf, codesOf, credit, purity } from "./data.js";
// From tooling/oracle/cluster.R.
import expected from "./expected/cluster.json";

const rows = credit.slice(0, 300);
const { vars } = expected;
const closeTo = (values) => values.map((value) => expect.closeTo(value, 9));
const heightsOf = ({ tables }, count) =>
  tables.tree
    .map(({ height }) => height)
    .sort((a, b) => b - a)
    .slice(0, count);

test("the cut, its heights, silhouette and v-tests are those of FactoMineR's HCPC and catdes", () => {
  const result = hcpc(rows, { vars, sup: "risk", k: 4, consolidate: false });
  const clusters = clustersOf(result);
  expect(canonical(clusters)).toEqual(canonical(expected.cut));
  expect(heightsOf(result, 10)).toEqual(closeTo(expected.heights));
  expect(result.summary.silhouette).toBeCloseTo(expected.silhouette, 9);
  const bad = result.tables.profiles.filter(({ variable, label }) => variable === "risk" && label === "bad");
  const inROrder = range(4).map((c) => bad[clusters[expected.cut.indexOf(c + 1)] - 1].vtest);
  expect(inROrder).toEqual(closeTo(expected.badRiskVtests));

  const tips = result.tables.tree.filter(({ height }) => height === 0);
  expect(tips).toHaveLength(40);
  for (const { cluster, share } of result.tables.clusters)
    expect(tips.reduce((total, tip) => total + (tip.cluster === cluster ? tip.share : 0), 0)).toBeCloseTo(share, 9);
});

test("says for how many rows the nearest centre is not the cut's", () => {
  const result = hcpc(rows, { vars, k: 4, consolidate: false });
  const applied = assign(result.model, rows);
  const fitted = clustersOf(result);
  const strays = clustersOf(applied).filter((cluster, i) => cluster !== fitted[i]).length;
  expect(result.notes.find(({ code }) => code === "not-nearest-centre").message).toContain(` ${strays} rows`);
  expect(codesOf(applied)).toContain("not-nearest-centre");
});

test("consolidation gives what R's kmeans gives from the same cut", () => {
  const result = hcpc(rows, { vars, k: 4 });
  expect(canonical(clustersOf(result))).toEqual(canonical(expected.consolidated));
  expect(result.summary.cost).toBeCloseTo(expected.within, 9);
});

test("weights give the tree of R's hclust with members", () => {
  const weighted = rows.map((row, i) => ({ ...row, w: 1 + ((i + 1) % 4) }));
  const result = hcpc(weighted, { vars, weight: "w", k: 5, consolidate: false });
  expect(canonical(clustersOf(result))).toEqual(canonical(expected.weighted.cut));
  expect(heightsOf(result, 10)).toEqual(closeTo(expected.weighted.heights));
});

test("clusters the rows of a CA as R's hclust does, from records or a ready crosstab with totals", () => {
  const { labels, cut, heights } = expected.rows;
  const count = (purpose, years) =>
    rows.filter((row) => (purpose === "Total" || row.purpose === purpose) && row.employed === years).length;
  const years = [...new Set(rows.map(({ employed }) => employed))];
  const table = ["Total", ...labels].map((label) => ({
    label,
    ...Object.fromEntries(years.map((y) => [y, count(label, y)])),
  }));
  const crossed = hcpc(rows, { rows: "purpose", columns: "employed", k: 3, consolidate: false });
  const ready = hcpc(table, { layout: "crosstab", clean: true, k: 3, consolidate: false });
  for (const result of [crossed, ready]) {
    const found = labels.map((label) => result.tables.rows.find((row) => row.label === label).cluster);
    expect(canonical(found)).toEqual(canonical(cut));
    expect(heightsOf(result, heights.length)).toEqual(closeTo(heights));
    expect(result.tables.tree.flatMap(({ label }) => label ?? []).sort()).toEqual(labels.toSorted());
  }
  for (const { row, id } of toRecords(ready.tables.individuals)) expect(table[row - 1].label).toBe(id);
});

test("a crosstab's model gives its clusters back, and a supplementary row joins the nearest", () => {
  const table = readExample("hair-eye.csv");
  const result = hcpc(table, { layout: "crosstab", k: 2, supRows: "Red" });
  expect(result.tables.clusters.map(({ size }) => size)).toEqual([2, 1]);
  expect(clustersOf(result)).toEqual([1, 1, 1, 2]);
  expect(clustersOf(assign(JSON.parse(JSON.stringify(result.model)), table))).toEqual([1, 1, 1, 2]);
  const proportional = { counts: range(6).map((i) => [10 * i + 50, 20 * i + 101, 30 * i + 150 + (i % 2)]) };
  expect(hcpc(proportional, { layout: "crosstab" }).summary.hasClusters).toBe(false);
});

test("refuses a crosstab given as records, and options of the other layout", () => {
  expect(() => hcpc(readExample("hair-eye.csv"))).toThrow(/layout: "crosstab"/);
  expect(() => hcpc(rows, { supRows: "a" })).toThrow(/`supRows` applies to the rows of a crosstab/);
  expect(() => hcpc(rows, { rows: "job", columns: "housing", sup: "risk" })).toThrow(/`sup` applies when records/);
  expect(() => hcpc(rows, { vars: "risk,telephone", k: 5 })).toThrow(/only 4 distinct rows/);
});

const pointsOf = (rows) => {
  const ones = new Float64Array(rows.length).fill(1);
  return { size: rows.length, dims: 2, at: Float64Array.from(rows.flat()), weights: ones, cases: ones };
};

test("on a grid full of ties, each cut loses exactly the heights of its merges", () => {
  const cell = fc.integer({ min: 0, max: 4 }).map((x) => x / 3);
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 2, maxLength: 40, size: "max" }), (rows) => {
      const points = pointsOf(rows);
      const tree = growTree(points);
      expect(tree.distinct).toBe(new Set(rows.map(String)).size);
      for (let k = 2; k <= tree.distinct; k++) {
        const lost = tree.merges.slice(0, rows.length - k).reduce((total, { height }) => total + height, 0);
        expect(withinInertia(points, cutPoints(tree, k), k)).toBeCloseTo(lost, 12);
      }
    }),
  );
});

test("pre-clustering keeps groups apart, small ones included", () => {
  const random = createRandom(1);
  const truth = range(2000).map((i) => (i < 5 ? 3 : i % 3));
  const tree = growTree(pointsOf(truth.map((g) => [[0, 3, 6, 40][g] + random(), (g % 2) + random()])), 100);
  expect(tree.tips.size).toBe(100);
  expect(purity([...cutPoints(tree, 4)], truth)).toBe(1);
});

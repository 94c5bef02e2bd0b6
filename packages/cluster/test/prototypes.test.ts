import { createRandom, randomNormal } from "@chimap/numeric";
import { runAnalysis, tableSource } from "@chimap/plugin";
import { range, toRecords, toTable } from "@chimap/table";
import { expect, test } from "vitest";
import { assign, hcpc, hcpcAnalysis, kmodes, kmodesAnalysis, lcaAnalysis } from "../src/index.js";
import { canonical, clustersOf, codesOf, credit, oneTrait, planted, purity } from "./data.js";
// From tooling/oracle/lca.R.
import expected from "./expected/lca.json";

const rows = credit.slice(0, 400);

test("k-prototypes' cost is the mismatches plus half the squared z-scores, and no row has a nearer prototype", () => {
  const { summary, tables, model } = kmodes(rows, { vars: "housing,job", numeric: "age", k: 3, judge: false });
  const ages = rows.map(({ age }) => Number(age));
  const mean = ages.reduce((a, b) => a + b) / ages.length;
  const variance = ages.reduce((total, age) => total + (age - mean) ** 2, 0) / ages.length;
  const distance = (i, c) =>
    tables.modes.filter(
      ({ cluster, variable, label }) => cluster === c && variable !== "age" && rows[i][variable] !== label,
    ).length +
    (ages[i] - tables.means[c - 1].mean) ** 2 / variance / 2;
  const clusters = clustersOf({ tables });
  expect(summary.cost).toBeCloseTo(
    clusters.reduce((total, c, i) => total + distance(i, c), 0),
    4,
  );
  for (const [i, c] of clusters.entries())
    expect(distance(i, c)).toBe(Math.min(...[1, 2, 3].map((other) => distance(i, other))));

  // A new row's number need not be one that the model has seen.
  const [between, beyond] = clustersOf(
    assign(model, [
      { ...rows[0], age: ages[0] + 0.1 },
      { ...rows[0], age: 140 },
    ]),
  );
  expect(between).toBe(clusters[0]);
  expect(tables.means[beyond - 1].mean).toBe(Math.max(...tables.means.map((one) => one.mean)));
});

test("a number with many values is rounded so finely that the cost is near that of R's kmeans", () => {
  const { cost } = kmodes(rows, { vars: "age,amount", numeric: "age,amount", k: 3, judge: false }).summary;
  expect(Math.abs(cost / expected.meansCost - 1)).toBeLessThan(0.005);
});

test("with equal weights and no ratings, the weighted axes are the MCA's", () => {
  const options = { vars: "checking,history,savings,housing", k: 4, judge: false };
  const plain = hcpc(rows, options);
  const nearlyEqual = hcpc(rows, { ...options, variableWeight: "checking=1.000000001" });
  expect(nearlyEqual.summary).toMatchObject({ axes: "weighted", cost: expect.closeTo(plain.summary.cost, 6) });
  expect(canonical(clustersOf(nearlyEqual))).toEqual(canonical(clustersOf(plain)));
  expect(clustersOf(assign(nearlyEqual.model, rows))).toEqual(clustersOf(nearlyEqual));
});

test.each([kmodes, hcpc])("relative ratings find what people prefer, not how high they rate (%#)", (run) => {
  const random = createRandom(1);
  const truth = range(200).map((i) => i % 2);
  const rated = truth.map((type) => {
    const habit = 4 + 1.3 * randomNormal(random);
    const rate = (q) =>
      Math.max(1, Math.min(7, Math.round(habit + (q % 2 === type ? 0.7 : -0.7) + 0.5 * randomNormal(random))));
    return Object.fromEntries(range(8).map((q) => [`q${q}`, rate(q)]));
  });
  expect(purity(clustersOf(run(rated, { k: 2, ratings: "ordered" })), truth)).toBeLessThan(0.7);
  const relative = run(rated, { k: 2, ratings: "relative" });
  expect(purity(clustersOf(relative), truth)).toBeGreaterThan(0.95);
  expect(relative.summary.hasClusters).toBe(true);
  expect(clustersOf(assign(relative.model, rated))).toEqual(clustersOf(relative));
  expect(() => run(credit, { vars: "housing,job", ratings: "relative" })).toThrow(/3 ratings on one scale/);
});

test.each([
  [3, 3],
  [4, 5],
  [6, 3],
  [12, 5],
])("relative ratings make no types out of a habit alone: %i questions of %i steps", (width, steps) => {
  const random = createRandom(2);
  const rated = range(400).map(() => {
    const habit = randomNormal(random);
    const rate = () => Math.floor(steps / 2 + (steps / 5) * (habit + 0.8 * randomNormal(random)));
    return Object.fromEntries(range(width).map((q) => [`q${q}`, 1 + Math.max(0, Math.min(steps - 1, rate()))]));
  });
  expect(kmodes(rated, { k: 2, ratings: "relative", swaps: 0 }).summary.hasClusters).toBe(false);
});

test.each([lcaAnalysis, kmodesAnalysis, hcpcAnalysis])(
  "$name: a long grid does not outvote the other questions",
  async (analysis) => {
    const { data, truth } = planted({ rows: 200, groups: 2, width: 6, loyalty: 0.9 });
    const grid = oneTrait(200, 30, "12345");
    const columns = range(30).map((q) => `item${q}`);
    const table = toTable(
      data.map((row, i) => ({ ...row, ...Object.fromEntries(columns.map((name, q) => [name, grid[i][`q${q}`]])) })),
    );
    const run = (questions) => runAnalysis(analysis, tableSource(table, { questions }), { k: 2, judge: false });
    expect(purity(clustersOf(await run([])), truth)).toBeLessThan(0.7);
    const balanced = await run([{ name: "Grid", type: "grid", columns, items: columns }]);
    expect(purity(clustersOf(balanced), truth)).toBeGreaterThan(0.95);
    expect(codesOf(balanced)).toContain("grid-held-back");
  },
);

test("a name joins the steps at one end of a scale, where no one step holds for most", () => {
  const steps = ["Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree"];
  const rated = range(80).map((i) =>
    Object.fromEntries(range(2).map((q) => [`q${q}`, steps[3 * (i % 2) + ((i >> (q + 1)) % 2)]])),
  );
  const { tables } = kmodes(rated, { k: 2, ratings: "ordered", clean: true });
  expect(
    toRecords(tables.clusters)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["q0 and q1: Agree or Strongly agree", "q0 and q1: Strongly disagree or Disagree"]);
});

test("refuses a weight that is no positive number, or for no variable in use", () => {
  for (const variableWeight of ["housing=0", "housing=much", "risk=2"])
    expect(() => kmodes(rows, { vars: "housing,job", variableWeight })).toThrow(/variableWeight/);
});

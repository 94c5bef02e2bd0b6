import { readFileSync } from "node:fs";
import { runAnalysis, tableSource } from "@chimap/plugin";
import { range, toRecords, toTable } from "@chimap/table";
import { describe, expect, test } from "vitest";
import { adjustedRand } from "../src/choose/resample.js";
import { collapse } from "../src/data/patterns.js";
import { expect as expectStep } from "../src/mixture/expect.js";
import { packRows } from "../src/mixture/pack.js";
import { assign, hcpc, hcpcAnalysis, kmodes, kmodesAnalysis, lca, lcaAnalysis } from "../src/index.js";
import { clustersOf, codesOf, credit, noise, planted, purity, rounded } from "./data.js";

const rows = credit.slice(0, 200);
const vars = "checking,history,savings,employed,property,housing";
const saved = (model) => JSON.parse(JSON.stringify(model));
const aggregates = ({ summary, tables: { clusters, modes, profiles, candidates } }) =>
  rounded({ summary, clusters, modes, profiles, candidates });

describe.each([
  ["kmodes", (data, options) => kmodes(data, { swaps: 50, ...options }), kmodesAnalysis],
  ["hcpc", hcpc, hcpcAnalysis],
  ["lca", (data, options) => lca(data, { starts: 4, swaps: 4, ...options }), lcaAnalysis],
])("%s", (name, run, analysis) => {
  test("chooses the planted k and recovers the groups", () => {
    const { data, truth } = planted({ rows: 240, groups: 4 });
    const result = run(data, { k: "2:6" });
    expect(result.summary).toMatchObject({ k: 4, hasClusters: true, strength: "strong" });
    expect(purity(clustersOf(result), truth)).toBeGreaterThan(0.98);
    expect(result.tables.candidates.filter(({ chosen }) => chosen).map(({ k }) => k)).toEqual([4]);
    expect(clustersOf(run(data, { k: 4 }))).toEqual(clustersOf(result));
  });

  test.each([
    [200, 12],
    [300, 3],
    [40, 25],
  ])("finds no clusters in %i rows of %i independent columns", (size, width) => {
    const result = run(noise(size, width, size), { k: "2:5" });
    expect(result.summary).toMatchObject({ k: 2, hasClusters: false, structure: "unrelated" });
    expect(codesOf(result)).toContain("no-clusters");
  });

  test("row order changes nothing, and --count equals repeated rows", () => {
    const counted = rows.slice(0, 80).map((row, i) => ({ ...row, n: 1 + (i % 3) }));
    const repeated = counted.flatMap((row) => range(row.n).map(() => row)).reverse();
    const options = { vars, sup: "risk", k: "3:4" };
    expect(aggregates(run(counted, { ...options, count: "n" }))).toEqual(aggregates(run(repeated, options)));
  });

  test("weights matter, and their scale does not", () => {
    const weighted = (scale) =>
      aggregates(
        run(
          rows.map((row, i) => ({ ...row, w: scale * (0.3 + (i % 5)) })),
          { vars, sup: "risk", k: 3, weight: "w" },
        ),
      );
    expect(weighted(1e-4)).toEqual(weighted(777));
    expect(weighted(1).clusters).not.toEqual(aggregates(run(rows, { vars, k: 3 })).clusters);
  });

  test("supplementary variables make nothing, and only they are tested", () => {
    const result = run(rows, { vars, sup: "risk", k: 3 });
    expect(clustersOf(result)).toEqual(clustersOf(run(rows, { vars, k: 3 })));
    for (const { variable, vtest, pValue } of result.tables.profiles)
      expect([typeof vtest, pValue !== null]).toEqual(["number", variable === "risk"]);
  });

  test("typical rows are members, nearest first, with their ids", () => {
    const result = run(
      rows.map((row, i) => ({ ...row, who: `p${i + 1}` })),
      { vars, id: "who", k: 3 },
    );
    const clusters = clustersOf(result);
    expect(result.tables.typical).toHaveLength(15);
    for (const [i, { cluster, rank, row, id, distance }] of result.tables.typical.entries()) {
      expect([clusters[row - 1], id]).toEqual([cluster, `p${row}`]);
      if (rank > 1) expect(distance).toBeGreaterThanOrEqual(result.tables.typical[i - 1].distance);
    }
    expect(JSON.stringify(result.model)).not.toMatch(/"p\d+"/);
  });

  test("a saved model gives the fitted clusters back, row by row too", () => {
    const result = run(rows, { bin: "age=3", k: 5 });
    const model = saved(result.model);
    expect(clustersOf(assign(model, rows))).toEqual(clustersOf(result));
    expect(range(8).flatMap((i) => clustersOf(assign(model, [rows[i]])))).toEqual(clustersOf(result).slice(0, 8));
    const odd = [{ ...rows[0], housing: "boat" }];
    expect(() => assign(model, odd)).toThrow(/"boat"/);
    expect(codesOf(assign(model, odd, { unseen: "missing" }))).toContain("unseen-category");
  });

  test.skipIf(name === "lca")("opens a model of format 1, and refuses a damaged or newer one", () => {
    const { model, clusters } = JSON.parse(readFileSync(new URL(`fixtures/${name}-1.json`, import.meta.url), "utf8"));
    expect(clustersOf(assign(model, credit.slice(0, clusters.length)))).toEqual(clusters);
    expect(() => assign({ ...model, names: model.names.slice(1) }, rows)).toThrow(/damaged/);
    expect(() => assign({ ...model, formatVersion: 2 }, rows)).toThrow(/newer/);
  });

  test("withholds a model that would hold one respondent's answers", () => {
    const data = ["aaa", "aaa", "aab", "aaa", "xyz"].map(([a, b, c]) => ({ a, b, c }));
    const result = run(data, { k: 2 });
    expect(result.model).toBeUndefined();
    expect(codesOf(result)).toContain("tiny-cluster");
    expect(JSON.stringify([result.tables.clusters, analysis.describe(result)])).not.toMatch(/[:=] [xyz]\b/);
    expect(clustersOf(assign(run(data, { k: 2, allowTiny: true }).model, data))).toEqual([1, 1, 1, 1, 2]);
  });

  test("on a large asynchronous source, it reads only a sample, and still counts every row", async () => {
    const { data, truth } = planted({ rows: 12_000, groups: 3, width: 7 });
    const inner = tableSource(toTable(data));
    const fetched = [];
    const watched = (method) => async (request) => {
      const answer = inner[method](request);
      fetched.push((answer.rows ?? answer).rowNumbers?.length ?? 0);
      return answer;
    };
    // An engine divides its own rows among latent classes.
    const mix = ({ variables, scores }) => {
      const { patterns } = collapse(
        inner.rows({ variables }).codes.map((codes) => ({ codes, size: 4 })),
        {},
      );
      return expectStep(packRows({ ...patterns, silent: range(28).fill(false) }, patterns.cases), scores);
    };
    const source = { ...inner, mix, rows: watched("rows"), score: watched("score"), group: watched("group") };
    const result = await runAnalysis(analysis, source, { k: 3, tables: ["clusters", "typical", "ellipses"] });
    expect(Math.max(...fetched)).toBe(10_000);
    const clusters = clustersOf(assign(saved(result.model), data));
    expect(result.tables.clusters.map(({ size }) => size)).toEqual(
      [1, 2, 3].map((c) => clusters.filter((x) => x === c).length),
    );
    expect(purity(clusters, truth)).toBeGreaterThan(0.95);
  });

  test("reports its progress, and can be stopped within each long step", () => {
    const stop = (task) => {
      const controller = new AbortController();
      const shares = [];
      const onProgress = (own, share) => {
        if (own === task && shares.push(share) === 2) controller.abort(new Error("Stopped"));
      };
      expect(() => run(credit, { vars, k: "2:3", onProgress, signal: controller.signal })).toThrow("Stopped");
      return shares;
    };
    for (const task of ["Choosing the number of segments", name === "hcpc" ? "Growing the tree" : "Searching"])
      expect(stop(task)).toEqual([0, expect.toSatisfy((share) => share > 0 && share < 1)]);
  });

  test("names stay short and distinct when variables are whole questions", () => {
    const stem = "Please state how far you agree with each of the following statements about your work:";
    const questions = ["I feel valued", "I would not stay another year", "My pay is fair"].map(
      (item) => `${stem} ${item}`,
    );
    questions.push("Generally speaking, how often do you travel to the office by train?");
    const data = planted({ rows: 90, groups: 3, width: 4 }).data.map((row) =>
      Object.fromEntries(Object.values(row).map((answer, q) => [questions[q], answer])),
    );
    const { tables } = run(data, { k: 3 });
    expect(new Set(tables.profiles.map(({ topic }) => topic))).toEqual(
      new Set(["I feel valued", "I would not stay another year", "My pay is fair", "travel office train"]),
    );
    const names = tables.clusters.map(({ name }) => name);
    expect(new Set(names).size).toBe(3);
    for (const name of names) expect(name).toMatch(/^(?=.{1,80}$)[\w ,]+: [a-d]/);
    expect(toRecords(tables.individuals)[0].clusterName).toBe(names[clustersOf({ tables })[0] - 1]);
  });
});

test("the adjusted Rand index counts pairs as Hubert and Arabie do", () => {
  // Of 15 pairs, 6 are together in the first, 3 in the second and 2 in both: (2 - 1.2) / (4.5 - 1.2).
  expect(adjustedRand([0, 0, 0, 1, 1, 1], [0, 0, 1, 1, 2, 2], 3, new Float64Array(6).fill(5))).toBeCloseTo(8 / 33, 12);
});

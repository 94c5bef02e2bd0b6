import { createRandom, factorise, invert } from "@chimap/numeric";
import { InputError, range, sum } from "@chimap/table";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { readExample } from "../../../tooling/config/examples.js";
import { extremeRecords, nonFinite } from "../../../tooling/config/extremes.js";
import { designOf } from "../src/design/design.js";
import { layoutOf } from "../src/design/layout.js";
import { oddsReader } from "../src/design/odds.js";
import { classify } from "../src/index.js";

const few = readExample("credit.csv").slice(0, 150);
const options = { vars: "checking,history,purpose,housing", target: "risk", folds: 3 };

afterEach(() => vi.unstubAllGlobals());

function refuseWebAssembly() {
  vi.stubGlobal("WebAssembly", { Module: WebAssembly.Module, Memory: undefined });
}

test.each([
  [200, [5]],
  [200, [2, 3, 4, 3]],
  [5000, [2, 3, 40, 2, 5, 3, 2]],
])("the products of %i rows with %j categories meet their definitions, with or without WebAssembly", (rows, sizes) => {
  const random = createRandom(1);
  const layout = layoutOf(sizes.map((size) => ({ size, codes: new Uint8Array(rows).map(() => size * random()) })));
  const { variables, places, size } = layout;
  const { products } = designOf(layout);
  const entries = range(rows).map((i) => [
    0,
    ...variables.map(({ codes }, q) => places[q][codes[i]]).filter((j) => j > 0),
  ]);
  const weights = range(3).map(() => new Float64Array(rows).map(() => 0.1 + random()));
  const burts = products.weightedBurt(weights);
  const inverses = burts.map((burt) => invert(factorise(burt, size)));
  const forms = products.quadraticForms(inverses);
  const totals = products.transposeTimes(weights);
  const scores = products.times(totals);
  for (const lane of range(3)) {
    const burt = new Float64Array(size * size);
    for (const [i, own] of entries.entries())
      for (const j of own) for (const k of own.filter((k) => k <= j)) burt[j * size + k] += weights[lane][i];
    expect(Math.max(...burt.map((value, cell) => Math.abs(value - burts[lane][cell])))).toBeLessThan(1e-9);
    expect(totals[lane]).toEqual(Float64Array.from(range(size), (j) => burt[j * size]));
    for (const row of [0, 1, rows - 1]) {
      const own = entries[row];
      expect(scores[lane][row]).toBeCloseTo(sum(own.map((j) => totals[lane][j])), 9);
      expect(forms[lane][row]).toBeCloseTo(sum(own.flatMap((j) => own.map((k) => inverses[lane][j * size + k]))), 12);
    }
    // The leverages sum to the rank.
    expect(sum(forms[lane].map((form, i) => form * weights[lane][i]))).toBeCloseTo(size, 8);
  }

  refuseWebAssembly();
  const plain = designOf(layout).products;
  expect(plain.weightedBurt(weights)).toEqual(burts);
  expect(plain.quadraticForms(inverses)).toEqual(forms);
  expect(plain.transposeTimes(weights)).toEqual(totals);
  expect(plain.times(totals)).toEqual(scores);
});

test("the kernels' exponentials and logarithms are JavaScript's to fifteen digits", () => {
  const random = createRandom(1);
  const logOdds = Float64Array.from(range(2001), (i) => (random() - 0.5) * 1400 * 0.99 ** i);
  const { odds, logs } = oddsReader(logOdds.length)(logOdds);
  const errorOf = (found, expected) => Math.max(...found.map((value, i) => Math.abs(value / expected[i] - 1)));
  const expected = logOdds.map((value) => Math.exp(-Math.abs(value)));
  expect(errorOf(odds, expected)).toBeLessThan(1e-15);
  expect(errorOf(logs, expected.map(Math.log1p))).toBeLessThan(1e-15);
});

test("Firth's estimate adds half a case of each outcome to a saturated model's cells, however large they are", () => {
  const cells = { a: [5e6, 0], b: [1, 0], c: [3e6, 4e6], d: [2, 1] };
  const rows = Object.entries(cells).flatMap(([x, counts]) => counts.map((n, y) => ({ x, twin: x, y, n })));
  const { tables, notes } = classify(rows, { vars: "x,twin", target: "y", count: "n" });
  const { row, probability } = tables.individuals.columns;
  for (const [i, found] of probability.entries()) {
    const [no, yes] = cells[rows[row[i] - 1].x];
    expect(found / ((yes + 0.5) / (no + yes + 1))).toBeCloseTo(1, 6);
  }
  expect(notes.map(({ code }) => code)).not.toContain("not-converged");
});

test.each(["firth", "ml"])("%s gives finite figures for counts and weights of any size", (estimator) => {
  let fitted = 0;
  const check = ({ rows, weighting }) => {
    let result;
    try {
      const tables = ["classes", "coefficients", "individuals"];
      result = classify(rows, { vars: "a,b,c", target: "y", folds: 2, estimator, tables, ...weighting });
    } catch (error) {
      if (error instanceof InputError) return;
      throw error;
    }
    fitted++;
    expect(nonFinite(result)).toEqual([]);
  };
  fc.assert(fc.property(extremeRecords, check), { numRuns: 60 });
  expect(fitted).toBeGreaterThan(40);
});

test.each([
  ["firth", 'Fitting "good"'],
  ["ml", 'Fitting "good"'],
  ["firth", "Cross-validating"],
])("%s stops between two rounds of %s", (estimator, task) => {
  const controller = new AbortController();
  const calls = [];
  const onProgress = (own, share) => {
    if (own === task && calls.push(share ?? 0) === 2) controller.abort(new Error("Stopped"));
  };
  expect(() => classify(few, { ...options, estimator, onProgress, signal: controller.signal })).toThrow("Stopped");
  expect(calls).toEqual([0, 0]);
});

test("a note says when there are under two cases for each parameter", () => {
  const codesOf = (rows) => classify(rows, options).notes.map(({ code }) => code);
  expect(codesOf(few.slice(0, 25))).toContain("few-cases-to-fit");
  expect(codesOf(few)).not.toContain("few-cases-to-fit");
});

import { createRandom, factorise, independentColumns, invert, solve } from "@chimap/numeric";
import { InputError, range, sum } from "@chimap/table";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readExample } from "../../../tooling/config/examples.js";
import { extremeRecords, nonFinite } from "../../../tooling/config/extremes.js";
import { designOf, quadraticForms, weightedBurt } from "../src/design.js";
import { classify } from "../src/index.js";

const few = readExample("credit.csv").slice(0, 150);
const options = { vars: "checking,history,purpose,housing", target: "risk", folds: 3 };

test.each([
  [200, [5]],
  [200, [2, 3, 4, 3]],
  [3000, [2, 3, 40, 2, 5, 3, 2]],
])("the algebra of %i rows with %j categories meets its definitions", (rowCount, sizes) => {
  const random = createRandom(1);
  const columns = sizes.map((size) => ({ size, codes: new Uint8Array(rowCount).map(() => size * random()) }));
  const design = designOf(columns);
  const { size, offsets } = design;
  const weights = new Float64Array(rowCount).map(() => 0.1 + random());
  const burt = weightedBurt(design, weights);
  const factor = factorise(burt, size);
  const kept = independentColumns(factor);
  expect(kept).toHaveLength(size - sizes.length + 1);

  const inverse = invert(factor);
  for (const j of kept) {
    const unit = new Float64Array(size).fill(1, j, j + 1);
    const solved = solve(factor, unit);
    const product = (i) => sum(kept.map((k) => burt[i * size + k] * inverse[k * size + j]));
    expect(Math.max(...kept.map((i) => Math.abs(product(i) - unit[i])))).toBeLessThan(1e-10);
    expect(Math.max(...solved.map((value, i) => Math.abs(value - inverse[i * size + j])))).toBeLessThan(1e-12);
  }

  const forms = quadraticForms(design, inverse);
  for (const row of range(20)) {
    const own = columns.map(({ codes }, q) => offsets[q] + codes[row]);
    expect(forms[row]).toBeCloseTo(sum(own.flatMap((i) => own.map((j) => inverse[i * size + j]))), 12);
  }
  // The leverages sum to the rank.
  expect(sum(forms.map((form, i) => form * weights[i]))).toBeCloseTo(kept.length, 8);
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

import { readFileSync } from "node:fs";
import { createRandom } from "@chimap/numeric";
import { runAnalysis, tableSource } from "@chimap/plugin";
import { range, toTable } from "@chimap/table";
import { expect, test } from "vitest";
import { readExample } from "../../../tooling/config/examples.js";
import { classify, classifyAnalysis } from "../src/index.js";

// From R's glm, drop1 and svyglm: tooling/oracle/drivers.R.
const expected = JSON.parse(readFileSync(new URL("expected/drivers.json", import.meta.url), "utf8"));
const credit = readExample("credit.csv").map((row, i) => ({ ...row, w: 1 + (i % 3) }));
const options = { vars: ["checking", "history", "savings", "housing"], target: "risk", positive: "bad" };

test.each([
  ["errors", {}],
  ["weightedErrors", { weight: "w" }],
])("the coefficients' %s are R's", (name, weighting) => {
  const { coefficients } = classify(credit, { ...options, ...weighting, estimator: "ml" }).tables;
  const errors = coefficients
    .filter(({ variable }) => variable === "housing")
    .map(({ standardError }) => standardError);
  expect(errors).toEqual(expected[name].map((error) => expect.closeTo(error, 6)));
});

test("each question's skill is near what the rise in AIC foretells", () => {
  const { drivers } = classify(credit, options).tables;
  expect(drivers[0].question).toBe("checking");
  for (const { question, skill, standardError } of drivers)
    expect(Math.abs(skill - expected.skills[question])).toBeLessThan(standardError / 2);
});

const random = createRandom(1);
const made = range(600).map(() => {
  const key = random() < 0.5;
  return { key, twin: key, noise: Math.floor(3 * random()), other: random() < 0.5, outcome: key };
});

test("a question that settles the target carries nearly all the skill, and noise none", () => {
  const { summary, tables } = classify(made, { vars: ["key", "noise", "other"], target: "outcome" });
  expect(summary.skill).toBeGreaterThan(0.95);
  expect(tables.drivers[0]).toMatchObject({ question: "key", skill: expect.closeTo(summary.skill, 1) });
  expect(Math.max(...tables.drivers.slice(1).map(({ high }) => high))).toBeLessThan(0.01);
});

test("columns that repeat each other carry nothing singly, and everything as one question", async () => {
  const single = classify(made, { target: "outcome" }).tables;
  expect(single.drivers[0].skill).toBeLessThan(0.01);
  expect(single.coefficients.find(({ variable }) => variable === "twin").standardError).toBeNull();
  const questions = [{ name: "pair", type: "grid", columns: ["key", "twin"], items: ["key", "twin"] }];
  const { tables } = await runAnalysis(classifyAnalysis, tableSource(toTable(made), { questions }), {
    target: "outcome",
  });
  expect(tables.drivers[0]).toMatchObject({ question: "pair", variables: 2, skill: expect.closeTo(1, 1) });
});

test("a source that lists only a sample of its rows gives the same fit, from its distinct rows", async () => {
  const whole = tableSource(toTable(credit), { weight: "w" });
  const sample = { size: 50, seed: 1 };
  const listing = {
    ...whole,
    rows: (request) => whole.rows({ ...request, sample }),
    score: (request) => whole.score({ ...request, sample }),
  };
  const [all, listed] = await Promise.all(
    [whole, listing].map((source) => runAnalysis(classifyAnalysis, source, options)),
  );
  expect(listed.tables.individuals.rowCount).toBe(50);
  expect(listed.tables.drivers).toEqual(all.tables.drivers);
  expect(listed.model).toEqual(all.model);
});

import { range } from "@chimap/table";
import { expect, test } from "vitest";
import { readExample } from "../../../tooling/config/examples.js";
import { assign, hcpc, kmodes, typing, typingAnalysis } from "../src/index.js";
import { clustersOf, codesOf, credit, noise } from "./data.js";

const agreement = (a, b) => a.filter((cluster, i) => cluster === b[i]).length / a.length;

test("finds the two questions that decide the segments, and its model needs no others", () => {
  const rows = noise(200, 6, 1).map((row, i) => ({ ...row, first: "ab"[i % 2], second: "ab"[(i >> 1) % 2] }));
  const full = kmodes(rows, { k: 4, variableWeight: { first: 20, second: 20 }, name: { 1: "One" }, judge: false });
  const { summary, tables, model } = typing(full.model, rows);
  expect(summary).toMatchObject({ length: 2, accuracy: 1, baseline: 0.25 });
  expect(tables.lengths[0].accuracy).toBeLessThanOrEqual(0.55);
  expect(model.names[0]).toBe("One");
  const short = rows.map(({ first, second }) => ({ first, second }));
  expect(clustersOf(assign(JSON.parse(JSON.stringify(model)), short))).toEqual(clustersOf(full));
});

test("its accuracy is that on new people", () => {
  const known = credit.slice(0, 500);
  const fresh = credit.slice(500);
  const { model } = kmodes(credit, {
    vars: "checking,history,savings,housing,job",
    numeric: "age,amount",
    k: 3,
    judge: false,
  });
  const tool = typing(model, known, { length: 3 });
  const found = agreement(clustersOf(assign(tool.model, fresh)), clustersOf(assign(model, fresh)));
  expect(Math.abs(tool.summary.accuracy - found)).toBeLessThan(0.05);
  expect(found).toBeGreaterThan(tool.summary.baseline + 0.2);
  expect(Math.max(...tool.model.variables.map(({ labels }) => labels.length))).toBeLessThanOrEqual(7);
});

test("questions that say nothing get no credit for being chosen from many", () => {
  const rows = noise(80, 15, 2).map((row, i) => ({ ...row, key: "ab"[i % 2] }));
  const { model } = kmodes(rows, { k: 2, variableWeight: { key: 100 }, judge: false });
  const tool = typing(model, rows, { ask: "q*" });
  expect(Math.max(...tool.tables.lengths.map(({ accuracy }) => accuracy))).toBeLessThan(0.7);
  expect(codesOf(tool)).toContain("accuracy-not-reached");
});

// tooling/oracle/typing-sheet.py has LibreOffice work the formulas out.
test("no answer or name stands in a formula", () => {
  const rows = range(40).map((i) => ({ a: ['=1+"x"', "why?*"][i % 2], b: "pq"[i % 2] }));
  const { model } = kmodes(rows, { k: 2, name: { 1: "=EVIL()" }, judge: false });
  const cells = typingAnalysis.sheets(typing(model, rows, { length: 2 })).flatMap((sheet) => sheet.rows.flat());
  expect(cells.map(({ value }) => value)).toEqual(expect.arrayContaining(['=1+"x"', "=EVIL()"]));
  expect(cells.map(({ formula }) => formula).join()).toMatch(/^(?!.*(?:EVIL|why|1\+")).*SUMPRODUCT/);
});

test("refuses a model that does not segment respondents, and a length that it cannot have", () => {
  const table = readExample("hair-eye.csv");
  expect(() => typing(hcpc(table, { layout: "crosstab", k: 2 }).model, table)).toThrow(
    /needs a model that puts respondents/,
  );
  const { model } = kmodes(credit, { vars: "housing,job", k: 2, starts: 1, judge: false });
  expect(() => typing(model, credit, { length: 3 })).toThrow(/2 questions/);
  expect(() => typing(model, credit.slice(0, 4))).toThrow(/at least 10 cases/);
});

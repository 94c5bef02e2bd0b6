import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chimap, example, folder, refusalOf, resultOf } from "./run.js";

const credit = example("credit.csv");

test("chisq and ca read the file that crosstab writes", () => {
  const cwd = folder();
  const sides = ["--rows", "purpose", "--columns", "credits"];
  expect(chimap(["crosstab", credit, ...sides, "--out", "table.csv"], { cwd }).status).toBe(0);
  const { n, chiSquare } = resultOf(["chisq", credit, ...sides]).summary;
  expect(resultOf(["chisq", "table.csv"], { cwd }).summary).toMatchObject({ n, chiSquare });
  expect(resultOf(["ca", "table.csv"], { cwd }).summary.chiSquare).toBeCloseTo(chiSquare, 8);
});

test("mca reads the file that burt writes", () => {
  const cwd = folder();
  const vars = ["--vars", "housing,job,risk"];
  expect(chimap(["burt", credit, ...vars, "--out", "burt.csv"], { cwd }).status).toBe(0);
  const first = (args) => resultOf(["mca", ...args], { cwd }).tables.dimensions[0].eigenvalue;
  expect(first(["burt.csv", "--layout", "burt"])).toBeCloseTo(first([credit, ...vars]), 10);
});

test("percentages are refused, unless they are said to be counts", () => {
  const input = ",yes,no\nmen,60,40\nwomen,45,55\n";
  expect(refusalOf(["chisq", "-"], { input })).toContain("--values counts");
  expect(resultOf(["chisq", "-", "--values", "counts"], { input }).summary).toMatchObject({
    n: 200,
    rowVariable: null,
  });
});

test.each([
  [["screen", credit], "property with housing"],
  [["profile", credit, "--by", "risk"], "checking = overdrawn"],
])("the summary fits a screen", (args, finding) => {
  const { stdout } = chimap(args);
  expect(stdout).toContain(finding);
  expect(stdout.split("\n").length).toBeLessThanOrEqual(30);
});

test.each([
  [
    ["chisq", example("hair-eye.csv")],
    ["departs from independence", "How each row divides", "The table as areas"],
  ],
  [["screen", credit], ["Which questions are related"]],
  [
    ["profile", credit, "--by", "risk"],
    ["What sets the groups of risk apart", "How the groups of risk answered"],
  ],
])("the page has the analysis's charts", (args, titles) => {
  const cwd = folder();
  expect(chimap([...args, "--out", "page.html"], { cwd }).status).toBe(0);
  const page = readFileSync(join(cwd, "page.html"), "utf8");
  expect(titles.filter((title) => !page.includes(title))).toEqual([]);
});

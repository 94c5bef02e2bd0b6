import { createRandom } from "@chimap/numeric";
import { runAnalysis, tableSource } from "@chimap/plugin";
import { range, sum, toRecords, toTable } from "@chimap/table";
import { describe, expect, test } from "vitest";
import { apply, famd, mca, mfa, mfaAnalysis } from "../src/index.js";
import { credit, expectClose, expectTables, noteCodes, readJson } from "./helpers.js";

// From FactoMineR, and from the definitions in R: tooling/oracle/mixed.R.
const expected = readJson("expected/mixed.json");
const people = credit.slice(0, 300).map((row, i) => ({ ...row, w: 1 + (i % 3) }));
const vars = ["checking", "savings", "housing", "job"];
const numeric = ["months", "amount", "age"];
const group = { loan: numeric, means: ["checking", "savings"], life: ["housing", "job"] };
const places = ({ tables }) =>
  toRecords(tables.individuals).map(({ row, dim1, dim2, cos2Dim1 }) => ({ row, dim1, dim2, cos2Dim1 }));

describe("famd", () => {
  test("agrees with FactoMineR, under weights", () => {
    expectTables(famd(people, { vars, numeric, weight: "w", dims: 3 }), expected.famd);
  });

  test("of categories alone has MCA's axes, with Q times the inertia", () => {
    const inertias = ({ tables }) => tables.dimensions.map(({ eigenvalue }) => eigenvalue);
    expectClose(
      inertias(famd(people, { vars })),
      inertias(mca(people, { vars })).map((value) => 4 * value),
    );
  });

  test("of two numbers alone has the inertias 1 + r and 1 - r, and still places supplementary variables", () => {
    const data = { x: [1, 2, 3, 4], y: [1, 3, 2, 4], side: ["a", "a", "b", "b"], twice: [2, 4, 6, 8] };
    const { tables } = famd(data, { numeric: ["x", "y"], sup: "side", supNumeric: "twice" });
    expectClose(
      tables.dimensions.map(({ eigenvalue }) => eigenvalue),
      [1.8, 0.2],
    );
    expectClose(tables.categories[1].dim1, 1.5 / Math.sqrt(2.5));
    expectClose(tables.variables.at(-1).corDim1, Math.sqrt(0.9));
  });

  test("takes a missing number as the mean, and says so", () => {
    const mean = sum(people.slice(1).map(({ age }) => Number(age))) / 299;
    const [lacking, filled] = [null, mean].map((age) => famd(people.with(0, { ...people[0], age }), { vars, numeric }));
    expectClose(places(lacking), places(filled));
    expect(noteCodes(lacking)).toContain("number-missing");
  });

  test("has a model that takes a stray word among numbers as missing, as the fit did", () => {
    const typed = people.with(0, { ...people[0], amount: "refused" });
    const result = famd(typed, { vars, numeric });
    expectClose(places(apply(result.model, typed)), places(result));
  });

  test("refuses a constant number, and a column of words", () => {
    expect(() =>
      famd(
        people.map((row) => ({ ...row, age: 0.1 })),
        { vars, numeric },
      ),
    ).toThrow(/"age" has the same number/);
    expect(() => famd(people, { vars, numeric: "purpose" })).toThrow(/"purpose" is to be read as numbers/);
  });

  test("finds no axis to read in independent columns", () => {
    const random = createRandom(3);
    const noise = range(500).map(() => ({
      a: random(),
      b: random(),
      c: `c${Math.floor(4 * random())}`,
      d: random() < 0.3,
    }));
    expect(famd(noise).summary.suggestedDims).toBe(0);
    expect(famd(people, { vars, numeric }).summary.suggestedDims).toBeGreaterThan(0);
  });
});

describe("mfa", () => {
  test("agrees with FactoMineR on the map, the groups, the partial points and RV", () => {
    const result = mfa(people, { group, dims: 3 });
    expectTables(result, expected.mfa);
    expectClose(
      result.tables.rv.map(({ rv }) => rv),
      expected.rv,
    );
  });

  test("takes the plan's questions as its groups, and the other columns as one more", async () => {
    const questions = [{ name: "means", type: "grid", columns: group.means, items: group.means }];
    const found = await runAnalysis(mfaAnalysis, tableSource(toTable(people), { questions }), { vars });
    expect(found.tables.groups.map((one) => one.group)).toEqual(["means", "Other questions"]);
    expectClose(places(found), places(mfa(people, { group: { means: group.means, life: group.life } })));
  });

  test.each([
    [{ vars }, /at least two groups/],
    [{ group: ["a=job,housing", "b=job,savings"] }, /"job" is in the groups "a" and "b"/],
    [{ group: ["job,housing"] }, /takes a name, an equals sign/],
  ])("%j is refused", (options, message) => expect(() => mfa(people, options)).toThrow(message));
});

describe("mca", () => {
  test("with variable weights is the CA of the weighted indicator table", () => {
    expectTables(mca(people, { vars, variableWeight: { checking: 3, housing: 0.5 }, dims: 3 }), expected.weighted);
    expect(() => mca(people, { vars, variableWeight: "job=0" })).toThrow(/a number above 0/);
  });

  test("of a class has the class's principal components in the whole sample's metric", () => {
    const result = mca(people, { vars, class: "risk=bad", dims: 3 });
    expectTables(result, expected.inClass);
    expect(sum(result.notes.map(({ params }) => params?.leftOut ?? 0))).toBe(300 - result.summary.n);
    expectClose(
      result.tables.angles.map(({ cosine }) => Math.abs(cosine)),
      expected.classCosines,
    );
  });

  test("of a class of everyone is the plain MCA", () => {
    const options = { vars, sup: "telephone", supNumeric: "age", bin: "months=3", passive: "job=unskilled" };
    const { angles, ...tables } = mca(people, { ...options, class: "risk=bad,good" }).tables;
    expectClose(tables, mca(people, options).tables);
    for (const { dim, wholeDim, cosine } of angles) expectClose(cosine, Number(dim === wholeDim));
  });
});

test.each([
  ["famd", () => famd(people, { vars, numeric, weight: "w" })],
  ["mfa", () => mfa(people, { group })],
  ["a class", () => mca(people, { vars, class: "housing=rent" })],
  ["variable weights", () => mca(people, { vars, variableWeight: "job=2" })],
])("the saved model of %s puts its own rows where the fit did", (_, fit) => {
  const result = fit();
  const saved = JSON.parse(JSON.stringify(result.model));
  expect(saved).toEqual(result.model);
  expectClose(places(apply(saved, people)), places(result));
  saved.variables[0].weight = 7;
  expect(() => apply(saved, people)).toThrow(/damaged/);
});

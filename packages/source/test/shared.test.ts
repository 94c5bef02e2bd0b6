import { toTable } from "@chimap/table";
import { expect, test } from "vitest";
import { tableSource } from "../src/index.js";
import { tableSources } from "../src/internal.js";

const table = toTable({
  drink: ["tea", "coffee", "tea", "water", null, "coffee"],
  shop: ["a", "a", "a", "b", "b", "b"],
  one: [1, 2, 3, 4, 5, 6],
  other: [6, 5, 4, 3, 2, 1],
});

test("sources that share their work answer as fresh ones do, whatever was asked before", () => {
  const settings = [
    {},
    { where: ["shop=a"] },
    { where: ["shop=b"] },
    { weight: "one" },
    { weight: "other" },
    { count: "other" },
    { na: ["water"] },
    { lump: 0.2 },
    { answered: [{ variables: ["drink", "shop"], atLeast: 2 }] },
  ];
  const answersOf = (source) => [
    source.variables(["drink"]),
    source.count({ rows: ["drink"], columns: ["shop"] }),
    source.notes(),
  ];
  const shared = tableSources(table);
  for (const one of [...settings, ...settings.toReversed()])
    expect(answersOf(shared(one))).toEqual(answersOf(tableSource(table, one)));
  expect([...shared({ weight: "other" }).variables(["drink"])[0].weights]).toEqual([6, 10, 3, 2]);
});

test("a change of settings prepares only the columns that it touches", () => {
  const source = tableSource(table, { where: ["shop=a"] });
  expect(source.refine({ id: "one" }).variables(["drink"])[0]).toBe(source.variables(["drink"])[0]);
});

test.each([
  ["age=under 30", [10]],
  ["age=30 to under 50,50 or more", [20, 11]],
  ["age!=50 or more", [10, 20]],
  ["age=25:34", [5, 5]],
])("the condition %s on a number that is cut keeps the ranges %j", (condition, counts) => {
  const ages = toTable({ age: Array.from({ length: 41 }, (_, i) => 20 + i) });
  const [age] = tableSource(ages, { bin: ["age=30,50"], where: [condition] }).variables(["age"]);
  expect([...age.counts]).toEqual(counts);
});

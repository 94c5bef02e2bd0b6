import { expect, test } from "vitest";
import { parseAssignment, selectNames } from "../src/select.js";

const names = [
  "Q1",
  "Q2",
  "Q10",
  "age, in years",
  "age",
  "How",
  "how",
  "Why?",
  "Whys",
  "a:b",
  "x=y",
  "seen: one",
  "seen: two",
];

test.each([
  [["Q2,Q1"], ["Q2", "Q1"]],
  [["Q1, Q2,"], ["Q1", "Q2"]],
  [
    ["Q*", "Q1"],
    ["Q1", "Q2", "Q10"],
  ],
  [["Q?"], ["Q1", "Q2"]],
  [["Q2:age"], ["Q2", "Q10", "age, in years", "age"]],
  [["age, in years,how"], ["age, in years", "how"]],
  [["Why?"], ["Why?"]],
  [["a:b"], ["a:b"]],
  [["seen"], ["seen: one", "seen: two"]],
])("%j selects %j", (patterns, expected) => expect(selectNames(names, patterns, "--vars")).toEqual(expected));

test("a mistyped name gets the nearest, and a glob must match", () => {
  expect(() => selectNames(names, ["Q1,AGE"], "--vars")).toThrow(
    '--vars: there is no column "AGE". Did you mean "age"?',
  );
  expect(() => selectNames(names, ["Zed*"], "--drop")).toThrow(/"Zed\*". The choices are "Q1"/);
});

test("either side of an assignment may hold an equals sign", () => {
  expect(parseAssignment(names, "x=y=>=5", "--passive")).toEqual({ names: ["x=y"], value: ">=5" });
});

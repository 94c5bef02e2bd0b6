import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@chimap/numeric";
import { range } from "@chimap/table";
import { expect, test } from "vitest";
import { folder, resultOf } from "./run.js";

test("a target with unsure answers may be among the columns that a pattern names", () => {
  const cwd = folder();
  const random = createRandom(1);
  const answers = ["Yes", "No", "Don't know"];
  const rows = range(120).map(() => range(4).map(() => answers[Math.floor(3 * random())]));
  writeFileSync(join(cwd, "poll.csv"), [["Q1", "Q2", "Q3", "Q4"], ...rows].join("\n"));
  const { tables, notes } = resultOf(["classify", "poll.csv", "--vars", "Q*", "--target", "Q4"], { cwd });
  expect(notes.map(({ code }) => code)).toContain("unsure-passive");
  expect([...new Set(tables.coefficients.map(({ variable }) => variable))]).toEqual(["Q1", "Q2", "Q3"]);
});

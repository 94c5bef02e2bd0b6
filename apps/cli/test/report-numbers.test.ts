import { createRandom } from "@chimap/numeric";
import { range } from "@chimap/table";
import { expect, test } from "vitest";
import { open } from "../dist/chimap-library.js";

const random = createRandom(1);
const people = range(200).map(() => {
  const mood = random();
  const sliders = range(6).map((q) => [`slider ${q}`, Math.round(60 * mood + 40 * random())]);
  return {
    shop: `shop ${Math.floor(3 * random())}`,
    day: random() < 0.5 ? "weekday" : "weekend",
    ...Object.fromEntries(sliders),
  };
});

test("a report of sliders maps them with famd, tells their pattern, and does not call them left out", async () => {
  const { tables, notes } = await (await open(people)).run("report");
  expect(tables["mca.dimensions"]).toBeUndefined();
  expect(tables["famd.variables"].filter(({ role }) => role === "active")).toHaveLength(8);
  expect(tables.findings.map(({ code }) => code)).toContain("numbers-together");
  expect(notes.map(({ code }) => code)).not.toContain("column-left-out");
});

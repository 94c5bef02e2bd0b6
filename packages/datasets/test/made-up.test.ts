import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { brandsCsv } from "../generate/brands.js";
import { surveyCsv } from "../generate/survey.js";

test.each([
  ["survey.csv", surveyCsv],
  ["brands.csv", brandsCsv],
  ["brands-later.csv", () => brandsCsv(true)],
])("%s is what its generator writes", (name, generate) => {
  expect(readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8")).toBe(generate());
});

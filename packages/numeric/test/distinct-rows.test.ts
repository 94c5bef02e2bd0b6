import fc from "fast-check";
import { expect, test } from "vitest";
import { collapseRows, createRandom, distinctRows, gammaVariates } from "../src/index.js";

const rowLists = fc.array(fc.tuple(fc.nat(2), fc.nat(3), fc.integer({ min: 1, max: 2 })), { minLength: 1 });
const columnsOf = (rows) => [3, 4].map((size, q) => ({ size, codes: Uint8Array.from(rows, (row) => row[q]) }));

test("patterns are numbered as their sorted texts are", () => {
  fc.assert(
    fc.property(rowLists, (rows) => {
      const texts = rows.map(([a, b]) => `${a}${b}`);
      const sorted = [...new Set(texts)].sort();
      const { firstRows, patternOf } = collapseRows(columnsOf(rows));
      expect([...patternOf]).toEqual(texts.map((text) => sorted.indexOf(text)));
      expect([...firstRows]).toEqual(sorted.map((text) => texts.indexOf(text)));
    }),
  );
});

test("a row that is counted twice is two rows of half its weight", () => {
  fc.assert(
    fc.property(rowLists, (rows) => {
      const twice = [...rows, ...rows.toReversed()];
      const weights = Float64Array.from(twice, (row) => row[2]);
      const doubled = Float64Array.from(rows, (row) => 2 * row[2]);
      expect(
        distinctRows(columnsOf(rows), [...rows.keys()], { counts: doubled.map(() => 2), weights: doubled }),
      ).toEqual(distinctRows(columnsOf(twice), [...twice.keys()], { weights }));
    }),
  );
});

test.each([0.3, 1, 40])("gamma variates of shape %d have that mean", (shape) => {
  const gamma = gammaVariates(createRandom(1));
  const mean = Array.from({ length: 10_000 }, () => gamma(shape)).reduce((a, b) => a + b) / 10_000;
  expect(Math.abs(mean - shape)).toBeLessThan(4 * Math.sqrt(shape / 10_000));
});

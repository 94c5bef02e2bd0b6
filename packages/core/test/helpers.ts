import { readFileSync } from "node:fs";
import { toRecords } from "@chimap/table";
import { expect } from "vitest";
import { readExample } from "../../../tooling/config/examples.js";

export const credit = readExample("credit.csv");
export const hairEye = readExample("hair-eye.csv");

export const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));

const SIGNED = /^(?:dim|vtestDim|corDim|standardDim)(\d+)$/;
const KEYS = ["dim", "group", "variable", "label", "row"];

/** Compares tables with expected records, found by their key fields. An axis may be mirrored, but in all tables at once. */
export function expectTables(result, expected, tolerance = 1e-9) {
  const pairs = Object.entries(expected).flatMap(([name, parts]) => {
    const records = toRecords(result.tables[name]);
    return parts.flat().map((want) => {
      const got = records.find((record) => KEYS.every((key) => !(key in want) || record[key] === want[key]));
      expect(got, `${name} ${JSON.stringify(want)}`).toBeDefined();
      return { want, got };
    });
  });
  expect(pairs.length).toBeGreaterThan(0);
  const agreement = {};
  for (const { want, got } of pairs)
    for (const field of Object.keys(want)) {
      const axis = SIGNED.exec(field)?.[1];
      if (axis) agreement[axis] = (agreement[axis] ?? 0) + want[field] * got[field];
    }
  for (const { want, got } of pairs)
    for (const [field, value] of Object.entries(want)) {
      const sign = agreement[SIGNED.exec(field)?.[1]] < 0 ? -1 : 1;
      expectClose(
        got[field],
        typeof value === "number" ? sign * value : value,
        tolerance,
        `${JSON.stringify(want).slice(0, 60)} ${field}`,
      );
    }
}

/** Deep equality, with numbers equal to within a tolerance. */
export function expectClose(actual, expected, tolerance = 1e-9, path = "") {
  if (typeof expected === "number" && typeof actual === "number") {
    if (!(Math.abs(actual - expected) <= tolerance * Math.max(1, Math.abs(expected))))
      expect(actual, path).toBe(expected);
  } else if (typeof expected === "object" && expected !== null && actual) {
    expect(Object.keys(actual), path).toEqual(Object.keys(expected));
    for (const key of Object.keys(expected)) expectClose(actual[key], expected[key], tolerance, `${path}.${key}`);
  } else expect(actual, path).toBe(expected);
}

/** Tied axes have no direction of their own, so coordinates can be compared only when there are none. */
export function hasDistinctAxes({ tables: { dimensions } }) {
  return dimensions.every(({ eigenvalue }, k) => eigenvalue - (dimensions[k + 1]?.eigenvalue ?? 0) > 1e-4);
}

export const noteCodes = ({ notes }) => notes.map(({ code }) => code);

/** Draws a position with the given probabilities. */
export function draw(probabilities, random) {
  let left = random();
  const found = probabilities.findIndex((probability) => (left -= probability) < 0);
  return found < 0 ? probabilities.length - 1 : found;
}

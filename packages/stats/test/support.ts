import { readFileSync } from "node:fs";
import { createRandom } from "@chimap/numeric";
import { runAnalysis, tableSource } from "@chimap/plugin";
import { countsToTable } from "@chimap/table";
import { expect } from "vitest";
import { readExample } from "../../../tooling/config/examples.js";
import { contingency } from "../src/index.js";

/** Values from R, written by tooling/oracle/stats.R. */
export const fromR = (name) => JSON.parse(readFileSync(new URL(`expected/${name}.json`, import.meta.url), "utf8"));

export const credit = readExample("credit.csv");

/** Compares by relative error, as p-values need. */
export function expectNear(actual, expected, tolerance = 1e-9) {
  if (Array.isArray(expected)) {
    expect(actual).toHaveLength(expected.length);
    return expected.forEach((value, i) => expectNear(actual[i], value, tolerance));
  }
  if (expected === null) return expect(actual).toBeNull();
  expect(actual).toBeTypeOf("number");
  expect(Math.abs(actual - expected), `${actual} against ${expected}`).toBeLessThanOrEqual(
    tolerance * Math.abs(expected),
  );
}

export const tableOf = (counts) => contingency({ width: counts[0].length, values: counts.flat() });

export const field = (records, name) => records.map((record) => record[name]);

export const codesOf = (result) => field(result.notes, "code");

/** The findings and the texts of a chapter, as one string. */
export function wordsOf(analysis, result) {
  const { findings, parts } = analysis.describe(result);
  const texts = parts.flatMap((part) => part.text ?? part.items ?? part.rows?.map((row) => row.join(" ")) ?? []);
  return [...findings, ...texts].join("\n");
}

/** Records of `a` and `b` with a count `n`, one for each cell. */
export const recordsOf = (counts) => counts.flatMap((row, i) => row.map((n, j) => ({ a: `a${i}`, b: `b${j}`, n })));

export const repeated = (records) => records.flatMap(({ n, ...record }) => Array(n).fill(record));

export function sampler(seed) {
  const random = createRandom(seed);
  const pick = (shares) => {
    let left = random();
    const index = shares.findIndex((share) => (left -= share) < 0);
    return index < 0 ? shares.length - 1 : index;
  };
  return { random, pick };
}

/** A made-up survey with strata, clusters and weights, as columns, from tooling/oracle/lib/clustered.R. */
export const clustered = fromR("clustered").sample;
export const DESIGN = { weight: "w", strata: "stratum", psu: "psu" };

/** Runs a whole analysis, as the command does. */
export const run = (analysis, data, options, settings = {}) =>
  runAnalysis(analysis, tableSource(countsToTable(data), settings), options);

export const rowsOf = (columns) =>
  Object.values(columns)[0].map((_, i) =>
    Object.fromEntries(Object.keys(columns).map((name) => [name, columns[name][i]])),
  );

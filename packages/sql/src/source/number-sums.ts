import type { NumberSums } from "@chimap/source";
import { sum } from "@chimap/table";
import { double, numbered, withLayers, type Layer } from "../syntax.js";
import { crossSql, type CodedSql } from "./cross.js";
import { fetchOnce, keptRows, type Scope } from "./scope.js";

/** Two scans: the means, then the sums about them. Sums about zero would lose the digits of a number such as a year. */
export async function sumNumbersSql(
  scope: Scope,
  numbers: readonly string[],
  by: readonly CodedSql[],
): Promise<NumberSums[]> {
  if (!numbers.length) return [];
  const { layers, centred, found } = await centreNumbers(scope, numbers);
  const whole = { sql: "0", size: 1 };
  const tables = await crossSql(scope, "Summing numbers", {
    layers,
    rows: [whole],
    columns: by.length ? by : [whole],
    measures: centred.flatMap(([d]) => [`sum(weight * ${d})`, `sum(weight * ${d} * ${d})`]),
  });
  return found.map(([, , missingCases], i) => ({
    byCategory: by.length ? tables[2 * i] : new Float64Array(0),
    squares: sum(tables[2 * i + 1].subarray(0, by[0]?.size)),
    missingCases,
  }));
}

/** The layers that give each number about its mean; and for each, its mean, its range and the cases that lack it. */
export async function centreNumbers(
  scope: Scope,
  numbers: readonly string[],
): Promise<{ layers: Layer[]; centred: Layer; found: number[][] }> {
  const read = numbered("n", numbers);
  const facts = read.flatMap(([n]) => [
    `sum(weight * ${n}) / sum(weight) FILTER (WHERE ${n} IS NOT NULL)`,
    `max(${n}) - min(${n})`,
    `${scope.sums.cases} FILTER (WHERE ${n} IS NULL)`,
  ]);
  const [row] = await fetchOnce(
    scope,
    "Summing numbers",
    `SELECT ${facts.join(", ")} FROM ${withLayers(keptRows(scope), [read])}`,
  );
  const found = read.map((_, i) => row.slice(3 * i, 3 * i + 3).map(Number));
  // A constant must come out as exact zeros, which rounding in the mean would spoil.
  const centred = numbered(
    "d",
    found.map(([mean, spread], i) => (spread ? `coalesce(n${i} - ${double(mean)}, 0e0)` : "0e0")),
  );

  return { layers: [read, centred], centred, found };
}

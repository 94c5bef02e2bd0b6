import type { BinRule, Levels } from "@chimap/source";
import { range, sum, type DecimalMark, type Label } from "@chimap/table";
import type { SqlColumn } from "../sql-column.js";
import { requireRowCount } from "../database.js";
import { byInterval, double, withLayers } from "../syntax.js";
import { MAX_LEVELS } from "./levels.js";
import { fetchOnce, keptRows, type Scope } from "./scope.js";

/** The rows whose numbers lie from `least` to `most`, or that hold one word. */
interface Run {
  word: Label;
  least: number;
  most: number;
  rows: number;
  cases: number;
  weight: number;
}

/** How many runs one scan makes, in all. */
const RUNS_PER_SCAN = 16_000;

/**
 * Levels that the `bin` option cuts exactly as it would the column's own, though there are far fewer. Each stands for a run of
 * values under the label of its least. Runs that hold a quantile are split, scan by scan, until each is one value.
 */
export async function levelsToBin(
  scope: Scope,
  column: SqlColumn,
  number: string,
  decimal: DecimalMark,
  rule: BinRule,
): Promise<Levels> {
  const from = withLayers(keptRows(scope), [[["amount", number]]]);
  async function runsBy(key: string, where = "TRUE"): Promise<Run[]> {
    const word = `CASE WHEN amount IS NULL THEN ${column.textOf(column.sql)} END`;
    const sql =
      `SELECT word, min(amount), max(amount), count(*), ${scope.sums.cases}, ${scope.sums.weights} ` +
      `FROM (SELECT *, ${key} AS run, ${word} AS word FROM ${from} WHERE ${where}) GROUP BY run, word LIMIT ${RUNS_PER_SCAN + MAX_LEVELS}`;
    return (await fetchOnce(scope, "Cutting numbers into groups", sql)).map(([text, ...numbers]) => {
      const [least, most, rows, cases, weight] = numbers.map((value) => Number(value ?? NaN));
      return { word: column.labelOf(text), least, most, rows, cases, weight };
    });
  }

  const cuts = "cuts" in rule ? rule.cuts : [];
  const first = await runsBy(byInterval("amount", cuts, range(cuts.length + 1).map(String)));
  const words = first.filter(({ least }) => Number.isNaN(least));
  let runs = first.filter(({ least }) => !Number.isNaN(least));
  for (let open; "groups" in rule && (open = holdingQuantiles(runs, rule.groups)).length;) {
    const parts = Math.floor(RUNS_PER_SCAN / open.length) - 1;
    const within = open.map(({ least, most }) => `amount BETWEEN ${double(least)} AND ${double(most)}`);
    const keys = open.map(
      ({ least, most }, i) =>
        `WHEN ${within[i]} THEN ${i * (parts + 1)} + floor((amount - ${double(least)}) / ${double(most - least)} * ${parts})`,
    );
    const split = await runsBy(`CASE ${keys.join(" ")} END`, within.join(" OR "));
    requireRowCount(rowsIn(split), rowsIn(open));
    const done = new Set(open);
    runs = [...runs.filter((run) => !done.has(run)), ...split].sort((a, b) => a.least - b.least);
  }

  // With an exponent, no label can be taken for thousands.
  const labels = [
    ...runs.map(({ least }) => least.toExponential().replace(".", decimal)),
    ...words.map(({ word }) => word),
  ];
  const [counts, weights] = (["cases", "weight"] as const).map((key) =>
    Float64Array.from([...runs, ...words], (run) => run[key]),
  );
  return { name: column.name, title: column.title, labels, counts, weights };
}

function rowsIn(runs: readonly Run[]): number {
  return sum(runs.map(({ rows }) => rows));
}

/** The runs of several values in which the weight so far passes a multiple of 1 / groups. */
function holdingQuantiles(runs: readonly Run[], groups: number): Run[] {
  const step = sum(runs.map(({ weight }) => weight)) / groups;
  let below = 0;
  return runs.filter(({ least, most, weight }) => {
    const next = Math.max(1, Math.ceil(below / step));
    below += weight;
    return least < most && next < groups && next * step <= below;
  });
}

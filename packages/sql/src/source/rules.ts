import type { SourceSettings, Totals } from "@chimap/plugin";
import {
  hasWeights,
  parseCondition,
  type Catalogue,
  type FilterVariable,
  type Prepared,
  type RowFilter,
  type RowRule,
  type SettledFilters,
} from "@chimap/source";
import { rowRules } from "@chimap/source/internal";
import type { Label, Note } from "@chimap/table";
import type { NumberHints } from "@chimap/table/internal";
import type { SqlColumn } from "../sql-column.js";
import { requireRowCount } from "../database.js";
import * as messages from "../messages/source.js";
import { literal, numbered, sumOf, withLayers } from "../syntax.js";
import { byLevel, readLevels, type ColumnLevels } from "./levels.js";
import { amountSql, numberSql } from "./measurements.js";
import { fetchOnce, type Input, type Scope } from "./scope.js";
import { tooManyLevels } from "./variables.js";

type Finder = (name: string) => SqlColumn;

/** Every row of the input, with its weight. `reweigh` makes a case's weight from the one that the input gives. */
export async function weighRows(
  input: Input,
  settings: SourceSettings,
  hints: NumberHints,
  columnNamed: Finder,
  reweigh?: (base: string) => string,
): Promise<Scope> {
  const { from, columns } = input.relation;
  const rowCount =
    input.relation.rowCount ??
    Number((await fetchOnce(input, "Counting the rows", `SELECT count(*) FROM ${from}`))[0][0]);
  if (!rowCount || !columns.length) throw messages.noRows();

  const read = async (role: "count" | "weight"): Promise<string | undefined> =>
    settings[role] === undefined ? undefined : amountSql(input, columnNamed(settings[role]), role, hints);
  const count = await read("count");
  const base = await read("weight");
  const sampling = reweigh ? `(${reweigh(base ?? "1e0")})` : base;
  const all = withLayers(from, [[["cases", count ?? "1e0"]], [["weight", sampling ? `cases * ${sampling}` : "cases"]]]);
  const cases = count ? "sum(cases)" : "count(*)";
  const sums = sampling
    ? { cases, weights: "sum(weight)", squares: "sum(weight * weight / nullif(cases, 0))" }
    : { cases, weights: cases, squares: cases };
  return { ...input, all, conditions: [], rowCount, sums };
}

/** The rows that the settings keep. */
export async function chooseRows(
  every: Scope,
  catalogue: Catalogue,
  settings: SourceSettings,
  settled: SettledFilters,
  columnNamed: Finder,
): Promise<{ scope: Scope; totals: Totals; filters: RowFilter[]; notes: Note[] }> {
  const columnOf = (wanted: string | FilterVariable): SqlColumn => columnNamed(catalogue.columnOf(wanted));
  const columns = [
    ...(settings.where ?? []).map(
      (text) => settled.get(text)?.recipe ?? parseCondition(catalogue.names, text).variable,
    ),
    ...(settings.filters ?? []).map(({ recipe }) => recipe),
    ...(settings.answered ?? []).flatMap(({ variables }) => variables),
  ].map(columnOf);
  const found = await readLevels(every, columns);

  function read(wanted: FilterVariable): { column: SqlColumn; levels: ColumnLevels } & Prepared {
    const column = columnOf(wanted);
    const levels = found[columns.indexOf(column)];
    const unweighted = { ...levels, counts: levels.rows, weights: levels.rows };
    return { column, levels, ...catalogue.prepareFilter(wanted, unweighted) };
  }
  function readWhole(wanted: FilterVariable): ReturnType<typeof read> {
    const reading = read(wanted);
    if (reading.levels.wide) throw tooManyLevels(reading.column.name);
    return reading;
  }
  /** 1 or 0 for each row. */
  function oneIf(
    { column, levels, variable, codeMap }: ReturnType<typeof read>,
    test: (label: Label) => boolean,
  ): string {
    const values = Array.from(codeMap, (code) => String(Number(test(variable.labels[code]))));
    return new Set(values).size === 1 ? values[0] : byLevel(every, column, levels, values);
  }
  function hasAnswer(name: string): string {
    const wanted = { name, recoded: true };
    const reading = read(wanted);
    const { column, levels, variable } = reading;
    const { missing, recode } = variable.recipe;
    if (!levels.wide || recode) return oneIf(readWhole(wanted), (label) => label !== null);
    const given =
      column.number === undefined
        ? `trim(${column.textOf(column.sql)}) NOT IN (${["", ...missing].map(literal).join(", ")})`
        : `${numberSql(every, column, ".", missing)} IS NOT NULL`;
    return `CASE WHEN ${given} THEN 1 ELSE 0 END`;
  }
  function conditionOf(rule: RowRule): string {
    if (rule.type === "weight") return "weight > 0";
    if (rule.type === "labels") return `${oneIf(readWhole(rule.recipe), rule.passes)} = 1`;
    return `${sumOf(["0", ...rule.variables.map(hasAnswer)])} >= ${Number(rule.atLeast)}`;
  }

  const { rules, filters } = rowRules(catalogue.names, settings, settled, (wanted) => readWhole(wanted).variable);
  const conditions = rules.map(conditionOf);
  const { left, totals } = await countKept(every, conditions, hasWeights(settings));
  const notes = rules.flatMap((rule, i) => rule.outcome(left[i + 1], left[i], every.rowCount));
  // Without the conditions that leave nothing out, more refinements have the same rows, and so share their scans.
  const scope = { ...every, conditions: conditions.filter((_, i) => left[i + 1] < left[i]), rowCount: totals.rows };
  return { scope, totals, filters, notes };
}

/** How many rows are left before the conditions and after each, and the totals of those left at the end. */
async function countKept(
  every: Scope,
  conditions: readonly string[],
  sampling: boolean,
): Promise<{ left: number[]; totals: Totals }> {
  const { all, sums, rowCount } = every;
  if (!conditions.length && !sampling)
    return { left: [rowCount], totals: { rows: rowCount, cases: rowCount, weight: rowCount, effectiveSize: rowCount } };
  const tests = numbered("passes", conditions);
  const filters = [
    "",
    ...tests.map(
      (_, i) =>
        `FILTER (WHERE ${tests
          .slice(0, i + 1)
          .map(([name]) => name)
          .join(" AND ")})`,
    ),
  ];
  const measures = [
    ...[sums.cases, sums.weights, sums.squares].map((measure) => `${measure} ${filters.at(-1)}`),
    ...filters.map((filter) => `count(*) ${filter}`),
  ];
  const [row] = await fetchOnce(
    every,
    "Choosing the rows",
    `SELECT ${measures.join(", ")} FROM ${withLayers(all, [tests])}`,
  );
  const [cases, weight, squares, ...left] = row.map(Number);
  requireRowCount(left[0], rowCount);
  return {
    left,
    totals: { rows: left[conditions.length], cases, weight, effectiveSize: sampling ? weight ** 2 / squares : cases },
  };
}

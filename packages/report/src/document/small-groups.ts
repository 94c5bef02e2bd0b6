import { columnTable, range, type FlatRecord, type Label, type Result } from "@chimap/table";
import { recordsOf } from "@chimap/viz/internal";

/** Whether a record is to go. Most results have nothing small, and get no test for it. */
type Test = (record: FlatRecord, table: string) => boolean;

/**
 * A result with nothing that rests on fewer than `least` cases: no such segment, group, base or point of a map. Each is
 * known by the fields of its table, so a plugin's result is covered too. Tables about respondents have no such fields.
 */
export function withoutSmallGroups(result: Result, least: number): Result {
  if (!least) return result;
  const tests = [smallSegments, smallGroups, rareAnswers, smallLines].flatMap((make) => make(result, least) ?? []);
  const isSmall = tests.reduce((a, b) => (record, table) => a(record, table) || b(record, table), smallBases(least));
  const tables = Object.entries(result.tables).map(([name, table]) => [
    name,
    Array.isArray(table) ? table.filter((record) => !isSmall(record, name)) : table,
  ]);
  return { ...result, tables: { ...Object.fromEntries(tables), ...withoutSmallLines(result, least) } };
}

/** A crosstab that is laid out as one, with its first column for the labels, and the people in its lines beside it. */
function withoutSmallLines(result: Result, least: number): Result["tables"] {
  const { crosstab } = result.tables;
  const lines = recordsOf<{ set: string; label: Label; cases: number }>(result, "people");
  if (!crosstab || Array.isArray(crosstab) || !lines.length) return {};
  const [rows, columns] = ["rows", "columns"].map((side) => lines.filter(({ set }) => set === side));
  const fields = crosstab.fields.filter((_, j) => j === 0 || columns[j - 1].cases >= least);
  const kept = range(crosstab.rowCount).filter((i) => rows[i].cases >= least);
  return {
    crosstab: columnTable(fields.map((field) => [field, kept.map((i) => crosstab.columns[field][i])])),
    people: lines.filter(({ cases }) => cases >= least),
  };
}

function answerKey({ variable, label }: FlatRecord): string {
  return JSON.stringify([variable, label]);
}

/** The keys whose records add up to too few cases. */
function keysUnder<Key>(
  records: FlatRecord[],
  keyOf: (record: FlatRecord) => Key,
  field: string,
  least: number,
): Set<Key> {
  const totals = new Map<Key, number>();
  for (const record of records) {
    const cases = record[field];
    if (typeof cases !== "number") continue;
    const key = keyOf(record);
    totals.set(key, (totals.get(key) ?? 0) + cases);
  }
  return new Set([...totals.keys()].filter((key) => Number(totals.get(key)) < least));
}

function smallBases(least: number): Test {
  return (record, table) => {
    const base = record.base ?? (table === "pairs" ? record.n : null) ?? (table === "groups" ? record.count : null);
    return typeof base === "number" && base < least;
  };
}

function smallSegments(result: Result, least: number): Test | undefined {
  // Where a crosstab's rows are clustered, a size is a number of rows.
  const small = keysUnder(
    result.tables.rows ? [] : recordsOf(result, "clusters"),
    ({ cluster }) => String(cluster),
    "size",
    least,
  );
  if (!small.size) return undefined;
  return ({ cluster, set, label }, table) =>
    table !== "tree" && small.has(String(set === "clusters" ? label : cluster));
}

/** In a profile, a group's counts add up to its size for each variable. */
function smallGroups(result: Result, least: number): Test | undefined {
  const profiled = recordsOf(result, "categories").filter((record) => "group" in record);
  const keyOf = ({ group, variable }: FlatRecord): string => JSON.stringify([group, variable]);
  const small = keysUnder(profiled, keyOf, "count", least);
  if (!small.size) return undefined;
  return (record, table) => table === "categories" && small.has(keyOf(record));
}

/** Where an answer of one or two people lies, or which segment it is in, tells what else they said. Its plain share does not. */
function rareAnswers(result: Result, least: number): Test | undefined {
  const counted = recordsOf(result, result.tables.categories ? "categories" : "profiles");
  const rare = keysUnder(counted, answerKey, "count", least);
  if (!rare.size) return undefined;
  // A record with no label is about a whole variable, not about its missing answers.
  return (record) => "label" in record && rare.has(answerKey(record));
}

/** The rows and columns of a table that was crossed from records. A published crosstab names at most one of its sides. */
function smallLines(result: Result, least: number): Test | undefined {
  const { n, rowName, columnName, rowVariable, columnVariable } = result.summary;
  const countsPeople = recordsOf(result, "rows").some(({ cases }) => cases !== undefined);
  if (!countsPeople && !(rowName && columnName) && !(rowVariable && columnVariable)) return undefined;
  const [rows, columns] = (["row", "column"] as const).map((side) => {
    const points = recordsOf(result, `${side}s`).filter(({ mass }) => typeof mass === "number");
    const sized = points.map((point) => ({
      [side]: point.label,
      cases: point.cases ?? Math.round(Number(point.mass) * Number(n)),
    }));
    // One person's ticks are in several cells, so these do not add up to people.
    const cells = result.summary.severalTicks
      ? recordsOf(result, `${side}Margins`).map(({ label, cases, total }) => ({ [side]: label, cases: cases ?? total }))
      : recordsOf(result, "cells").map((cell) => ({ [side]: cell[side], cases: cell.cases ?? cell.observed }));
    return keysUnder(sized.length ? sized : cells, (record) => record[side], "cases", least);
  });
  return ({ row, column, label, a, b, set, variable }, table) => {
    // A table such as `rowDistances` is about one side. In `axes` and `ellipses`, each record says which.
    const side = String(table === "axes" ? variable : (set ?? table));
    const named = (small: Set<unknown>): boolean => [label, a, b].some((name) => small.has(name));
    return (
      rows.has(row) ||
      columns.has(column) ||
      (side.startsWith("row") && named(rows)) ||
      (side.startsWith("column") && named(columns))
    );
  };
}

import type { Source } from "@chimap/source";
import type { FlatRecord, Result } from "@chimap/table";

/** The result with the source's short labels, unless it has its own. */
export function withLabels<Outcome extends Result>(result: Outcome, { settings }: Pick<Source, "settings">): Outcome {
  return settings.labels ? { labels: settings.labels, ...result } : result;
}

/** The fields of a summary or a table that hold a variable's name. */
const NAMING = [
  "variable",
  "a",
  "b",
  "by",
  "target",
  "group",
  "rowName",
  "columnName",
  "rowVariable",
  "columnVariable",
];

/** The result with its variables under their short labels, for summaries and charts. Data files keep the names. */
export function forDisplay(result: Result): Result {
  const labels = new Map(Object.entries(result.labels ?? {}));
  if (!labels.size) return result;
  const relabel = (record: FlatRecord, fields: readonly string[]): FlatRecord => {
    let copy: FlatRecord | undefined = undefined;
    for (const field of fields) {
      const label = labels.get(record[field] as string);
      if (label !== undefined) (copy ??= { ...record })[field] = label;
    }
    return copy ?? record;
  };
  // In a table, `group` holds a category.
  const inTables = NAMING.filter((field) => field !== "group");
  const tables = Object.entries(result.tables).map(([name, table]) => [
    name,
    Array.isArray(table) ? table.map((record) => relabel(record, inTables)) : table,
  ]);
  return { ...result, summary: relabel(result.summary, NAMING), tables: Object.fromEntries(tables) };
}

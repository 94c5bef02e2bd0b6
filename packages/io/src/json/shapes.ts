import { toLabel, type Table } from "@chimap/table";
import { createGrid } from "../grid/grid.js";
import * as messages from "../messages/json.js";
import { createCollector, isRecord, typedTable, type Collector } from "../records.js";

/** An array of the document. The items of a long one are coded as they come, and not kept. */
export interface List {
  first: unknown;
  items: Collector;
}

/** Finds the table in a JSON document. */
export function tableIn(document: unknown, listOf: (array: unknown[]) => List): Table {
  if (Array.isArray(document)) {
    const { first, items } = listOf(document);
    if (isRecord(first) || !items.count()) return typedTable(items.finish(""));
    return Array.isArray(first) ? rowsTable(document) : typedTable(items.finish("value"));
  }
  if (!isRecord(document)) throw messages.noTable();

  // As pandas writes with orient="split".
  const { columns, data } = document;
  if (Array.isArray(columns) && Array.isArray(data) && Array.isArray(data[0]) && !columns.some(isRecord)) {
    const index = Array.isArray(document.index) && typeof document.index[0] === "string" ? document.index : undefined;
    const rows = index ? data.map((row, i) => [index[i] as unknown].concat(row)) : (data as unknown[]);
    return rowsTable([index ? ["", ...(columns as unknown[])] : columns, ...rows]);
  }

  const entries = Object.entries(document);
  if (entries.length && entries.every(([, value]) => Array.isArray(value))) {
    const lists = entries.map(([name, array]) => ({ name, ...listOf(array as unknown[]) }));
    const holdRows = lists.length === 1 ? Array.isArray(lists[0].first) : false;
    if (!holdRows && !lists.some(({ first }) => isRecord(first))) return columnsTable(lists);
  }
  return wrappedTable(document, listOf) ?? keyedTable(entries);
}

function columnsTable(lists: readonly (List & { name: string })[]): Table {
  const [model] = lists;
  const odd = lists.find(({ items }) => items.count() !== model.items.count());
  if (odd)
    throw messages.unevenColumns({
      column: odd.name.trim(),
      values: odd.items.count(),
      first: model.name.trim(),
      expected: model.items.count(),
    });
  return typedTable(lists.flatMap(({ name, items }) => items.finish(name)));
}

/** Arrays as rows, the first of which names the columns. */
function rowsTable(rows: readonly unknown[]): Table {
  const grid = createGrid({});
  for (const [i, row] of rows.entries())
    grid.add(
      [row].flat().map((value) => toLabel(value) ?? ""),
      i + 1,
    );
  return { ...grid.finish(), lines: undefined, decimal: "." };
}

/** An object that holds one array of rows, beside facts about it. */
function wrappedTable(document: Record<string, unknown>, listOf: (array: unknown[]) => List): Table | undefined {
  const search = (value: unknown, path: string): { path: string; array: unknown[] }[] => {
    if (Array.isArray(value)) {
      const { first } = listOf(value);
      return isRecord(first) || Array.isArray(first) ? [{ path, array: value }] : [];
    }
    return isRecord(value)
      ? Object.entries(value).flatMap(([key, inner]) => search(inner, path ? `${path}.${key.trim()}` : key.trim()))
      : [];
  };
  const all = search(document, "");
  const rows = all.filter(({ path }) => !/(?:^|\.)(?:fields|columns|links|errors)$/.test(path));
  const found = rows.length ? rows : all;
  if (found.length > 1) throw messages.severalTables({ paths: found.map(({ path }) => path) });
  if (!found.length) return undefined;
  const table = tableIn(found[0].array, listOf);
  const note = messages.arrayChosen({ path: found[0].path });
  return { ...table, notes: [note, ...(table.notes ?? [])] };
}

/** An object of objects: columns with numbered rows, as pandas writes by default, or else rows by their names. */
function keyedTable(entries: readonly [string, unknown][]): Table {
  const inner = entries.map(([, value]) => value);
  if (!inner.length || !inner.every(isRecord)) throw messages.noTable();
  const rows = createCollector();
  const keys = Object.keys(inner[0]);
  const isNumbered = keys.every((key) => /^ \d+$/.test(key)) && (keys[0] === " 0" || keys.length > inner.length * 2);
  if (isNumbered)
    for (const key of new Set(inner.flatMap(Object.keys)))
      rows.add(Object.fromEntries(entries.map(([name], j) => [name, inner[j][key]])));
  else for (const [j, [name]] of entries.entries()) rows.add({ "": name.trim(), ...inner[j] });
  return typedTable(rows.finish(""));
}

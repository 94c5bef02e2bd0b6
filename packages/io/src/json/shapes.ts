import { option, toLabel, unknownName, type Table } from "@chimap/table";
import { requireAnswers } from "@chimap/table/internal";
import { chooseTable, SEARCHED_ROWS, type Candidate } from "../choose-table.js";
import { createGrid } from "../grid/grid.js";
import * as messages from "../messages/json.js";
import { isRecord, typedTable, type Collector } from "../records.js";
import { keyedTable } from "./keyed.js";

/** An array of the document. The items of a long one are coded as they come, and not kept. */
export interface List {
  first: unknown;
  items: Collector;
}

type ListOf = (array: unknown[]) => List;

/** Finds the table in a JSON document. `chosen` is the path of its array. */
export function tableIn(document: unknown, listOf: ListOf, chosen?: string): Table {
  if (Array.isArray(document)) {
    const { first, items } = listOf(document);
    if (isRecord(first) || !items.count()) return typedTable(items.finish(""));
    return Array.isArray(first) ? rowsTable(document) : typedTable(items.finish("value"));
  }
  if (!isRecord(document)) throw messages.noTable();

  // As pandas writes with orient="split".
  const { columns, data } = document;
  if (Array.isArray(columns) && Array.isArray(data) && Array.isArray(data[0]) && !columns.some(isRecord)) {
    // An index that only counts the rows says nothing. Any other may be the labels of a crosstab.
    const index =
      Array.isArray(document.index) && document.index.some((key, i) => key !== i) ? document.index : undefined;
    const rows = index ? data.map((row, i) => [index[i] as unknown].concat(row)) : (data as unknown[]);
    const table = rowsTable([index ? ["", ...(columns as unknown[])] : columns, ...rows], 1);
    return { ...table, notes: [messages.splitShape(), ...(table.notes ?? [])] };
  }

  const entries = Object.entries(document);
  if (entries.length && entries.every(([, value]) => Array.isArray(value))) {
    const lists = entries.map(([name, array]) => ({ name, ...listOf(array as unknown[]) }));
    const holdRows = lists.length === 1 ? Array.isArray(lists[0].first) : false;
    if (!holdRows && !lists.some(({ first }) => isRecord(first))) return columnsTable(lists);
  }
  return wrappedTable(document, listOf, chosen) ?? keyedTable(entries);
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
function rowsTable(rows: readonly unknown[], headerRow?: number): Table {
  const grid = createGrid({ headerRow });
  for (const [i, row] of rows.entries())
    grid.add(
      [row].flat().map((value) => toLabel(value) ?? ""),
      i + 1,
    );
  return { ...grid.finish(), lines: undefined, decimal: "." };
}

/** An object that holds an array of rows, beside facts about it. */
function wrappedTable(document: Record<string, unknown>, listOf: ListOf, chosen?: string): Table | undefined {
  const arrays = arraysOfRows(document, "", listOf);
  if (!arrays.length) return undefined;
  const paths = arrays.map(({ path }) => path);
  if (chosen !== undefined && !paths.includes(chosen)) throw unknownName(chosen, paths, option("sheet"), "array");

  // Arrays as rows may have their columns listed beside them, as records with a name.
  const headerOf = ({ array: [first] }: RowArray): RowArray | undefined =>
    Array.isArray(first)
      ? arrays.find(({ names, rows }) => names.includes("name") && rows === first.length)
      : undefined;
  const headers = arrays.map(headerOf);
  const likely =
    chosen === undefined
      ? chooseTable(arrays.filter((one) => !headers.includes(one)))
      : [arrays[paths.indexOf(chosen)]];
  if (likely.length > 1) requireAnswers([messages.whichArray({ paths: likely.map(({ path }) => path) })]);

  const [found] = likely;
  const header = headerOf(found);
  const table = header
    ? rowsTable([header.columns[header.names.indexOf("name")], ...found.array], 1)
    : tableIn(found.array, listOf);
  const decision = messages.arrayChosen({ path: found.path, named: chosen !== undefined });
  return { ...table, notes: [decision, ...(table.notes ?? [])] };
}

interface RowArray extends Candidate {
  path: string;
  array: unknown[];
  rows: number;
}

function arraysOfRows(value: unknown, path: string, listOf: ListOf): RowArray[] {
  if (isRecord(value))
    return Object.entries(value).flatMap(([key, inner]) =>
      arraysOfRows(inner, path ? `${path}.${key.trim()}` : key.trim(), listOf),
    );
  if (!Array.isArray(value)) return [];
  const { first, items } = listOf(value);
  const rows = items.count();
  if (Array.isArray(first)) return [{ path, array: value, rows, cells: rows * first.length, names: [], columns: [] }];
  if (!isRecord(first)) return [];
  const columns = items.finish("");
  const names = columns.map(({ name }) => name);
  const texts = columns.map(({ labels, codes }) =>
    Array.from(codes.subarray(0, SEARCHED_ROWS), (code) => labels[code]),
  );
  return [{ path, array: value, rows, cells: rows * names.length, names, columns: texts }];
}

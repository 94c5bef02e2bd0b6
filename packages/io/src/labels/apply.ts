import type { Column, Table } from "@chimap/table";
import { answeredRows, asYesNo } from "@chimap/table/internal";
import { labelledTable, type LabelledColumn, type Value } from "../binary/labelled.js";
import * as messages from "../messages/labels.js";
import { codeKey, isNumber, type Description } from "./description.js";

/** The table with its codes as labels, in the codes' order, and its questions as titles. */
export function applyDescriptions(
  table: Table,
  descriptions: readonly Description[],
  from: { source: string; named: boolean },
): Table {
  const changed = new Map<string, Column>();
  const coded: LabelledColumn[] = [];
  for (const description of descriptions) {
    const { holder, title, labels } = description;
    for (const box of asBoxes(description, table.rowCount)) changed.set(box.name, box);
    const { column } = holder;
    if (!column) continue;
    if (title) changed.set(column.name, { ...column, title });
    const labelled = description.isList ? asLists(column, labels) : asAnswers(column, labels);
    if (labelled) coded.push({ ...labelled, title: title ?? column.title ?? "" });
  }
  const { columns: withLabels, notes = [] } = labelledTable(coded, table.rowCount, []);
  for (const column of withLabels) changed.set(column.name, column);
  if (!changed.size) return table;

  const columns = table.columns.map((column) => changed.get(column.name) ?? column);
  const relabelled = columns.filter((column, j) => column.labels !== table.columns[j].labels).map(({ name }) => name);
  const titles = columns.filter((column, j) => column.title !== table.columns[j].title).length;
  return {
    ...table,
    columns,
    notes: [...(table.notes ?? []), messages.labelsRead({ ...from, columns: relabelled, titles }), ...notes],
  };
}

type Untitled = Omit<LabelledColumn, "title">;

function asAnswers({ name, labels: cells, codes }: Column, labels: ReadonlyMap<string, string>): Untitled | undefined {
  const areNumbers =
    [...labels.keys()].every(isNumber) && new Set([...labels.keys()].map(codeKey)).size === labels.size;
  const valueLabels = new Map([...labels].map(([code, label]) => [areNumbers ? Number(code) : code, label]));
  const values = cells.map((cell): Value => {
    const text = cell?.trim() ?? "";
    if (!areNumbers) return text;
    if (text === "" || text === "NA") return NaN;
    return isNumber(text) ? Number(text) : text;
  });
  if (!values.some((value) => valueLabels.has(value))) return undefined;
  const isOneType = values.every((value) => typeof value === typeof values[0]);
  return {
    name,
    values,
    codes,
    valueLabels,
    listed: areNumbers ? undefined : [...labels.keys()],
    isMissing: Number.isNaN,
    spell: String,
    stored: isOneType ? { values, valueLabels, missingValues: [] } : undefined,
  };
}

/** Bars between the labels, as the `split` option reads them. */
function asLists({ name, labels: cells, codes }: Column, labels: ReadonlyMap<string, string>): Untitled | undefined {
  const lists = cells.map((cell) => cell?.split(" ").filter(Boolean) ?? []);
  // An export that has labels already is left as it is.
  if (lists.flat().filter((code) => labels.has(code)).length <= lists.flat().length / 2) return undefined;
  const values = lists.map((list) => list.map((code) => labels.get(code)?.replaceAll("|", "/") ?? code).join("|"));
  const stored = { values: cells.map((cell) => cell ?? ""), valueLabels: new Map(), missingValues: [] };
  return { name, values, codes, isMissing: () => false, spell: String, stored };
}

function asBoxes({ holder, title, labels }: Description, rowCount: number): Column[] {
  const isBox = (column?: Column): column is Column =>
    !!column?.labels.every((label) => /^(?:[01]|true|false|NA|)$/i.test(label ?? ""));
  const options = [...labels].flatMap(([code, label]) => {
    const column = holder.boxes.get(code);
    return isBox(column) ? [{ ...column, title: label }] : [];
  });
  const question = options.map(({ name }) => name);
  const tick = options.flatMap((column) => column.labels).find((label) => /^(?:1|true)$/i.test(label ?? "")) ?? "1";
  const answered = answeredRows(options, rowCount);
  return options.map((column) =>
    asYesNo(column, { tick, question, stem: title ?? holder.column?.name, declared: true }, answered),
  );
}

// A config may hold saved segments, so that they can be a banner or a filter like any column of the file.
import { createApply, ROW_TABLE } from "@chimap/plugin/internal";
import type { Host, OptionDeclarations, Plugin, Preparer, Source, Steps } from "@chimap/plugin";
import { cellAt, range, rowCountOf, type Column, type Label, type Note, type Table } from "@chimap/table";
import { allocateCodes, onceEach } from "@chimap/table/internal";
import * as messages from "../messages.js";
import type { Options } from "../options.js";
import type { Data } from "./data.js";
import { segmentLabels } from "./segment-labels.js";

/** Only a config gives it. */
export const segmentColumnsOption = {
  segmentColumns: { type: "object", help: "Columns to add, by name, each with the saved segments that fill it." },
} as const satisfies OptionDeclarations;

export function segmentColumnsOf({ segmentColumns }: Options): string[] {
  return Object.keys(segmentColumns ?? {});
}

/** The table, with a column for each of the config's models. A row that a model leaves out has an empty cell. */
export async function withSegmentColumns(host: Host, data: Data, { segmentColumns }: Options): Promise<Table> {
  const table = data.table as Table;
  const added: Column[] = [];
  for (const [name, model] of Object.entries(segmentColumns ?? {})) {
    if (table.columns.some((column) => column.name === name)) throw messages.segmentColumnTaken({ column: name });
    added.push(await segmentColumn(host, data, name, model));
  }
  return { ...table, columns: [...table.columns, ...added] };
}

export async function segmentColumn(host: Host, data: Data, name: string, model: unknown): Promise<Column> {
  const options = { model, unseen: "missing", clean: data.clean };
  const { result } = await data.run(createApply(host.analyses), options, { charts: false, steps: {} });
  const rows = result.tables[ROW_TABLE] ?? [];
  const { names } = model as { names?: string[] };
  if (!names) throw messages.notSegments({ column: name });
  const labels: Label[] = [...segmentLabels(names), null];
  const codes = allocateCodes(labels.length, (data.table as Table).rowCount).fill(names.length);
  for (const i of range(rowCountOf(rows)))
    codes[Number(cellAt(rows, i, "row")) - 1] = (Number(cellAt(rows, i, "cluster")) || labels.length) - 1;
  return {
    name,
    labels: codes.includes(names.length) ? labels : labels.slice(0, -1),
    codes,
    level: "nominal",
    ordered: true,
  };
}

/** The variables that a model of segments reads. Each kind keeps their recipes in its own place. */
function variablesOf(model: unknown): string[] {
  if (typeof model !== "object" || model === null) return [];
  if ("recipe" in model) return [(model.recipe as { name: string }).name];
  return Object.entries(model).flatMap(([key, part]) => (key === "plan" ? [] : variablesOf(part)));
}

/** The source as the file has it. A condition may still name a column of segments. */
export function withoutColumns(source: Source, hidden: readonly string[]): Source {
  if (!hidden.length) return source;
  const { remember, reuse } = source;
  return {
    ...source,
    names: source.names.filter((name) => !hidden.includes(name)),
    refine: (changes) => withoutColumns(source.refine(changes) as Source, hidden),
    remember: remember && ((key, work) => remember([hidden, key], work)),
    reuse:
      reuse &&
      function <Value>(this: Source, key: unknown, work: () => Steps<Value>): Steps<Value> {
        return reuse.call<Source, [unknown, () => Steps<Value>], Steps<Value>>(this, [hidden, key], work);
      },
  };
}

/** Segments are made of the other answers, so an analysis sees their column only if one of its options names it. */
export function onlyWhereNamed(config: Options): Plugin {
  const columns = segmentColumnsOf(config);
  const used = (column: string): Note =>
    messages.segmentColumnUsed({ column, madeFrom: variablesOf((config.segmentColumns as Options)[column]) });
  // What is found out about a source is kept with it, so a report's sections must get the same one.
  const plain = onceEach((source: Source) => withoutColumns(source, columns));
  const preparer: Preparer = {
    name: "segment-columns",
    appliesTo: () => true,
    prepare({ options }, call) {
      const chosen = Object.keys(options).flatMap((name) =>
        ["column", "columns"].includes(options[name].type) ? call.options[name] : [],
      );
      const named = columns.filter((column) => chosen.includes(column));
      if (!named.length) return { ...call, source: plain(call.source) };
      const others = columns.filter((column) => !named.includes(column));
      const notes = [...call.notes, ...named.map(used)];
      return { ...call, source: withoutColumns(call.source, others), notes };
    },
  };
  return { name: "segment-columns", apiVersion: 1, preparers: [preparer] };
}

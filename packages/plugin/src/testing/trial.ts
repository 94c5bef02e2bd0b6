import { tableSource, type Source } from "@chimap/source";
import { toRecords, toTable, type FlatRecord, type Result, type Table } from "@chimap/table";
import type { Analysis } from "../contract.js";
import { runOnSource } from "../host/run.js";
import { resolveOptions } from "../options.js";
import { sourceOptions } from "../reading/source-options.js";
import type { Layout } from "../report.js";
import type { Run } from "./examples.js";
import { sampleCrosstab, sampleRecords } from "./samples.js";

/** A run, ready to be repeated under other conditions. */
export interface Trial {
  analysis: Analysis;
  layout: Layout;
  options: Record<string, unknown>;
  /** A fresh copy each time, so that one check cannot spoil another. */
  table(): Table;
  source(table?: Table, changes?: object): Source;
  /** It asks for every table, unless `changes` names some. */
  run(table?: Table, changes?: object): Promise<Result>;
  /** The result of `run()`, made once. */
  usual(): Promise<Result>;
  runOn(source: Source, changes?: object): Promise<Result>;
}

export function createTrial(analysis: Analysis, { layout = "records", options = {}, data }: Run): Trial {
  let usual: Promise<Result> | undefined;
  const trial: Trial = {
    analysis,
    layout,
    options,
    table: () => structuredClone(toTable(data ?? (layout === "records" ? sampleRecords() : sampleCrosstab()))),
    source: (table = trial.table(), changes) =>
      tableSource(table, resolveOptions(sourceOptions, { ...options, ...changes })),
    run: async (table, changes) => trial.runOn(trial.source(table, changes), changes),
    usual: async () => structuredClone(await (usual ??= trial.run().then(dataOf))),
    runOn: (source, changes) =>
      runOnSource(analysis, source, { tables: Object.keys(analysis.tables), ...structuredClone(options), ...changes }),
  };
  return trial;
}

/** The calls that an analysis's own declarations show to be possible. */
export function defaultRuns({ name, options, report }: Analysis): Run[] {
  if (options.rows && options.columns)
    return [
      { analysis: name, layout: "crosstab" },
      { analysis: name, options: { rows: "drink", columns: "size" } },
    ];
  return (report?.layouts ?? ["records" as const]).flatMap((layout) => {
    const given = report?.options ? report.options({}, layout) : {};
    return [{ analysis: name, layout, options: given }];
  });
}

/** Without a composite's sections, which hold functions. */
export function dataOf(result: Result): Result {
  return structuredClone({ ...result, sections: undefined });
}

/** The summary and the tables, all as records. */
export function recordsOf({ summary, tables }: Result): Record<string, FlatRecord[]> {
  const made = Object.entries(tables).flatMap(([name, table]) => (table ? [[name, toRecords(table)]] : []));
  return { ...Object.fromEntries(made), summary: [summary] };
}

/** The same source, answering as a database does: later. */
export function delayed(source: Source): Source {
  const { design } = source;
  const later =
    <Request, Answer>(ask: (request: Request) => Answer) =>
    (request: Request): Promise<Awaited<Answer>> =>
      Promise.resolve().then(() => ask(request)) as Promise<Awaited<Answer>>;
  return {
    names: source.names,
    settings: source.settings,
    filters: source.filters,
    totals: async () => source.totals(),
    variables: later(source.variables),
    count: later(source.count),
    sumNumbers: later(source.sumNumbers),
    multiplyNumbers: source.multiplyNumbers && later(source.multiplyNumbers),
    score: later(source.score),
    group: later(source.group),
    rows: later(source.rows),
    crosstab: later(source.crosstab),
    cells: source.cells && later(source.cells),
    design: design && (async () => design()),
    groupedSums: source.groupedSums && later(source.groupedSums),
    refine: async (changes) => delayed(await source.refine(changes)),
    notes: () => source.notes(),
  };
}

import { perform, runAsync, runSync, tableSource, type Source, type SourceSettings, type Steps } from "@chimap/source";
import { option, unknownName, type Progress, type Result, type Table } from "@chimap/table";
import type { Analysis, RunContext, TableKind } from "../contract.js";
import {
  refuseUnknownOptions,
  resolveOptions,
  type OptionDeclarations,
  type OptionInput,
  type OptionValues,
} from "../options.js";
import { sourceOptions } from "../reading/source-options.js";
import { runUntilAborted } from "./abortable.js";
import { withLabels } from "./display.js";

export const runOptions = {
  tables: { type: "list", placeholder: "NAMES", help: "Keep only these tables, and skip the work for the others." },
  seed: {
    type: "integer",
    default: 1,
    min: 0,
    max: 2 ** 31 - 1,
    help: "The same input, options and seed give the same result.",
  },
} as const satisfies OptionDeclarations;

/** An analysis's own options, and those that every analysis takes. */
export type AnalysisInput<Declarations> = OptionInput<Declarations & typeof sourceOptions & typeof runOptions> &
  Control;

/** A synchronous call never pauses, so only its own `onProgress` can abort it. */
export interface Control {
  signal?: AbortSignal;
  onProgress?: Progress;
}

/** An analysis written as steps, which can therefore run synchronously too. */
export interface StepAnalysis<Declarations extends OptionDeclarations, Outcome extends Result> extends Analysis<
  Declarations,
  Outcome
> {
  run(source: Source, options: OptionValues<Declarations>, context: RunContext): Steps<Outcome>;
}

/** The settings with which to open a source for an analysis. */
export function sourceSettings(analysis: Pick<Analysis, "options" | "recipes">, options: object): SourceSettings {
  const recipes = analysis.recipes?.(resolveOptions(analysis.options, options));
  return { ...resolveOptions(sourceOptions, options), ...(recipes && { recipes }) };
}

/**
 * Runs an analysis on any source. It takes the analysis's own options and those of a source, such as `count` and `where`,
 * and refuses any other. The result has every `summary` table, wanted or not, so that it can be described and drawn.
 * @example
 * ```js
 * import { mcaAnalysis } from "@chimap/core";
 * import { runAnalysis, tableSource } from "@chimap/plugin";
 * import { sampleRecords } from "@chimap/plugin/testing";
 * import { toTable } from "@chimap/table";
 * const result = await runAnalysis(mcaAnalysis, tableSource(toTable(sampleRecords())), { where: "bought=yes" });
 * console.log(result.summary.n);
 * ```
 */
export async function runAnalysis(analysis: Analysis, source: Source, options: object = {}): Promise<Result> {
  refuseStrayOptions(analysis, options);
  const changes = sourceSettings(analysis, options);
  // A condition narrows the rows that the source has. It never brings back those that were left out.
  if (changes.where) changes.where = [...new Set([...(source.settings.where ?? []), ...changes.where])];
  return runOnSource(analysis, Object.keys(changes).length ? await source.refine(changes) : source, options);
}

function refuseStrayOptions({ options }: Pick<Analysis, "options">, given: object): void {
  const declared = Object.entries(given).filter(([name]) => name !== "signal" && name !== "onProgress");
  refuseUnknownOptions({ ...options, ...sourceOptions, ...runOptions }, Object.fromEntries(declared));
}

/** For a caller that has checked the options, and has opened the source with their `sourceSettings`. */
export async function runOnSource(analysis: Analysis, source: Source, options: object): Promise<Result> {
  const { signal } = options as Control;
  const work = analysis.run(source, resolveOptions(analysis.options, options), runContext(analysis, options));
  return withSourceNotes(await (signal ? runUntilAborted(perform(work), signal) : runAsync(work)), source);
}

/**
 * The library's way in: runs an analysis on a table in memory, with no host.
 * @example
 * ```js
 * import { caAnalysis } from "@chimap/core";
 * import { runOnTable } from "@chimap/plugin";
 * import { countsToTable } from "@chimap/table";
 * console.log(runOnTable(caAnalysis, countsToTable([[20, 30], [35, 15]])).summary.n); // 100
 * ```
 */
export function runOnTable<Declarations extends OptionDeclarations, Outcome extends Result>(
  analysis: StepAnalysis<Declarations, Outcome>,
  table: Table,
  options?: AnalysisInput<Declarations>,
): Outcome {
  const open = (settings: SourceSettings): Source => tableSource(table, settings);
  return runOnSmallSource(analysis, options ?? {}, open, (...args) => analysis.run(...args));
}

/** `runOnTable` in parts, for a function that needs only some of a source and none of its analysis's wording. */
export function runOnSmallSource<Declarations extends OptionDeclarations, Opened extends Noted, Outcome extends Result>(
  analysis: Pick<Analysis<Declarations>, "options" | "tables" | "recipes">,
  options: object,
  open: (settings: SourceSettings) => Opened,
  run: (source: Opened, options: OptionValues<Declarations>, context: RunContext) => Steps<Outcome>,
): Outcome {
  refuseStrayOptions(analysis, options);
  const source = open(sourceSettings(analysis, options));
  const context = runContext(analysis, options);
  const result = runSync(run(source, resolveOptions(analysis.options, options), context));
  return withTables(withSourceNotes(result, source), context.wants);
}

type Noted = Pick<Source, "settings" | "notes">;

export function runContext(analysis: Pick<Analysis, "tables">, options: object): RunContext {
  const { tables, seed } = resolveOptions(runOptions, options);
  const unknown = tables?.find((name) => !Object.hasOwn(analysis.tables, name));
  if (unknown !== undefined) throw unknownName(unknown, Object.keys(analysis.tables), option("tables"), "table");
  const { signal, onProgress, fromConfig } = options as Control & Pick<RunContext, "fromConfig">;
  signal?.throwIfAborted();
  return {
    seed,
    fromConfig,
    wants: (name) => (tables ? tables.includes(name) : kindOfTable(analysis, name) !== "on-request"),
    progress(task, share) {
      onProgress?.(task, share);
      signal?.throwIfAborted();
    },
  };
}

export function kindOfTable({ tables }: Pick<Analysis, "tables">, name: string): TableKind | undefined {
  const shape = tables[name] as Analysis["tables"][string] | undefined;
  return typeof shape === "object" ? shape.kind : shape;
}

export function withTables<Outcome extends Result>(result: Outcome, keep: (name: string) => boolean): Outcome {
  // A table may be built only when it is read.
  const kept = Object.keys(result.tables).filter((name) => keep(name) && result.tables[name]);
  return { ...result, tables: Object.fromEntries(kept.map((name) => [name, result.tables[name]])) };
}

function withSourceNotes<Outcome extends Result>(result: Outcome, source: Noted): Outcome {
  return withLabels(
    { ...result, notes: [...new Set([...source.notes(), ...result.notes])].filter((one) => !("quiet" in one)) },
    source,
  );
}

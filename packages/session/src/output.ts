import { createOutput, writeOutput, type Analysis, type Host, type Output } from "@chimap/plugin";
import { appendScores, ROW_TABLE, withTables } from "@chimap/plugin/internal";
import { withAccounting } from "./accounting.js";
import type { Data, Run } from "./data/data.js";
import * as messages from "./messages.js";
import type { Options } from "./options.js";
import type { Contents, OutputOptions } from "./types.js";

/** A run, with what was asked of it. */
export interface Finished extends Run {
  analysis: Analysis;
  options: Options;
}

/** `options` are all that hold: the run's, and the caller's over them. */
export function outputOf(host: Host, data: Data, run: Finished, options: OutputOptions): Output {
  const { analysis, result, rowsRead, sampled } = run;
  const made = createOutput(host, analysis, result, data.name, options);
  const counted = options.count !== undefined || result.notes.some(({ code }) => code === "count-found");
  const output = {
    ...(rowsRead === undefined ? made : withAccounting(made, rowsRead, counted)),
    origin: options.origin,
  };
  if (options.append) return appended(output, data, run);
  if (sampled === undefined) return output;
  const mainTables = Object.fromEntries(Object.entries(output.mainTables).filter(([name]) => name !== sampled));
  return { ...output, result: withTables(output.result, (name) => name !== sampled), mainTables };
}

function appended(output: Output, data: Data, run: Run): Output {
  const { table } = data;
  if (!table) throw messages.engineCannotAppend({ table: ROW_TABLE });
  const tables = { rows: appendScores(table, run.result) };
  return {
    ...output,
    result: { ...output.result, tables },
    mainTables: tables,
    namedTables: ["rows"],
    respondentTables: ["rows"],
    chartNames: [],
    sheets: undefined,
    sections: undefined,
    figure: () => Promise.reject(messages.appendIsNoChart()),
    revised: () => appended(output, data, run),
  };
}

export function contentsOf(host: Host, data: Data, run: Finished, fileName: string, options: OutputOptions): Contents {
  if (!options.save) return writeOutput(host, fileName, outputOf(host, data, run, options), options);
  if (!run.result.model) throw messages.noModel();
  return [`${JSON.stringify(run.result.model, null, 1)}\n`];
}

/** An input's name without its extension, fit to start the name of an output. */
export function stemOf(inputName: string): string {
  return inputName.replace(/(?:\.\w{2,7})?(?:\.gz)?$/, "").replace(/[*?"<>|:]/g, "") || "data";
}

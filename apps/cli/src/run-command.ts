import { basename, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import {
  asModel,
  createOutput,
  resolveOptions,
  tableSource,
  writeOutput,
  type Analysis,
  type Host,
  type OptionDeclarations,
  type Output,
} from "@chimap/plugin";
import {
  appendScores,
  asFlag,
  ROW_TABLE,
  runContext,
  runOnSource,
  sourceSettings,
  writerFor,
} from "@chimap/plugin/internal";
import { InputError, type Result, type Table } from "@chimap/table";
import { inWords } from "@chimap/table/internal";
import { modelPaths, readConfig, sharedOptions } from "./config.js";
import { chooseEngine, modelQuery, runInEngine, withoutSampledRows } from "./engine.js";
import { concerning } from "./faults.js";
import { readInput, readJsonObject } from "./input.js";
import { originOf } from "./origin.js";
import { checkOutputPaths, writeFiles, type OutputFile } from "./output-files.js";
import { printable, renderSummary } from "./terminal.js";

/** The command line's own options, which are about files. */
export const commandOptions = {
  out: { type: "columns", placeholder: "FILE", help: "Write a file, in the format of its extension. Repeatable." },
  append: {
    type: "text",
    placeholder: "FILE",
    help: "Write the input's rows to a new file, with their scores or clusters added.",
  },
  save: { type: "text", placeholder: "FILE", help: "Save the model, for the apply command." },
  json: { type: "boolean", help: "Print the result as JSON, and nothing else." },
  config: {
    type: "text",
    placeholder: "FILE",
    help: "A JSON file of options, with recodes and category order. Flags override it.",
  },
} as const satisfies OptionDeclarations;

export async function runCommand(
  host: Host,
  analysis: Analysis,
  path: string | undefined,
  flags: Record<string, unknown>,
): Promise<void> {
  const { append, save, json, config, out: named } = resolveOptions(commandOptions, flags);
  const out = named ?? (json || flags.tables ? [] : defaultOutputs(analysis, path));
  const options: Record<string, unknown> = {
    clean: true,
    ...(config === undefined ? {} : await readConfig(host, config)),
    // A typed flag overrides its opposite in the config too.
    ...(flags.unweighted ? { weight: undefined } : flags.weight ? { unweighted: undefined } : {}),
    ...flags,
  };
  const models = modelPaths(analysis, options);
  for (const [name, file] of models) {
    const value = await readJsonObject(file);
    options[name] = await concerning(file, () => asModel(value));
  }

  if (flags.sql !== undefined) return void process.stdout.write(await modelQuery(host, path, options));

  // Every mistake in the call is reported before a long read begins.
  resolveOptions({ ...sharedOptions(host), ...analysis.options }, options);
  const engine = chooseEngine(host, flags);
  const { wants } = runContext(analysis, options);
  for (const file of [...out, append]) if (file !== undefined) writerFor(host, file);
  const written = [...out, append, save].filter((file) => file !== undefined);
  await checkOutputPaths(
    written,
    [engine ? undefined : path, config, ...models.map(([, file]) => file)].filter((file) => file !== undefined),
  );

  const tables = Object.keys(analysis.tables).filter(
    (name) => ((json || out.length || options.tables) && wants(name)) || (append !== undefined && name === ROW_TABLE),
  );
  const { table, result: found } = engine
    ? { result: await runInEngine(host, engine, analysis, { input: path, options, tables, written }) }
    : await runInMemory(host, analysis, path, options, tables);
  const result = { ...found, notes: found.notes.map((one) => Object.assign(one, { message: inWords(one, asFlag) })) };
  const inputName = path === "-" ? "standard input" : basename(path ?? "a query");
  const output = {
    ...withoutSampledRows(createOutput(host, analysis, result, inputName, options)),
    origin: originOf(host, analysis, path, flags),
  };

  const files: OutputFile[] = out.map((file) => ({
    path: file,
    contents: () => writeOutput(host, file, output, options),
  }));
  if (append !== undefined && table)
    files.push({ path: append, contents: () => writeOutput(host, append, appended(output, table, result), options) });
  if (save !== undefined) files.push({ path: save, contents: () => [savedModel(result)] });
  await writeFiles(files);

  if (json) await pipeline(writeOutput(host, ".json", output, options), process.stdout, { end: false });
  else process.stdout.write(await renderSummary(output, options.tables !== undefined));
  const log = json ? process.stderr : process.stdout;
  for (const file of written) log.write(`Wrote ${printable(resolve(file))}\n`);
  if (!json && !written.length && output.chartNames.length)
    log.write("Add --out page.html for the charts, or --json for every number.\n");
}

function defaultOutputs({ defaultOutput }: Analysis, path = "-"): string[] {
  const stem = basename(path)
    .replace(/(?:\.\w{2,7})?(?:\.gz)?$/, "")
    .replace(/[*?"<>|:]/g, "");
  return defaultOutput === undefined ? [] : [`${stem.replace(/^-$/, "") || "data"}${defaultOutput}`];
}

function runInMemory(
  host: Host,
  analysis: Analysis,
  path: string | undefined,
  options: object,
  tables: string[],
): Promise<{ table: Table; result: Result }> {
  if (path === undefined)
    throw new InputError("missing-option", `The data file is missing. See chimap ${analysis.name} --help.`);
  return concerning(path, async () => {
    const table = await readInput(host, path, options);
    const source = tableSource(table, sourceSettings(analysis, options));
    return { table, result: await runOnSource(analysis, source, { ...options, tables }) };
  });
}

function appended(output: Output, input: Table, result: Result): Output {
  const tables = { rows: appendScores(input, result) };
  return {
    ...output,
    result: { ...output.result, tables },
    mainTables: tables,
    chartNames: [],
    sheets: undefined,
    figure: () =>
      Promise.reject(
        new InputError("bad-output", "--append writes rows, not a chart. Name a .csv, .xlsx or .json file."),
      ),
  };
}

function savedModel({ model }: Result): string {
  if (!model)
    throw new InputError(
      "no-model",
      "This result has no model to save: the notes say why. Run the command without --save to see them.",
    );
  return `${JSON.stringify(model, null, 1)}\n`;
}

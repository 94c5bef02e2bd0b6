import { basename, dirname, resolve } from "node:path";
import { asModel, readFile, resolveOptions, type Analysis, type Host } from "@chimap/plugin";
import { ROW_TABLE, runContext, writerFor } from "@chimap/plugin/internal";
import {
  checkConfig,
  chooseEngine,
  concerning,
  configFor,
  declarationsOf,
  engineCannotAppend,
  layered,
  optionsOfConfig,
  smallFilePaths,
  stemOf,
  withSmallFiles,
  type Options,
} from "@chimap/session/internal";
import { checkOutputPaths, disk } from "@chimap/session/node";
import { commandOptions } from "./command-options.js";
import { readJsonObject } from "./json-file.js";
import * as messages from "./messages.js";
import { isCodebookSheet, readConfigFile } from "./plugins/named.js";

/** A command line, with the files that it names read. */
export interface Call {
  analysis: Analysis;
  path?: string;
  /** The files that follow it. */
  laterWaves: string[];
  /** As they were typed. */
  flags: Options;
  config: Options;
  /** What the files that flags name hold, such as a model or a logo, each under its option's name. */
  loaded: Options;
  /** The files that it reads, apart from the data. */
  inputs: string[];
  out: string[];
  append?: string;
  save?: string;
  json?: boolean;
}

export async function readCall(
  host: Host,
  analysis: Analysis,
  [path, ...laterWaves]: readonly string[],
  flags: Options,
): Promise<Call> {
  const { config: configPath, out, ...own } = resolveOptions(commandOptions, flags);
  const { config, paths } = configPath === undefined ? { config: {}, paths: [] } : await readConfig(host, configPath);
  const small = smallFilePaths(host, flags);
  const inputs = [...laterWaves, ...paths, ...small.map(([, file]) => file)];
  const loaded = await withSmallFiles(host, disk, Object.fromEntries(small));
  for (const [name, file] of Object.entries({ ...config, ...flags })) {
    if (analysis.options[name]?.type !== "model" || typeof file !== "string") continue;
    const saved = await readJsonObject(file);
    loaded[name] = await concerning(file, () => asModel(saved));
    inputs.push(file);
  }
  const usualOut = own.json || flags.tables ? [] : defaultOutputs(analysis, path);
  return { analysis, path, laterWaves, flags, config, loaded, inputs, out: out ?? usualOut, ...own };
}

/** A small file that a config names is found from the config's folder. */
async function readConfig(host: Host, path: string): Promise<{ config: Options; paths: string[] }> {
  if (isCodebookSheet(path)) {
    const where = { sheet: "columns", headerRow: 1, sheetLabels: false };
    const codebook = await concerning(path, async () => readFile(host, await disk.open(path), where));
    return { config: { codebook }, paths: [path] };
  }
  const saved = await readConfigFile(path);
  return concerning(path, async () => {
    const written = optionsOfConfig(host, saved);
    const small = smallFilePaths(host, written).map(([name, file]) => [name, resolve(dirname(path), file)]);
    const config = await withSmallFiles(host, disk, { ...written, ...Object.fromEntries(small) });
    checkConfig(host, config);
    return { config, paths: [path, ...small.map(([, file]) => file)] };
  });
}

function defaultOutputs({ defaultOutput }: Analysis, path = "-"): string[] {
  return defaultOutput === undefined ? [] : [`${stemOf(path === "-" ? "" : basename(path))}${defaultOutput}`];
}

/** Every option that holds, wherever it came from. */
export function optionsIn({ analysis, config, flags, loaded }: Call): Options {
  return layered(configFor(analysis, config), flags, loaded);
}

export function writtenBy({ out, append, save }: Call): string[] {
  return [...out, append, save].filter((file) => file !== undefined);
}

/** Every mistake in the call is reported before a long read begins. */
export async function checkCall(host: Host, call: Call): Promise<void> {
  const { analysis, path, flags, out, append, inputs } = call;
  resolveOptions(Object.assign({}, ...Object.values(declarationsOf(host)), analysis.options), optionsIn(call));
  runContext(analysis, optionsIn(call));
  const engine = chooseEngine(host, flags);
  if (engine && append !== undefined) throw engineCannotAppend({ table: ROW_TABLE });
  if (!engine && path === undefined) throw messages.noDataFile({ analysis: analysis.name });
  for (const file of [...out, append]) if (file !== undefined) writerFor(host, file);
  const data = path === "-" ? 0 : (path as string);
  await checkOutputPaths(writtenBy(call), engine ? inputs : [data, ...inputs]);
}

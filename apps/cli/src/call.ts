import { basename } from "node:path";
import { asModel, resolveOptions, type Analysis, type Host } from "@chimap/plugin";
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
  stemOf,
  type Options,
} from "@chimap/session/internal";
import { checkOutputPaths } from "@chimap/session/node";
import { commandOptions } from "./command-options.js";
import { readJsonObject } from "./json-file.js";
import * as messages from "./messages.js";
import { readConfigFile } from "./plugins/named.js";

/** A command line, with the files that it names read. */
export interface Call {
  analysis: Analysis;
  path?: string;
  /** As they were typed. */
  flags: Options;
  config: Options;
  /** The saved models, each under its option's name. */
  models: Options;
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
  path: string | undefined,
  flags: Options,
): Promise<Call> {
  const { config: configPath, out, ...own } = resolveOptions(commandOptions, flags);
  const config = configPath === undefined ? {} : await readConfig(host, configPath);
  const inputs = configPath === undefined ? [] : [configPath];
  const models: Options = {};
  for (const [name, file] of Object.entries({ ...config, ...flags })) {
    if (analysis.options[name]?.type !== "model" || typeof file !== "string") continue;
    const saved = await readJsonObject(file);
    models[name] = await concerning(file, () => asModel(saved));
    inputs.push(file);
  }
  const usualOut = own.json || flags.tables ? [] : defaultOutputs(analysis, path);
  return { analysis, path, flags, config, models, inputs, out: out ?? usualOut, ...own };
}

async function readConfig(host: Host, path: string): Promise<Options> {
  const saved = await readConfigFile(path);
  return concerning(path, () => {
    const config = optionsOfConfig(host, saved);
    checkConfig(host, config);
    return config;
  });
}

function defaultOutputs({ defaultOutput }: Analysis, path = "-"): string[] {
  return defaultOutput === undefined ? [] : [`${stemOf(path === "-" ? "" : basename(path))}${defaultOutput}`];
}

/** Every option that holds, wherever it came from. */
export function optionsIn({ analysis, config, flags, models }: Call): Options {
  return layered(configFor(analysis, config), flags, models);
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

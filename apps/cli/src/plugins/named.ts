import { dirname, resolve } from "node:path";
import { resolveOptions, type OptionDeclarations } from "@chimap/plugin";
import { concerning } from "@chimap/session/internal";
import { Command } from "commander";
import { readJsonObject } from "../json-file.js";

export const pluginFlag = {
  plugin: {
    type: "columns",
    placeholder: "NAME_OR_PATH",
    help: "Load a plugin: an installed package, or a file or folder. It runs with your rights. Repeatable.",
  },
} as const satisfies OptionDeclarations;

export interface NamedPlugin {
  specifier: string;
  /** The folder that it is looked up from. */
  from: string;
}

const configs = new Map<string, Promise<Record<string, unknown>>>();

/** A config is needed twice, for its plugins and then for its options, but a pipe can be read only once. */
export function readConfigFile(path: string): Promise<Record<string, unknown>> {
  const config = configs.get(path) ?? readJsonObject(path);
  configs.set(path, config);
  return config;
}

/** A codebook may be a spreadsheet, which holds no other options. */
export function isCodebookSheet(path: string): boolean {
  return /\.(?:xlsx?|xlsm|ods|csv)$/i.test(path);
}

/** The plugins that a command line names. They add commands and flags, so this comes before the real parse. */
export async function namedPlugins(args: string[]): Promise<NamedPlugin[]> {
  // A missing value is left for the real parse to report.
  const scan = new Command().option("--plugin [name]").option("--config [file]");
  const named: NamedPlugin[] = [];
  scan.on("option:plugin", (specifier: string | null) => {
    if (specifier !== null) named.push({ specifier, from: process.cwd() });
  });
  scan.parseOptions(args);
  const { config: path } = scan.opts<{ config?: string | true }>();
  if (typeof path !== "string" || isCodebookSheet(path)) return named;

  const config = await readConfigFile(path);
  // A codebook, a result or a model may come from anyone, and must never run code.
  if ("analysis" in config || config.plugins === undefined) return named;
  const { plugin = [] } = await concerning(`${path}, "plugins"`, () =>
    resolveOptions(pluginFlag, { plugin: config.plugins }),
  );
  return [...plugin.map((specifier) => ({ specifier, from: dirname(resolve(path)) })), ...named];
}

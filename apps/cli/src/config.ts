import { resolveOptions, type Analysis, type Host, type OptionDeclarations } from "@chimap/plugin";
import { optionsOf, outputOptions, refuseUnknownOptions, runOptions, sourceOptions } from "@chimap/plugin/internal";
import { InputError, quote } from "@chimap/table";
import { concerning } from "./faults.js";
import { readConfigFile } from "./plugins/named.js";

/** The options that apply to every analysis: those of sources, readers, charts and writers. */
export function sharedOptions(host: Host): OptionDeclarations {
  return {
    ...sourceOptions,
    ...runOptions,
    ...outputOptions,
    ...optionsOf([...host.readers, ...host.charts, ...host.writers]),
  };
}

/**
 * A config file holds options under their library names. One file can serve several commands, so the options of other
 * analyses are allowed in it. It cannot name a file to write.
 */
export async function readConfig(host: Host, path: string): Promise<Record<string, unknown>> {
  const saved = { ...(await readConfigFile(path)) };
  // They are loaded by now.
  delete saved.plugins;
  return concerning(path, () => {
    const config = "analysis" in saved ? optionsOfResult(host, saved) : saved;
    refuseUnknownOptions({ ...sharedOptions(host), ...optionsOf(host.analyses) }, config, "In the config");
    resolveOptions(sharedOptions(host), config);
    return config;
  });
}

/** Some results, such as a codebook, can be edited and passed back. */
function optionsOfResult(host: Host, saved: Record<string, unknown>): Record<string, unknown> {
  const options = host.analyses.find(({ name }) => name === saved.analysis)?.asOptions?.(saved);
  if (options) return options;
  throw new InputError(
    "bad-config",
    `This is a result or a model of ${quote(String(saved.analysis))}, not a config. A config is a JSON object of options, or a codebook.`,
  );
}

/** The options that name a saved model's file, with their paths. */
export function modelPaths(analysis: Analysis, options: Record<string, unknown>): [name: string, path: string][] {
  return Object.entries(analysis.options).flatMap(([name, { type }]): [string, string][] => {
    const path = options[name];
    return type === "model" && typeof path === "string" ? [[name, path]] : [];
  });
}

import type { OptionDeclarations, Plugin } from "@chimap/plugin";
import { analysesOf, applyOptions, flagOf, sourceOptions } from "@chimap/plugin/internal";
import { InputError, quote } from "@chimap/table";
import type { Command } from "commander";

interface Claim {
  plugin: string;
  /** Options of one kind stand together in a command. */
  kind: string;
  name: string;
  type: string;
  ofAnalysis: boolean;
}

function claimsOf(plugin: Plugin): Claim[] {
  const analyses = analysesOf(plugin);
  const claims = (kind: string, parts: readonly { options?: OptionDeclarations }[] = []): Claim[] =>
    parts.flatMap(({ options = {} }) =>
      Object.entries(options).map(([name, { type }]) => ({
        plugin: plugin.name,
        kind,
        name,
        type,
        ofAnalysis: parts === analyses,
      })),
    );
  return [
    ...claims("reader", plugin.readers),
    ...claims("engine", plugin.sources),
    ...claims("analysis", plugin.preparers),
    ...claims("analysis", analyses),
    ...claims("chart", plugin.charts),
    ...claims("writer", plugin.writers),
  ];
}

/** Each analysis is a command of its own. Other parts share a flag, as two readers do --encoding, if they agree on it. */
function coexist(a: Claim, b: Claim): boolean {
  return a.name !== b.name || (a.ofAnalysis && b.ofAnalysis) || (a.kind === b.kind && a.type === b.type);
}

/**
 * Refuses the clashes that a host cannot see: those of plugins' names, of commands and of flags. `bare` is the program
 * with the built-ins alone.
 */
export function refuseClashes(bare: Command, builtIns: readonly Plugin[], outsiders: readonly Plugin[]): void {
  const clash = (message: string): never => {
    throw new InputError("plugin-clash", message);
  };
  const claims = builtIns.flatMap(claimsOf);
  const commands = ["help", ...bare.commands.map((command) => command.name())];
  const flags = [bare, ...bare.commands].flatMap(({ options }) => options.map((option) => option.attributeName()));
  const reserved = new Set([...flags, ...Object.keys(sourceOptions), "help", "engine", "plugins", "analysis"]);
  for (const { name } of claims) reserved.delete(name);

  const names = builtIns.map(({ name }) => name);
  for (const plugin of outsiders) {
    const named = quote(plugin.name);
    if (names.includes(plugin.name)) clash(`Two plugins have the name ${named}. Load only one of them.`);
    names.push(plugin.name);
    for (const { name } of analysesOf(plugin))
      if (commands.includes(name))
        clash(`The plugin ${named} and chimap itself both add the command ${quote(name)}. The plugin must rename it.`);
    for (const claim of claimsOf(plugin)) {
      const flag = flagOf(claim.name);
      if (reserved.has(claim.name) && !(claim.ofAnalysis && Object.hasOwn(applyOptions, claim.name)))
        clash(`The plugin ${named} and chimap itself both add the flag ${flag}. The plugin must rename it.`);
      const rival = claims.find((other) => !coexist(claim, other));
      if (rival)
        clash(
          `The ${claim.kind} of the plugin ${named} and the ${rival.kind} of ${quote(rival.plugin)} both add the flag ${flag}. One must rename it.`,
        );
      claims.push(claim);
    }
  }
}

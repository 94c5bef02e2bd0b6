import type { Analysis, Host, OptionDeclarations } from "@chimap/plugin";
import { optionsOf, outputOptions, refuseUnknownOptions, runOptions, sourceOptions } from "@chimap/plugin/internal";
import * as messages from "./messages.js";

export type Options = Record<string, unknown>;

/** The options that are no one analysis's own, by the step that takes them. */
export function declarationsOf(host: Host): Record<messages.Step, OptionDeclarations> {
  return {
    opening: optionsOf(host.readers),
    running: { ...sourceOptions, ...runOptions },
    writing: { ...outputOptions, ...optionsOf([...host.charts, ...host.writers]) },
  };
}

/** The options that are among the declared. */
export function pick(options: Options, declared: object): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => Object.hasOwn(declared, name)));
}

/** The options that are set. */
export function defined(options: object): Options {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

/** Each set of options over those before it. A choice of weight overrides its opposite too. */
export function layered(...layers: readonly Options[]): Options {
  return layers.reduce((under, over) => {
    const kept = { ...under };
    if (over.unweighted) delete kept.weight;
    else if (over.weight !== undefined) delete kept.unweighted;
    return { ...kept, ...over };
  }, {});
}

/** `{ mca: { method } }` as `{ "mca.method": method }`. */
export function flattened(host: Host, options: object): Options {
  const isScope = (name: string, value: unknown): value is object =>
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    host.analyses.some((analysis) => analysis.name === name) &&
    !host.analyses.some((analysis) => analysis.options[name]?.type === "object");
  const entries = Object.entries(options).flatMap(([name, value]) =>
    isScope(name, value) ? Object.entries(value).map(([own, item]) => [`${name}.${own}`, item]) : [[name, value]],
  );
  return defined(Object.fromEntries(entries));
}

/** Refuses an option that would have no effect here, and says where it has one. */
export function refuseStrays(
  host: Host,
  given: Options,
  allowed: OptionDeclarations,
  { step, analysis }: { step: messages.Step; analysis?: Analysis },
): void {
  const option = Object.keys(given).find((name) => !Object.hasOwn(allowed, name));
  if (option === undefined) return;
  for (const [belongs, declared] of Object.entries(declarationsOf(host)))
    if (Object.hasOwn(declared, option)) throw messages.notForStep({ option, step, belongs: belongs as messages.Step });
  const owners = host.analyses.filter(({ options }) => Object.hasOwn(options, option)).map(({ name }) => name);
  if (!owners.length) refuseUnknownOptions(allowed, given);
  if (step === "running" && analysis) throw messages.notForAnalysis({ option, analysis: analysis.name, owners });
  throw messages.notForStep({ option, step, belongs: "running" });
}

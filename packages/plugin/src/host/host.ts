import { wait } from "@chimap/source";
import type { WordList } from "@chimap/understand";
import {
  API_VERSION,
  type Analysis,
  type Chart,
  type Plugin,
  type Preparer,
  type Reader,
  type Writer,
} from "../contract.js";
import type { Engine } from "../engine.js";
import * as messages from "../messages.js";
import type { OptionDeclarations } from "../options.js";
import { withPreparers } from "./prepare.js";
import { watchingRows } from "./respondents.js";

/** Everything that a set of plugins adds. It is plain data: there is no global registry. */
export interface Host {
  plugins: readonly Plugin[];
  readers: Reader[];
  sources: Engine[];
  /** Each with the preparers that apply to it. */
  analyses: Analysis[];
  charts: Chart[];
  writers: Writer[];
  words: WordList[];
}

/**
 * Gathers what plugins add, and refuses two that claim one name or extension.
 * @example
 * ```js
 * import { corePlugin } from "@chimap/core";
 * import { createHost } from "@chimap/plugin";
 * console.log(createHost([corePlugin]).analyses.map(({ name }) => name));
 * ```
 */
export function createHost(plugins: readonly Plugin[]): Host {
  for (const { name, apiVersion } of plugins)
    if (apiVersion !== API_VERSION)
      throw messages.pluginVersion({ plugin: name, written: apiVersion, supported: API_VERSION });

  const owners = new Map<string, string>();
  function gather<Part extends { name: string; extensions?: readonly string[] }>(
    kind: string,
    partsOf: (plugin: Plugin) => readonly Part[] | undefined,
  ): Part[] {
    return plugins.flatMap((plugin) =>
      (partsOf(plugin) ?? []).map((part) => {
        for (const extension of [undefined, ...(part.extensions ?? [])]) {
          const claim = `${kind} ${extension ?? `named ${part.name}`}`;
          const owner = owners.get(claim);
          if (owner !== undefined)
            throw messages.pluginClash({ plugins: [owner, plugin.name], kind, name: part.name, extension });
          owners.set(claim, plugin.name);
        }
        return part;
      }),
    );
  }
  const words = plugins.flatMap((plugin) => plugin.words ?? []);
  const preparers = [
    ...(words.length ? [addingWords(words)] : []),
    ...gather("preparer", (plugin) => plugin.preparers),
  ];
  const plain = gather("analysis", ({ analyses }) => analyses).map((analysis) =>
    withPreparers(watchingRows(analysis), preparers),
  );
  return {
    plugins,
    readers: gather("reader", ({ readers }) => readers),
    sources: gather("engine", ({ sources }) => sources),
    analyses: [...gather("analysis", ({ composites }) => composites?.map((compose) => compose(plain))), ...plain],
    charts: gather("chart", ({ charts }) => charts),
    writers: gather("writer", ({ writers }) => writers),
    words,
  };
}

/** It runs first, so that the other preparers find the lists in the source's settings. */
function addingWords(words: readonly WordList[]): Preparer {
  return {
    name: "words",
    appliesTo: () => true,
    *prepare(_, call) {
      return { ...call, source: yield* wait(call.source.refine({ words })) };
    },
  };
}

/** A plugin's analyses, with its composites as they are when there is nothing to compose. */
export function analysesOf({ analyses = [], composites = [] }: Plugin): Analysis[] {
  return [...composites.map((compose) => compose([])), ...analyses];
}

/** The options of several readers, charts or writers, together. */
export function optionsOf(parts: readonly { options?: OptionDeclarations }[]): OptionDeclarations {
  return Object.fromEntries(parts.flatMap(({ options }) => Object.entries(options ?? {})));
}

/** The part with the longest extension that ends the file's name. */
export function byExtension<Part extends { extensions: readonly string[] }>(
  parts: readonly Part[],
  fileName: string,
): Part | undefined {
  const name = fileName.toLowerCase();
  const matches = parts.flatMap((part) =>
    part.extensions.filter((extension) => name.endsWith(extension)).map(({ length }) => ({ part, length })),
  );
  return matches.sort((a, b) => b.length - a.length)[0]?.part;
}

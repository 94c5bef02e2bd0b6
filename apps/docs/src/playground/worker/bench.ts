import type { Control } from "@chimap/plugin";
import type { Study } from "@chimap/session";
import { configFor, declarationsOf, pick, type Options } from "@chimap/session/internal";
import type { Result } from "@chimap/table";
import type { Progress, Project, Work } from "../protocol.js";
import { analysisNamed, host, open } from "./session.js";

/** The open file, under a project. */
export interface Bench {
  study: Study;
  project: Project;
  maps: readonly string[];
  control: Control;
  /** Does work once for each key, for as long as the file is open and the key is among the recent ones. */
  once<Value>(kind: string, key: unknown, work: () => Promise<Value>): Promise<Value>;
  run(name: string, options: Options): Promise<Result>;
}

const { opening, running } = declarationsOf(host);
/** A result may have a row for each of a million people, but a picture is small. */
const MOST_KEPT: Partial<Record<string, number>> = {
  spread: Infinity,
  picture: 200,
  drawing: 30,
  page: 3,
  output: 3,
  "shared output": 3,
};
const USUALLY_KEPT = 10;

/** `signalNow` gives that of the job in hand. It stops a run, but never the reading of the file, which the next job needs. */
export function createBench(
  tell: (progress: Progress) => void,
  signalNow?: () => AbortSignal,
): (work: Work) => Promise<Bench> {
  const onProgress: Control["onProgress"] = (text, share) => tell({ text, share });
  let current: { key: string; study: Study; once: Bench["once"] } | undefined;

  return async ({ id, file, project, maps = [] }) => {
    const config = pick(project, { ...opening, segmentColumns: true });
    const key = JSON.stringify([id, config]);
    if (current?.key !== key) {
      // Frees the last table before the next one grows.
      current = undefined;
      current = { key, study: await open(file, { config, onProgress }), once: createMemory() };
    }
    const { study, once } = current;
    const control = { onProgress, signal: signalNow?.() };
    function run(name: string, options: Options): Promise<Result> {
      return once("result", [name, options], () => study.run(name, { ...options, ...control }));
    }
    return { study, project, maps, control, once, run };
  };
}

function createMemory(): Bench["once"] {
  const memories = new Map<string, Map<string, unknown>>();
  return async <Value>(kind: string, key: unknown, work: () => Promise<Value>) => {
    const memory = memories.get(kind) ?? new Map<string, unknown>();
    memories.set(kind, memory);
    const text = JSON.stringify(key);
    const value = memory.has(text) ? (memory.get(text) as Value) : await work();
    // A map keeps its keys in the order of setting, so the first is the one that was used longest ago.
    memory.delete(text);
    memory.set(text, value);
    if (memory.size > (MOST_KEPT[kind] ?? USUALLY_KEPT)) memory.delete(memory.keys().next().value as string);
    return value;
  };
}

/** What a project says of an analysis, as a config would. */
export function optionsFor(name: string, project: Project, changes: Options = {}): Options {
  const analysis = analysisNamed(name);
  const all = { ...configFor(analysis, project), ...changes };
  const given = { ...pick(all, running), ...pick(all, analysis.options) };
  // The order in which choices were made must not make a result look new.
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

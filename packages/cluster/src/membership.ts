import type { Field } from "@chimap/core/extend";
import { wait, type ScoreOutput, type Source, type Steps } from "@chimap/plugin";
import type { Groups } from "@chimap/source";
import type { Codes, Score } from "@chimap/table";
import * as v from "valibot";

/** The clusters' names, in the order of their numbers. */
export const namesSchema = v.pipe(v.array(v.string()), v.minLength(2));

/** Every row's cluster, counted from 0. */
export function* assignRows(
  source: Source,
  active: readonly { name: string }[],
  scores: readonly Score[],
): Steps<Required<Groups>["rows"]> {
  const { rows } = yield* wait(source.group({ variables: active.map(({ name }) => name), scores, by: [], rows: true }));
  return rows as Required<Groups>["rows"];
}

export function clusterFields(clusters: Codes, names: readonly string[]): Field[] {
  const numbers = new Uint8Array(clusters.length);
  const texts = new Array<string>(clusters.length);
  for (let i = 0; i < clusters.length; i++) {
    numbers[i] = clusters[i] + 1;
    texts[i] = names[clusters[i]];
  }
  return [
    ["cluster", numbers],
    ["clusterName", texts],
  ];
}

/** The segments' scores start at `first`. */
export function clusterOutputs(names: readonly string[], first: number, over?: number): ScoreOutput[] {
  const scores = names.map((_, c) => first + c);
  return [
    { field: "cluster", type: "argmax", scores, values: names.map((_, c) => c + 1), over },
    { field: "clusterName", type: "argmax", scores, values: names, over },
  ];
}

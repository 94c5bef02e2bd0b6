import type { Field } from "@chimap/core/extend";
import { wait, type Groups, type OptionDeclarations, type Source, type Steps } from "@chimap/plugin";
import { listOf, type Codes, type Note, type Score } from "@chimap/table";
import * as v from "valibot";
import type { ClusterRecord } from "./result.js";

/** The mode, the centre or the profile of fewer cases than this gives their answers away. */
export const LEAST_CASES = 3;

export const tinyOption = {
  allowTiny: {
    type: "boolean",
    help: `Give a model even if a cluster has fewer than ${LEAST_CASES} cases, whose answers it then reveals.`,
  },
} as const satisfies OptionDeclarations;

/** The clusters' names, in the order of their numbers. */
export const namesSchema = v.pipe(v.array(v.string()), v.minLength(2));

/** The model, unless it would hold what one or two respondents answered. */
export function unlessTiny<Saved>(
  model: Saved,
  clusters: readonly ClusterRecord[],
  allowTiny = false,
): { model?: Saved; notes: Note[] } {
  const tiny = clusters.filter(({ size }) => size < LEAST_CASES).map(({ cluster }) => String(cluster));
  if (!tiny.length) return { model, notes: [] };
  const message =
    `${tiny.length > 1 ? `Clusters ${listOf(tiny)} have` : `Cluster ${tiny[0]} has`} fewer than ${LEAST_CASES} cases, whose own answers show in the modes and profiles tables. ` +
    (allowTiny ? "They show in the model too." : "So there is no model to save: lower --k, or use --allow-tiny.");
  return { model: allowTiny ? model : undefined, notes: [{ code: "tiny-cluster", message }] };
}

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
  const [numbers, texts] = [new Uint8Array(clusters.length), new Array<string>(clusters.length)];
  for (let i = 0; i < clusters.length; i++) {
    numbers[i] = clusters[i] + 1;
    texts[i] = names[clusters[i]];
  }
  return [
    ["cluster", numbers],
    ["clusterName", texts],
  ];
}

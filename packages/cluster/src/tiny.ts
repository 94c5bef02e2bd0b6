import type { OptionDeclarations } from "@chimap/plugin";
import { listOf, type Note } from "@chimap/table";
import type { ClusterRecord } from "./result.js";

/** The mode, the centre or the profile of fewer cases than this gives their answers away. */
export const LEAST_CASES = 3;

export const tinyOption = {
  allowTiny: {
    type: "boolean",
    help: `Give a model even if a cluster has fewer than ${LEAST_CASES} cases, whose answers it then reveals.`,
  },
} as const satisfies OptionDeclarations;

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

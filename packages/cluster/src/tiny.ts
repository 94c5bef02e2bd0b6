import type { OptionDeclarations } from "@chimap/plugin";
import type { Note } from "@chimap/table";
import * as messages from "./messages/notes.js";

/** The mode, the centre or the profile of fewer cases than this gives their answers away. */
export const LEAST_CASES = 3;

export const tinyOption = {
  allowTiny: {
    type: "boolean",
    help: `Give a model even if a segment has fewer than ${LEAST_CASES} cases, whose answers it then reveals.`,
  },
} as const satisfies OptionDeclarations;

/** The model, unless it would hold what one or two respondents answered. */
export function unlessTiny<Saved>(
  model: Saved,
  clusters: readonly { cluster: number; size: number }[],
  allowTiny = false,
): { model?: Saved; notes: Note[] } {
  const tiny = clusters.filter(({ size }) => size < LEAST_CASES).map(({ cluster }) => cluster);
  if (!tiny.length) return { model, notes: [] };
  const warning = messages.tinyCluster({ clusters: tiny, leastCases: LEAST_CASES, saved: allowTiny });
  return { model: allowTiny ? model : undefined, notes: [warning] };
}

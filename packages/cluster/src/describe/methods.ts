import type { Chapter } from "@chimap/plugin";
import { formatCount, formatShare, plural } from "@chimap/table";
import type { HcpcResult, KmodesResult } from "../result.js";
import { segmentsChapter } from "./chapter.js";

export function describeKmodes({ summary, tables }: KmodesResult): Chapter {
  const { n, k, cost, explained } = summary;
  return segmentsChapter(summary, tables, {
    fit: `${plural(n, "case")} in ${k} segments. The cost is ${formatCount(Math.round(cost))} answers that differ from their segment's mode, ${formatShare(explained, 0)} fewer than with one segment.`,
    method: "The segments come from k-modes, which gives each case to the set of answers that it matches most.",
  });
}

export function describeHcpc({ summary, tables }: HcpcResult): Chapter {
  const { n, k, dims, explained, consolidated, layout } = summary;
  const { unit, noun, map } = HCPC_WORDS[layout];
  const axes = plural(dims, "axis", "axes");
  const refined = consolidated ? ", refined by k-means" : "";
  return segmentsChapter(summary, tables, {
    fit: `${plural(n, unit)} in ${k} ${noun}, which hold ${formatShare(explained, 0)} of the inertia on ${axes} of the ${map}.`,
    method: `The ${noun} come from Ward's method on ${axes} of the map${refined}.`,
  });
}

const HCPC_WORDS = {
  records: { unit: "case", noun: "segments", map: "MCA" },
  crosstab: { unit: "row", noun: "groups", map: "CA" },
};

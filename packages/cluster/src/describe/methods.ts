import type { Chapter, ChapterPart } from "@chimap/plugin";
import { formatCount, formatShare, plural, quote } from "@chimap/table";
import { shortenName } from "@chimap/table/internal";
import { methodWords } from "../phrases.js";
import type { DependentPair, HcpcResult, KmodesResult, LcaResult } from "../result.js";
import { segmentsChapter } from "./chapter.js";

export function describeKmodes({ summary, tables }: KmodesResult): Chapter {
  const { n, k, cost, explained, algorithm } = summary;
  const share = formatShare(explained, 0);
  const costs = {
    modes: `The cost is ${formatCount(Math.round(cost))} answers that differ from their segment's mode, ${share} fewer than with one segment.`,
    prototypes: `They account for ${share} of the differences between cases.`,
  };
  return segmentsChapter(summary, tables, {
    fit: `${plural(n, "case")} in ${k} segments. ${costs[algorithm]}`,
    method: methodWords[algorithm](),
  });
}

export function describeHcpc({ summary, tables }: HcpcResult): Chapter {
  const { n, k, dims, explained, consolidated, layout } = summary;
  const grouped = layout === "records" ? `${plural(n, "case")} in ${k} segments` : `${plural(n, "row")} in ${k} groups`;
  const method = layout === "records" ? methodWords.ward({ axes: dims }) : methodWords.wardRows({ axes: dims });
  return segmentsChapter(summary, tables, {
    fit: `${grouped}, which hold ${formatShare(explained, 0)} of the inertia on ${plural(dims, "axis", "axes")}.`,
    method: consolidated ? `${method} ${methodWords.consolidated()}` : method,
  });
}

export function describeLca({ summary, tables }: LcaResult): Chapter {
  const { n, k, logLikelihood, parameters, bic, entropy } = summary;
  const chapter = {
    fit:
      `${plural(n, "case")} in ${k} segments. The log-likelihood is ${logLikelihood.toFixed(2)} with ${plural(parameters, "parameter")}, ` +
      `BIC is ${bic.toFixed(1)}, and entropy is ${entropy.toFixed(2)}, where 1 means that every case's segment is certain.`,
    method: methodWords.lca(),
    parts: dependenceParts(tables.dependence),
  };
  return segmentsChapter(summary, tables, chapter);
}

function dependenceParts(pairs: readonly DependentPair[]): ChapterPart[] {
  if (!pairs.length) return [];
  const [a, b] = [pairs[0].a, pairs[0].b].map((name) => quote(shortenName(name)));
  const count = plural(pairs.length, "pair of questions is", "pairs of questions are");
  return [
    { type: "text", text: `${count} still related within the segments, most of all ${a} and ${b}.` },
    { type: "data", name: "dependence" },
  ];
}

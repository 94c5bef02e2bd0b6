import type { Chapter } from "@chimap/plugin";
import { formatCount, formatShare, option, plural, quote, say } from "@chimap/table";
import { shortenName } from "@chimap/table/internal";
import { methodWords } from "../phrases.js";
import type { WeightResult } from "./result.js";

const MOST_ROWS = 20;

export function describeWeight({ summary, tables: { margins } }: WeightResult): Chapter {
  const { n, effectiveSize, efficiency, minWeight, maxWeight, trimmed, baseWeight } = summary;
  const from = baseWeight === null ? "" : `, starting from ${quote(baseWeight)}`;
  const atLimits = trimmed ? `, with ${plural(trimmed, "case")} at a limit` : "";
  const moved = margins.toSorted((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before));
  const shown = margins.filter((margin) => moved.indexOf(margin) < MOST_ROWS);
  return {
    title: "Weighting to targets",
    findings: [
      `The weights meet every target${from}. They run from ${minWeight.toFixed(2)} to ${maxWeight.toFixed(2)} around a mean of 1${atLimits}.`,
      `The efficiency is ${formatShare(efficiency, 0)}: the ${plural(n, "case")} are as precise as ${formatCount(Math.round(effectiveSize))} unweighted ones.`,
    ],
    parts: [
      { type: "heading", text: shown.length < margins.length ? `The ${MOST_ROWS} shares that moved most` : "Shares" },
      {
        type: "table",
        head: ["Variable", "Answer", "Before", "Target", "After"],
        textColumns: 2,
        rows: shown.map(({ variable, label, before, target, after }, i) => [
          variable === shown[i - 1]?.variable ? "" : shortenName(variable),
          label,
          ...[before, target, after].map((share) => formatShare(share)),
        ]),
      },
    ],
    methods: [methodWords.raking()],
    advice: [say`Add ${option("append", "weighted.csv")} to write the file with its weights.`],
  };
}

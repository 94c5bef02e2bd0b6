import { sum } from "@chimap/table";
import * as messages from "../messages/prepare.js";

/** A number of groups of equal size, or the values at which each new interval starts. */
export type BinRule = { groups: number } | { cuts: number[] };

const MAX_GROUPS = 100;

/** "4" is four groups; "25,45,65" is three cuts, and "25," is one. */
export function parseBinRule(text: string): BinRule {
  const values = text.split(",").flatMap((part) => (part.trim() === "" ? [] : [Number(part)]));
  const rising = values.every((value, i) => Number.isFinite(value) && (i === 0 || value > values[i - 1]));
  if (text.includes(",") && values.length && rising) return { cuts: values };
  if (values.length === 1 && Number.isInteger(values[0]) && values[0] >= 2 && values[0] <= MAX_GROUPS)
    return { groups: values[0] };
  throw messages.badBinRule({ rule: text, mostGroups: MAX_GROUPS });
}

/**
 * Cuts between distinct values, each as near as it can be to a weighted quantile. Ties can leave fewer groups.
 * @example
 * ```js
 * import { quantileCuts } from "@chimap/source";
 * console.log(quantileCuts([18, 25, 40, 60], [1, 1, 1, 1], 2));
 * ```
 */
export function quantileCuts(values: readonly number[], weights: readonly number[], groups: number): number[] {
  const order = [...values.keys()].sort((a, b) => values[a] - values[b]);
  const total = sum(weights);
  const candidates: { cut: number; below: number }[] = [];
  let below = 0;
  for (const [rank, i] of order.entries()) {
    if (rank > 0 && values[i] > values[order[rank - 1]]) candidates.push({ cut: values[i], below: below / total });
    below += weights[i];
  }
  const cuts = new Set<number>();
  for (let group = 1, at = 0; group < groups && candidates.length; group++) {
    const miss = (i: number): number => Math.abs(candidates[i].below - group / groups);
    // On a tie, to within rounding, the higher cut wins.
    while (at + 1 < candidates.length && miss(at + 1) <= miss(at) + 1e-12) at++;
    cuts.add(candidates[at].cut);
  }
  return [...cuts];
}

/** A value that equals a cut falls in the interval that the cut starts. */
export function binOf(value: number, cuts: readonly number[]): number {
  return cuts.findLastIndex((cut) => cut <= value) + 1;
}

/**
 * The labels of the groups that cuts make.
 * @example
 * ```js
 * import { binLabels } from "@chimap/source";
 * console.log(binLabels([25, 45])); // under 25, 25 to under 45, 45 or more
 * ```
 */
export function binLabels(cuts: readonly number[]): string[] {
  if (!cuts.length) return ["any value"];
  return [
    `under ${cuts[0]}`,
    ...cuts.map((cut, i) => (i + 1 < cuts.length ? `${cut} to under ${cuts[i + 1]}` : `${cut} or more`)),
  ];
}

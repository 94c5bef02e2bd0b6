import type { Steps } from "@chimap/plugin";
import { sum, type Codes, type Counts } from "@chimap/table";
import { tally } from "@chimap/table/internal";
import { clusterSums } from "../data/settle.js";
import * as refusals from "../messages/refusals.js";
import type { KRequest } from "./k.js";

/** An automatic number of segments makes none smaller than this. */
const FLOOR = { share: 0.05, cases: 10 };

/** Whether each group reaches the floor, given its weight and its number of cases. */
export function reachFloor(weights: ArrayLike<number>, cases: ArrayLike<number>): boolean[] {
  const least = FLOOR.share * sum(weights) * (1 - 1e-9);
  return Array.from(weights, (weight, c) => weight >= least && cases[c] >= FLOOR.cases);
}

export function allReachFloor(
  rows: { weights: Float64Array; cases: Float64Array },
  clusters: Codes,
  k: number,
): boolean {
  return reachFloor(tally(clusters, k, rows.weights), tally(clusters, k, rows.cases)).every(Boolean);
}

/** The first of these values of k whose segments, counted on every row, all reach the floor. A given k need not. */
export function* firstLargeEnough<Fit extends { counts: Counts }>(
  ks: readonly number[],
  request: KRequest,
  fitAt: (k: number) => Steps<Fit>,
): Steps<Fit> {
  for (const k of ks) {
    const fit = yield* fitAt(k);
    if (!request.automatic) return fit;
    if (reachFloor(clusterSums(fit.counts, "weights"), clusterSums(fit.counts, "cases")).every(Boolean)) return fit;
  }
  throw refusals.segmentsTooSmall({ least: request.least, most: request.most, ...FLOOR });
}

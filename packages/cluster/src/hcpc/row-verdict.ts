import type { Candidate } from "../choose/compare.js";
import { STABLE } from "../choose/prefer.js";
import type { Verdict } from "../choose/verdict.js";
import { greatest } from "../data/numbers.js";
import * as reasons from "../messages/reasons.js";

const GRADES = [
  { strength: "strong", gain: 0.35, stability: 0.85 },
  { strength: "moderate", gain: 0.15, stability: STABLE },
] as const;

/** How far the silhouette has come on the way from that of a single cloud to 1. */
function gain({ silhouette, nullSilhouette }: Candidate): number {
  return nullSilhouette < 1 ? (silhouette - nullSilhouette) / (1 - nullSilhouette) : 0;
}

/**
 * For the rows of a crosstab, which are too few for the test of types: the k with the greatest gain in silhouette, among
 * those that are stable or nearly the most stable. `rowsDiffer` says whether the table departs from independence.
 */
export function judgeRows(
  candidates: readonly Candidate[],
  rowsDiffer: boolean | null,
): { k: number; verdict: Verdict } {
  if (rowsDiffer === false) {
    const reason = reasons.rowsAlike();
    return { k: candidates[0].k, verdict: { hasClusters: false, structure: "unrelated", strength: "none", reason } };
  }
  const bar = Math.min(STABLE, Math.max(...candidates.map(({ stability }) => stability)) - 0.1);
  const best = candidates[greatest(candidates.map((one) => (one.stability >= bar ? gain(one) : -Infinity)))];
  const grade = GRADES.find((least) => gain(best) >= least.gain && best.stability >= least.stability);
  const reason = reasons.rowFigures(best);
  return {
    k: best.k,
    verdict: { hasClusters: rowsDiffer, structure: null, strength: grade?.strength ?? "weak", reason },
  };
}

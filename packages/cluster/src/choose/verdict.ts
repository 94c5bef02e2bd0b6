import { sum, type Note } from "@chimap/table";
import { greatest, mean } from "../data/numbers.js";
import * as messages from "../messages/notes.js";

/** One value of k, as it was compared with the others. */
export type Candidate = {
  k: number;
  cost: number;
  /** The share of a single cluster's cost that k clusters remove. */
  explained: number;
  silhouette: number;
  /** The same two for data with no clusters. */
  nullExplained: number;
  nullSilhouette: number;
  /** The mean adjusted Rand index between the clusters and those of resampled data. */
  stability: number;
};

export type Strength = "none" | "weak" | "moderate" | "strong";

/** When k was given as one number, nothing is compared, and all three are null. */
export type Verdict = {
  /** Whether the clusters are better than those of independent columns. */
  hasClusters: boolean | null;
  strength: Strength | null;
  /** Why this k. */
  reason: string | null;
};

export interface Choice {
  k: number;
  verdict: Verdict;
  candidates?: (Candidate & { chosen: boolean })[];
  notes: Note[];
}

export function givenK(k: number): Choice {
  return { k, verdict: { hasClusters: null, strength: null, reason: null }, notes: [] };
}

/** Clusters are stable enough to choose from at this adjusted Rand index. */
const STABLE = 0.6;
/** The least gain in silhouette, and the least stability, for each grade. */
const GRADES = [
  ["strong", 0.35, 0.85],
  ["moderate", 0.15, STABLE],
] as const;

/** How far the silhouette has come on the way from that of data with no clusters to 1. */
function gain({ silhouette, nullSilhouette }: Candidate): number {
  return nullSilhouette < 1 ? (silhouette - nullSilhouette) / (1 - nullSilhouette) : 0;
}

/** Chooses the k with the greatest gain in silhouette, among those that are stable or nearly the most stable. */
export function chooseK(candidates: readonly Candidate[], hasClusters: boolean | null): Choice {
  const bar = Math.min(STABLE, Math.max(...candidates.map(({ stability }) => stability)) - 0.1);
  const merits = candidates.map((one) => (one.stability >= bar ? gain(one) : -Infinity));
  // Where there is only noise, the best k is an accident.
  const best = candidates[hasClusters === false ? 0 : greatest(merits)];
  const grade = GRADES.find(([, least, stability]) => gain(best) >= least && best.stability >= stability);
  const strength = hasClusters === false ? "none" : (grade?.[0] ?? "weak");

  const first = candidates[0].k;
  const last = candidates[candidates.length - 1].k;
  const among = candidates.some((one) => gain(one) > gain(best)) ? " among the more stable" : "";
  const figures = `${best.silhouette.toFixed(2)}, against ${best.nullSilhouette.toFixed(2)} for data with no segments`;
  const reason =
    (first === last
      ? `At k = ${best.k} the silhouette is ${figures}.`
      : hasClusters === false
        ? `So of k = ${first} to ${last}, the smallest is shown. Its silhouette is ${figures}.`
        : gain(best) > 0
          ? `Of k = ${first} to ${last}, ${best.k} has the best silhouette beyond chance${among}: ${figures}.`
          : `Of k = ${first} to ${last}, none${among} has a silhouette beyond chance, and ${best.k} comes closest: ${figures}.`) +
    ` Its stability under resampling is ${best.stability.toFixed(2)}, where 1 is the most.`;
  return {
    k: best.k,
    verdict: { hasClusters, strength, reason },
    candidates: candidates.map((one) => ({ ...one, chosen: one === best })),
    notes: WARNINGS[strength] ? [WARNINGS[strength]()] : [],
  };
}

const WARNINGS: Partial<Record<Strength, () => Note>> = { none: messages.noClusters, weak: messages.weakClusters };

/** The standard deviation within several sets of draws, pooled. */
export function pooledDeviation(sets: readonly (readonly number[])[]): number {
  const squares = sets.flatMap((draws) => draws.map((draw) => (draw - mean(draws)) ** 2));
  return Math.sqrt(sum(squares) / (squares.length - sets.length));
}

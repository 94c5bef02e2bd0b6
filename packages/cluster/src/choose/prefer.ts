import type { TypeTest } from "../types/test.js";
import type { KRequest } from "./k.js";

/** A cut that is only a convenience has at most this many segments, if the range allows. */
const MOST_CONVENIENT = 5;
/** Segments that resampled data gives again, by this adjusted Rand index, are stable. */
export const STABLE = 0.6;

/** The default range ends just past the last k that could be chosen. */
export function worthComparing(
  ks: readonly number[],
  { asked }: KRequest,
  test?: Pick<TypeTest, "classesAt">,
): number[] {
  const last = asked || !test ? Infinity : 1 + Math.max(MOST_CONVENIENT, ...test.classesAt.keys());
  return ks.filter((k) => k <= last);
}

/** A method's figures for one k. Latent classes are judged by BIC, and other segments by their stability. */
export type Judged = { k: number; bic: number } | { k: number; stability: number };

/**
 * The values of k, the best first. Types come first, the most of them. Without types, any cut is a convenience, and the
 * method's own figures order the small ones. Among unrelated answers even that is an accident, so the fewest come first.
 */
export function preferredKs(ks: readonly number[], test?: TypeTest, candidates: readonly Judged[] = []): number[] {
  if (test?.structure === "unrelated") return [...ks];
  const typed = ks.filter((k) => test?.classesAt.has(k)).reverse();
  const convenient = candidates.filter(({ k }) => k <= MOST_CONVENIENT).sort((a, b) => meritOf(b) - meritOf(a));
  return [...new Set([...typed, ...convenient.map(({ k }) => k), ...ks])];
}

/** The least BIC; or the most segments that are stable, or else the most stable. */
function meritOf(one: Judged): number {
  if ("bic" in one) return -one.bic;
  return one.stability >= STABLE ? one.k : one.stability;
}

export function markChosen<One extends { k: number }>(
  candidates: readonly One[] | undefined,
  k: number,
): (One & { chosen: boolean })[] | undefined {
  return candidates?.map((candidate) => ({ ...candidate, chosen: candidate.k === k }));
}

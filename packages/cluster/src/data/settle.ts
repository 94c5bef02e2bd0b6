import { wait, type Source, type Steps, type Variable } from "@chimap/plugin";
import { range, sum, type Counts, type Progress, type Score } from "@chimap/table";

/** Sums of weights that differ by less than this share are equal but for rounding. */
export const ROUNDING = 1e-11;

/** How a method goes from a cluster's prototype (a mode or a centre) to its rows, and back. */
export interface Refit<Prototype> {
  score(prototype: Prototype): Score;
  /** Better prototypes for clusters with these counts, or nothing when it is time to stop. */
  improve(prototypes: readonly Prototype[], counts: Counts, pass: number): Prototype[] | undefined;
}

/**
 * Refits the prototypes to every row of the source, and puts them in order of size. A tie goes to the first, so a new
 * order calls for a new count; it can only add to the larger clusters, so this ends. The last counts are exactly those
 * of the prototypes that are returned.
 */
export function* settle<Prototype>(
  source: Source,
  { active, supplementary }: { active: readonly Variable[]; supplementary: readonly Variable[] },
  start: readonly Prototype[],
  refit: Refit<Prototype>,
  progress: Progress,
): Steps<{ prototypes: readonly Prototype[]; counts: Counts }> {
  const by = [...active, ...supplementary].map(({ name }) => name);
  const variables = by.slice(0, active.length);
  let prototypes = start;
  for (let pass = 0; ; pass++) {
    progress("Assigning every row");
    const { counts } = yield* wait(source.group({ variables, scores: prototypes.map(refit.score), by, moments: true }));
    const improved = refit.improve(prototypes, counts, pass);
    const order = bySize(clusterSums(counts, "weights"));
    if (!improved && order.every((from, to) => from === to)) return { prototypes, counts };
    const next = improved ?? prototypes;
    prototypes = order.map((from) => next[from]);
  }
}

/** The clusters from the largest down. Equals keep their order. */
export function bySize(sizes: ArrayLike<number>): number[] {
  const slack = ROUNDING * sum(sizes);
  return range(sizes.length).sort((a, b) => (Math.abs(sizes[a] - sizes[b]) > slack ? sizes[b] - sizes[a] : 0));
}

/** One cluster's sum for each category. */
export function clusterRow(counts: Counts, cluster: number, of: "weights" | "cases" = "weights"): Float64Array {
  const width = counts.columnOffsets[counts.columnOffsets.length - 1];
  return counts[of].subarray(cluster * width, (cluster + 1) * width);
}

/** Each cluster's total. Every case has exactly one category of the first variable. */
export function clusterSums(counts: Counts, of: "weights" | "cases"): number[] {
  return range(counts.rowOffsets[1]).map((c) => sum(clusterRow(counts, c, of).subarray(0, counts.columnOffsets[1])));
}

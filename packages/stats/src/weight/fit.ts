import { sum } from "@chimap/table";
import { tally } from "@chimap/table/internal";

/** Groups of cases that have the same answers and the same base weight. */
export interface RakingProblem {
  cases: Float64Array;
  /** The weight of each of a group's cases, with a mean of 1. */
  base: Float64Array;
  /** Each group's cell in the margin, and each cell's share of the whole. */
  margins: { cellOf: Uint32Array; shares: readonly number[] }[];
  bounds?: readonly [low: number, high: number];
}

export interface RakingFit {
  /** For each margin, each cell's factor, and the share that it then has. */
  factors: Float64Array[];
  reached: Float64Array[];
  /** The weight of each of a group's cases. */
  weights: Float64Array;
  rounds: number;
  converged: boolean;
}

const TOLERANCE = 1e-11;
const MOST_ROUNDS = 5000;
/** A fit that gains less than a hundredth in this many rounds is up against targets that contradict each other. */
const PATIENCE = 50;

/**
 * Iterative proportional fitting (Deming and Stephan 1940): each margin in turn is scaled to its targets. Under bounds a
 * weight is cut off at them while its factors go on, so the result is the nearest to the base weights that meets both
 * the targets and the bounds (Deville and Särndal 1992).
 */
export function fitRaking({ cases, base, margins, bounds = [0, Infinity] }: RakingProblem): RakingFit {
  const [low, high] = bounds;
  const total = sum(cases);
  const unbounded = base.slice();
  const factors = margins.map(({ shares }) => new Float64Array(shares.length).fill(1));
  const bounded = (): Float64Array => unbounded.map((weight) => Math.min(Math.max(weight, low), high));
  const sharesOf = ({ cellOf, shares }: RakingProblem["margins"][number]): Float64Array =>
    tally(
      cellOf,
      shares.length,
      bounded().map((weight, group) => (weight * cases[group]) / total),
    );

  let rounds = 0;
  let gap = Infinity;
  for (let earlier = Infinity; gap > TOLERANCE && rounds < MOST_ROUNDS;) {
    gap = 0;
    for (const [m, margin] of margins.entries()) {
      const ratios = sharesOf(margin).map((share, cell) => (share ? margin.shares[cell] / share : 1));
      for (const [cell, ratio] of ratios.entries()) {
        factors[m][cell] *= ratio;
        gap = Math.max(gap, Math.abs(ratio - 1));
      }
      for (let group = 0; group < unbounded.length; group++) unbounded[group] *= ratios[margin.cellOf[group]];
    }
    if (++rounds % PATIENCE) continue;
    if (gap > 0.99 * earlier) break;
    earlier = gap;
  }
  return { factors, reached: margins.map(sharesOf), weights: bounded(), rounds, converged: gap <= TOLERANCE };
}

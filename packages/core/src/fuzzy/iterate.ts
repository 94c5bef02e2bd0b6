import { addScaled, dot, factorise, solve } from "@chimap/numeric";
import { range, sum, type Progress } from "@chimap/table";
import { fitMca } from "../mca/fit.js";
import { widthOf, type Moments } from "../mca/moments.js";
import { filledMoments, type GappyTable } from "./fill.js";
import type { Imputation } from "./gaps.js";

const MOST_ROUNDS = 1000;
/** Rounds are plain until they move the moments less than this, so that leaps start near the answer and not near another. */
const CLOSE = 2e-3;
/** A round places each row to within this share of the last round's move. More precision would be wasted. */
const SWEEP_SHARE = 0.1;
/** How many of the latest rounds a leap is drawn from. */
const REMEMBERED = 8;

/**
 * Regularised iterative MCA (Josse, Chavent, Liquet and Husson, 2012): fill the gaps, find the axes, fill the gaps from
 * the shrunken axes, and so on until no correlation moves by `tolerance`. It gives nothing if that never happens.
 */
export function fitImputation(
  table: GappyTable,
  dims: number,
  tolerance: number,
  progress: Progress,
): { imputation: Imputation; moments: Moments } | undefined {
  let imputation: Imputation = { shares: observedShares(table), loadings: [] };
  let moments = filledMoments(table, imputation);
  if (dims === 0) return { imputation, moments };
  const roots = imputation.shares.map((share) => Math.sqrt(share) || 1);
  let history: Round[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    progress("Imputing");
    imputation = imputationOf(moments, dims);
    const next = filledMoments(table, imputation, SWEEP_SHARE * (history.at(-1)?.length ?? 1));
    if (next.means.some((mean) => mean < 0)) return undefined;
    const move = movement(moments, next, roots);
    const length = move.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    if (length < tolerance) return { imputation, moments: next };
    const gains = length < CLOSE && length < 2 * (history.at(-1)?.length ?? Infinity);
    history = [...(gains ? history.slice(-REMEMBERED) : []), { moments: next, move, length }];
    moments = leap(history);
  }
  return undefined;
}

function observedShares({ gaps: { offsets }, observed }: GappyTable): number[] {
  const width = widthOf({ offsets });
  return range(offsets.length - 1).flatMap((q) => {
    const own = range(offsets[q + 1] - offsets[q]).map((i) => observed[(offsets[q] + i) * (width + 1)]);
    const total = sum(own) || 1;
    return own.map((share) => share / total);
  });
}

/** Each axis is shrunk by (L - s) / L, where s is the mean of the other eigenvalues: the share of it that is not noise. */
function imputationOf(moments: Moments, dims: number): Imputation {
  const variableCount = moments.offsets.length - 1;
  // Cross-validation can hide every case of a rare category.
  const weights = moments.shares.map((share) => (share > 0 ? 1 / variableCount : 0));
  const { eigenvalues, totalInertia, standard } = fitMca(moments, weights, "indicator", dims);
  const others = weights.filter(Boolean).length - variableCount - standard.length;
  const noise = others > 0 ? Math.max(0, totalInertia - sum(eigenvalues.slice(0, dims))) / others : 0;
  return {
    shares: [...moments.shares],
    loadings: standard.map((axis, k) =>
      Array.from(axis, (value) => value * Math.sqrt(Math.max(0, 1 - noise / eigenvalues[k])) + 0),
    ),
  };
}

interface Round {
  moments: Moments;
  /** How the round changed the moments, and the largest of those changes. */
  move: Float64Array;
  length: number;
}

/** The change in each covariance and mean, over the roots of the shares. */
function movement(from: Moments, to: Moments, roots: readonly number[]): Float64Array {
  const width = roots.length;
  const move = new Float64Array((width * (width + 3)) / 2);
  for (let j = 0, cell = 0; j < width; j++) {
    move[cell++] = (to.means[j] - from.means[j]) / roots[j];
    for (let l = 0; l <= j; l++)
      move[cell++] = (to.covariances[j * width + l] - from.covariances[j * width + l]) / (roots[j] * roots[l]);
  }
  return move;
}

/** Anderson's (1965) acceleration: the mixture of the latest rounds whose moves most nearly cancel. */
function leap(history: readonly Round[]): Moments {
  const last = history[history.length - 1];
  const earlier = history.slice(0, -1);
  const differences = earlier.map(({ move }) => last.move.map((value, cell) => value - move[cell]));
  const gram = Float64Array.from(differences.flatMap((a) => differences.map((b) => dot(a, b))));
  const parts = solve(
    factorise(gram, earlier.length),
    Float64Array.from(differences, (difference) => dot(difference, last.move)),
  );
  const mixed = (pick: (moments: Moments) => Float64Array): Float64Array => {
    const values = pick(last.moments).slice();
    addScaled(values, pick(last.moments), -sum(parts));
    for (const [i, { moments }] of earlier.entries()) addScaled(values, pick(moments), parts[i]);
    return values;
  };
  const means = mixed((moments) => moments.means);
  if (means.some((mean) => mean < 0)) return last.moments;
  return { ...last.moments, covariances: mixed((moments) => moments.covariances), means, shares: means };
}

import { type Progress } from "@chimap/table";
import * as messages from "../messages.js";
import { createRandom, type Random } from "../random.js";
import type { Eigen } from "./symmetric.js";
import { tridiagonalValues, tridiagonalVectors } from "./tridiagonal-eigen.js";
import { addScaled, dot, normalise, orthogonalise } from "../vectors.js";

/** A positive semi-definite matrix, known by its product with a vector. */
export interface Operator {
  size: number;
  times(vector: Float64Array): Float64Array;
  /** Orthonormal eigenvectors that are not wanted. */
  known: readonly Float64Array[];
}

interface Pair {
  value: number;
  vector: Float64Array;
}

/** A pair is accepted when |A v - value v| is under this share of the largest eigenvalue, which the direct solver does not better. */
const ACCURACY = 1e-13;
/** An eigenvalue is ruled out once a random start would have needed a part smaller than 1 / this along it to hide it. */
const RULED_OUT = 1e9;
/** The basis may hold this many numbers (400 MB). */
const BASIS_SIZE = 5e7;
/** However long its vectors, the basis has room for this many. */
const LEAST_STEPS = 400;

/**
 * The `count` largest eigenvalues above `floor`, and their eigenvectors, by Lanczos's method with full
 * reorthogonalisation (Parlett, The Symmetric Eigenvalue Problem, chapter 13).
 *
 * One run finds a repeated eigenvalue only once. So what has converged is set aside, and runs from new starts go on
 * until one shows that nothing larger than the last wanted value is left.
 * @example
 * ```js
 * import { leadingEigen } from "@chimap/numeric";
 * const times = (vector) => vector.map((value, k) => value / (k + 1));
 * console.log(leadingEigen({ size: 50, times, known: [] }, 2, 0).values); // 1, 0.5
 * ```
 */
export function leadingEigen(
  operator: Operator,
  count: number,
  floor: number,
  progress?: Progress,
  mostSteps?: number,
): Eigen {
  const random = createRandom(1);
  const limit = mostSteps ?? Math.max(LEAST_STEPS, Math.min(2000, Math.floor(BASIS_SIZE / operator.size)));
  const found: Pair[] = [];
  while (operator.known.length + found.length < operator.size) {
    const more = run(operator, found, { count, floor, limit, random, progress });
    if (!more.length) break;
    found.push(...more);
    found.sort((a, b) => b.value - a.value);
  }
  const leading = found.slice(0, count);
  return { values: leading.map(({ value }) => value), vectors: leading.map(({ vector }) => vector) };
}

interface Search {
  count: number;
  floor: number;
  limit: number;
  random: Random;
  progress?: Progress;
}

/** One run, apart from the pairs already found. It returns new pairs, or none when the leading ones are all there. */
function run(
  { size, times, known }: Operator,
  found: readonly Pair[],
  { count, floor, limit, random, progress }: Search,
): Pair[] {
  const aside = [...known, ...found.map(({ vector }) => vector)];
  const bar = found[count - 1]?.value ?? floor;
  const basis: Float64Array[] = [];
  const diagonal = [] as number[];
  const below = [0];
  let next: Float64Array = new Float64Array(size).map(() => random() - 0.5);
  orthogonalise(next, aside);
  normalise(next);
  // The Lanczos polynomial at `bar`, in this step and the one before.
  let growth = 1;
  let growthBefore = 0;

  for (let step = 1, nextCheck = 1; step <= limit; step++) {
    progress?.("Finding the axes");
    const current = next;
    basis.push(current);
    next = times(current);
    const alpha = dot(current, next);
    // In exact arithmetic, only the last two vectors of the basis have a part in the product.
    addScaled(next, current, -alpha);
    if (step > 1) addScaled(next, basis[step - 2], -below[step - 1]);
    orthogonalise(next, [...aside, ...basis]);
    const beta = normalise(next);
    [growth, growthBefore] = [((bar - alpha) * growth - below[step - 1] * growthBefore) / beta, growth];
    diagonal.push(alpha);
    const exhausted =
      aside.length + step === size || beta <= ACCURACY * Math.max(found[0]?.value ?? 0, diagonal[0], 1e-3);
    // Solving the small problem costs the square of the steps, so it is done less often as they grow.
    if (exhausted || step === nextCheck || step === limit) {
      nextCheck = step + 1 + Math.floor(step / 15);
      const small = { diagonal: Float64Array.from(diagonal), below: Float64Array.from(below) };
      const values = [...tridiagonalValues(small)].filter((value, k) => k === 0 || value > floor).slice(0, 3 * count);
      const tolerance = ACCURACY * Math.max(found[0]?.value ?? 0, values[0]);
      const vectors = tridiagonalVectors(small, values);
      const isDone = (k: number): boolean => exhausted || beta * Math.abs(vectors[k][step - 1]) <= tolerance;
      // Those that would push one of the found ones out of the leading `count`, or fill a place among them.
      const wanted = values.filter(
        (value, k) => k < count && value > (found[count - 1 - k]?.value ?? floor) + tolerance,
      ).length;
      if (!wanted && (isDone(0) || growth > RULED_OUT)) return [];
      if (wanted && values.slice(0, wanted).every((_, k) => isDone(k)))
        return values.flatMap((value, k) => (isDone(k) ? [{ value, vector: combine(basis, vectors[k]) }] : []));
    }
    below.push(beta);
  }
  throw messages.notConverged({ steps: limit, axes: count });
}

function combine(basis: readonly Float64Array[], weights: Float64Array): Float64Array {
  const vector = new Float64Array(basis[0].length);
  for (const [k, part] of basis.entries()) addScaled(vector, part, weights[k]);
  return vector;
}

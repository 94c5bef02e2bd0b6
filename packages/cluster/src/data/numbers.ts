import type { Random } from "@chimap/numeric";
import { sum } from "@chimap/table";

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The position of the greatest value; the first on a tie. */
export function greatest(values: ArrayLike<number>, from = 0, to = values.length): number {
  let best = from;
  for (let i = from + 1; i < to; i++) if (values[i] > values[best]) best = i;
  return best;
}

/** The returned function draws a position, with a chance in proportion to its weight. */
export function weightedDraw(weights: Float64Array, random: Random): () => number {
  let total = 0;
  const ends = weights.map((weight) => (total += weight));
  return () => {
    const target = random() * total;
    let low = 0;
    let high = ends.length - 1;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (ends[middle] > target) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}

/** The sum of the values that a run of `places` points to. */
export function sumAt(values: ArrayLike<number>, places: Int32Array, from: number, to: number): number {
  let total = 0;
  for (let at = from; at < to; at++) total += values[places[at]];
  return total;
}

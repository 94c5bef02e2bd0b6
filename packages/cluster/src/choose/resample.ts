import type { Random } from "@chimap/numeric";
import { sum } from "@chimap/table";

/** Up to `most` cases, evenly spaced through the patterns from a random start. Each is given as its pattern. */
export function pickCases(cases: Float64Array, most: number, random: Random): Uint32Array {
  const total = sum(cases);
  const size = Math.min(most, Math.max(cases.length, Math.round(total)));
  const start = random();
  let pattern = 0;
  let end = cases[0];
  return new Uint32Array(size).map((_, i) => {
    while (end <= (i + start) * (total / size) && pattern < cases.length - 1) end += cases[++pattern];
    return pattern;
  });
}

/** Rubin's Bayesian bootstrap. No case drops out, so two fits can be compared on all of them. Weights stay whole. */
export function reweight(weights: Float64Array, random: Random): Float64Array {
  return weights.map((weight) => Math.floor(-weight * Math.log(1 - random())) + 1);
}

/** The adjusted Rand index (Hubert and Arabie) of two partitions into k clusters: 1 if they agree, 0 by chance. */
export function adjustedRand(a: ArrayLike<number>, b: ArrayLike<number>, k: number, weights: Float64Array): number {
  const cells = new Float64Array(k * k);
  const first = new Float64Array(k);
  const second = new Float64Array(k);
  const scale = weights.length / sum(weights);
  for (let i = 0; i < weights.length; i++) {
    const weight = weights[i] * scale;
    cells[a[i] * k + b[i]] += weight;
    first[a[i]] += weight;
    second[b[i]] += weight;
  }
  const withSelf = sum(weights.map((weight) => (weight * scale) ** 2));
  const pairs = (sums: Float64Array): number => sum(sums.map((size) => size * size)) - withSelf;
  const expected = (pairs(first) * pairs(second)) / (weights.length ** 2 - withSelf);
  const room = (pairs(first) + pairs(second)) / 2 - expected;
  return room > 1e-9 ? (pairs(cells) - expected) / room : 1;
}

import type { Random } from "@chimap/numeric";
import { range, sum } from "@chimap/table";
import { pickCases, shuffleColumns } from "../choose/resample.js";
import { pooledDeviation } from "../choose/verdict.js";
import { mean, sumAt } from "../data/numbers.js";
import { margins, takeCases, type Patterns } from "../data/patterns.js";

const CASES = 2000;
const SHUFFLES = 15;
const STEPS = 12;
/** The data must beat every shuffle, and their mean by this many standard deviations. */
const CLEAR = 4;

/** Whether the first axis of the MCA is stronger than that of the same columns shuffled apart. */
export function beatsIndependence(all: Patterns, passive: readonly boolean[], random: Random): boolean {
  const patterns = takeCases(all, pickCases(all.cases, CASES, random));
  const real = firstInertia(patterns, passive, random);
  const nulls = range(SHUFFLES).map(() => firstInertia(shuffleColumns(patterns, random), passive, random));
  return real > Math.max(...nulls, mean(nulls) + CLEAR * pooledDeviation([nulls])) + 1e-9;
}

/** Reciprocal averaging, stopped early. The test stays fair, as the data and its shuffles get the same steps. */
function firstInertia(patterns: Patterns, passive: readonly boolean[], random: Random): number {
  const { size, width, cells, weights } = patterns;
  const totals = margins(patterns);
  const total = sum(weights);
  const isUsed = (j: number): boolean => !passive[j] && totals[j] > 0;
  let scores = totals.map((_, j) => (isUsed(j) ? random() - 0.5 : 0));
  let inertia = 0;
  for (let step = 0; step < STEPS; step++) {
    const centre = sum(scores.map((score, j) => score * totals[j])) / total;
    const sums = new Float64Array(totals.length);
    for (let i = 0; i < size; i++) {
      const position = ((sumAt(scores, cells, i * width, (i + 1) * width) - centre) * weights[i]) / width;
      for (let at = i * width; at < (i + 1) * width; at++) sums[cells[at]] += position;
    }
    const means = sums.map((value, j) => (isUsed(j) ? value / totals[j] : 0));
    inertia = Math.sqrt(sum(means.map((value, j) => value * value * totals[j])) / total);
    scores = means.map((value) => value / (inertia || 1));
  }
  return inertia;
}

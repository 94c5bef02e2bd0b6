import type { Random } from "@chimap/numeric";
import { range, type Codes, type Progress } from "@chimap/table";
import type { Answers } from "../data/answers.js";
import { mean } from "../data/numbers.js";
import { takeCases } from "../data/patterns.js";
import { twinMaker } from "../types/twin.js";
import { countFits } from "./k.js";
import { adjustedRand, pickCases, reweight } from "./resample.js";

/** One value of k, as it was compared with the others. */
export type Candidate = {
  k: number;
  cost: number;
  /** The share of a single segment's cost that k segments remove. */
  explained: number;
  silhouette: number;
  /** The same two for data with the same margins and correlations, but no types. */
  nullExplained: number;
  nullSilhouette: number;
  /** The mean adjusted Rand index between the segments and those of resampled data. */
  stability: number;
};

export interface QuickFit {
  clusters: Codes;
  /** For one case. */
  cost: number;
  explained: number;
  silhouette(): number;
}

/** A short search at each k in turn. It calls `onFit` before each. */
export type FitEach = (answers: Answers, ks: readonly number[], random: Random, onFit: () => void) => QuickFit[];

export const RESAMPLES = 4;
export const TWINS = 2;
const CASES = 1500;

/** Compares the values of k on the data, on resampled data, and on twins that have no types. */
export function compareFits(
  all: Answers,
  ks: readonly number[],
  fitEach: FitEach,
  totalCases: number,
  random: Random,
  progress: Progress,
): Candidate[] {
  const cases = takeCases(all, pickCases(all.cases, CASES, random));
  const onFit = countFits(progress, (1 + TWINS + RESAMPLES) * ks.length);
  const real = fitEach(cases, ks, random, onFit);
  const makeTwin = twinMaker(cases);
  const twins = range(TWINS).map(() => fitEach(makeTwin(cases, random), ks, random, onFit));
  const resamples = range(RESAMPLES).map(() =>
    fitEach({ ...cases, weights: reweight(cases.weights, random) }, ks, random, onFit),
  );
  return ks.map((k, i) => ({
    k,
    cost: totalCases * real[i].cost,
    explained: real[i].explained,
    silhouette: real[i].silhouette(),
    nullExplained: mean(twins.map((fits) => fits[i].explained)),
    nullSilhouette: mean(twins.map((fits) => fits[i].silhouette())),
    stability: mean(resamples.map((fits) => adjustedRand(real[i].clusters, fits[i].clusters, k, cases.weights))),
  }));
}

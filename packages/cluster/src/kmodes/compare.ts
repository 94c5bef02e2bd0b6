import type { Random } from "@chimap/numeric";
import { range, sum, type Progress } from "@chimap/table";
import { countFits } from "../choose/k.js";
import { adjustedRand, pickCases, reweight, shuffleColumns } from "../choose/resample.js";
import { silhouette } from "../choose/silhouette.js";
import { chooseK, pooledDeviation, type Choice } from "../choose/verdict.js";
import { mean, sumAt, weightedDraw } from "../data/numbers.js";
import { rowOf, takeCases, type Patterns } from "../data/patterns.js";
import type { Partition } from "./partition.js";
import { fitFrom, modesBySize, swapSearch, type Budget, type Fit } from "./search.js";

/** Values of k are compared on at most this many cases, with this short search for each. */
const CASES = 2000;
const QUICK: Budget = { swaps: 100, work: 2e6 };
const RESAMPLES = 5;
/** So many fits to shuffled data, over all values of k and at the least for each. */
const NULL_FITS = { all: 30, each: 4 };
/** Clusters are real when they beat those of shuffled data by this many standard errors, at some k. */
const CLEAR = 4;

/** Compares the values of k on the data, on resampled data, and on data whose columns are shuffled apart. */
export function compareModes(
  all: Patterns,
  ks: readonly number[],
  totalCases: number,
  random: Random,
  progress: Progress,
): Choice {
  const patterns = takeCases(all, pickCases(all.cases, CASES, random));
  const shuffles = Math.max(NULL_FITS.each, Math.ceil(NULL_FITS.all / ks.length));
  const onFit = countFits(progress, (1 + shuffles + RESAMPLES) * ks.length);
  const real = fitEach(patterns, ks, random, onFit);
  const nulls = range(shuffles).map(() =>
    fitEach(shuffleColumns(patterns, random), ks, random, onFit).map(({ explained, fit }) => ({
      explained,
      silhouette: modeSilhouette(fit.partition),
    })),
  );
  const agreements = range(RESAMPLES).map(() =>
    fitEach({ ...patterns, weights: reweight(patterns.weights, random) }, ks, random, onFit).map(({ fit }, i) =>
      adjustedRand(real[i].fit.partition.clusters, fit.partition.clusters, ks[i], patterns.weights),
    ),
  );

  const candidates = ks.map((k, i) => ({
    k,
    cost: totalCases * (patterns.width - real[i].fit.matched / sum(patterns.weights)),
    explained: real[i].explained,
    silhouette: modeSilhouette(real[i].fit.partition),
    nullExplained: mean(nulls.map((fits) => fits[i].explained)),
    nullSilhouette: mean(nulls.map((fits) => fits[i].silhouette)),
    stability: mean(agreements.map((each) => each[i])),
  }));
  const deviation = pooledDeviation(ks.map((_, i) => nulls.map((fits) => fits[i].explained)));
  const margin = CLEAR * deviation * Math.sqrt(1 + 1 / nulls.length) + 1e-9;
  return chooseK(
    candidates,
    candidates.some(({ explained, nullExplained }) => explained > nullExplained + margin),
  );
}

/** Each k starts from the modes of the one before, so the cost never rises with k. */
function fitEach(
  patterns: Patterns,
  ks: readonly number[],
  random: Random,
  onFit: () => void,
): { fit: Fit; explained: number }[] {
  const draw = weightedDraw(patterns.weights, random);
  let fit = fitFrom(patterns, [rowOf(patterns, 0)]);
  const single = fit.matched;
  const all = patterns.width * sum(patterns.weights);
  return ks.map((k) => {
    onFit();
    const added = range(k - fit.partition.k).map(() => rowOf(patterns, draw()));
    fit = swapSearch(fitFrom(patterns, [...modesBySize(fit), ...added]), QUICK, random);
    return { fit, explained: all > single ? (fit.matched - single) / (all - single) : 0 };
  });
}

/** A row's mismatches with all of a cluster's rows follow from the cluster's counts, so no pair of rows is visited. */
export function modeSilhouette({ patterns, k, clusters, counts }: Partition): number {
  const { width, offsets, cells } = patterns;
  const byCluster = range(k).map((c) => counts.subarray(c * offsets[width], (c + 1) * offsets[width]));
  const cellWeights = byCluster.map(sum);
  return silhouette(patterns, clusters, k, (row, sums) => {
    for (let c = 0; c < k; c++) sums[c] = cellWeights[c] - sumAt(byCluster[c], cells, row * width, (row + 1) * width);
  });
}

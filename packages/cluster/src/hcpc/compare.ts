import { randomNormal, type Random } from "@chimap/numeric";
import { range, sum, type Progress } from "@chimap/table";
import { takeRows } from "@chimap/table/internal";
import { RESAMPLES, TWINS, type Candidate } from "../choose/compare.js";
import { countFits } from "../choose/k.js";
import { adjustedRand, pickCases, reweight } from "../choose/resample.js";
import { silhouette } from "../choose/silhouette.js";
import { mean } from "../data/numbers.js";
import { axesOf, squaredDistance, takePoints, withinInertia, type Points } from "../data/points.js";
import { consolidate } from "./kmeans.js";
import { cutPoints, growTree, type Tree } from "./tree.js";

/** Silhouettes visit every pair of points, so they rest on at most this many. */
const POINTS = 1000;
/** Stability rests on at most this many cases. */
const CASES = 2000;
/** The trees of resampled and made-up data are smaller, and their k-means shorter. */
const QUICK = { tips: 500, rounds: 20 };

/** How the kind of data behind a map is put to the test. */
export interface Trials {
  /** Makes points like these ones, but with no types. By default, a normal cloud with the same spread on each axis. */
  imitator?: (picks: Uint32Array) => (random: Random) => Points;
  /** The points as another sample might give them. By default, they are reweighted. */
  resample?: (points: Points, random: Random) => Points;
}

function reweighted(points: Points, random: Random): Points {
  return { ...points, weights: reweight(points.weights, random) };
}

/** Compares the cuts of a tree with those of resampled data, and of data with no types. */
export function compareCuts(
  points: Points,
  tree: Tree,
  ks: readonly number[],
  consolidated: boolean,
  random: Random,
  progress: Progress,
  { imitator, resample = reweighted }: Trials,
): Candidate[] {
  const picks = pickCases(points.cases, CASES, random);
  const cases = takePoints(points, picks);
  const clouds = TWINS * Math.min(10, Math.ceil(200 / cases.size));
  const onFit = countFits(progress, (1 + RESAMPLES + clouds) * ks.length);
  const cutsOf = (own: Points, grown: Tree, rounds?: number): Uint8Array[] =>
    ks.map((k) => {
      onFit();
      return consolidate(own, cutPoints(grown, Math.min(k, grown.tips.size)), k, consolidated ? rounds : 0);
    });
  const quickCuts = (own: Points): Uint8Array[] => cutsOf(own, growTree(own, QUICK.tips), QUICK.rounds);
  const cuts = cutsOf(points, tree);

  const agreements = range(RESAMPLES).map(() =>
    quickCuts(resample(cases, random)).map((cut, i) =>
      adjustedRand(takeRows(cuts[i], picks), cut, ks[i], cases.weights),
    ),
  );
  const imitate = imitator?.(picks) ?? ((): Points => normalCloud(cases, random));
  const nulls = range(clouds).map(() => {
    const cloud = imitate(random);
    return measureCuts(cloud, quickCuts(cloud), ks);
  });
  return measureCuts(points, cuts, ks).map((measures, i) => ({
    k: ks[i],
    ...measures,
    nullExplained: mean(nulls.map((each) => each[i].explained)),
    nullSilhouette: mean(nulls.map((each) => each[i].silhouette)),
    stability: mean(agreements.map((each) => each[i])),
  }));
}

export function measureCuts(
  points: Points,
  cuts: readonly Uint8Array[],
  ks: readonly number[],
): Pick<Candidate, "cost" | "explained" | "silhouette">[] {
  const picks = points.size > POINTS ? pickCases(points.cases, POINTS, () => 0.5) : undefined;
  const few = picks ? takePoints(points, picks) : points;
  const { size, dims, at, weights } = few;
  const distances = new Float64Array(size * size);
  for (let i = 0; i < size; i++)
    for (let j = 0; j < size; j++)
      distances[i * size + j] = weights[j] * Math.sqrt(squaredDistance(at, i, at, j, dims));

  const total = withinInertia(points);
  return cuts.map((cut, i) => {
    const cost = withinInertia(points, cut, ks[i]);
    const clusters = picks ? takeRows(cut, picks) : cut;
    const width = silhouette(few, clusters, ks[i], (row, sums) => {
      for (let j = 0; j < size; j++) sums[clusters[j]] += distances[row * size + j];
    });
    return { cost, explained: total > 0 ? 1 - cost / total : 0, silhouette: width };
  });
}

/** As many points, with the same weights and the same spread on each axis. */
function normalCloud(points: Points, random: Random): Points {
  const { weights, dims } = points;
  const spreads = axesOf(points).map((axis) => Math.sqrt(sum(axis.map((x, i) => weights[i] * x * x)) / sum(weights)));

  return { ...points, at: points.at.map((_, cell) => spreads[cell % dims] * randomNormal(random)) };
}

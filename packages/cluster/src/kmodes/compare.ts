// The short searches by which values of k are compared.
import { createRandom, type Random } from "@chimap/numeric";
import { range, sum, type Progress, type Score } from "@chimap/table";
import { compareFits, type Candidate, type FitEach, type QuickFit } from "../choose/compare.js";
import type { Answers } from "../data/answers.js";
import { weightedDraw } from "../data/numbers.js";
import { rowOf, type Patterns } from "../data/patterns.js";
import type { Measure } from "../design/ratings.js";
import { poseProblem } from "../mixture/problem.js";
import { measure } from "../prototypes/measure.js";
import { alternate, randomPrototypes, swapPrototypes } from "../prototypes/search.js";
import { placeIn, prototypeSilhouette, spaceOf, type Space } from "../prototypes/space.js";
import { fitFrom, modesBySize, swapSearch } from "./search.js";
import { modeSilhouette } from "./silhouette.js";

const FOR_MODES = { swaps: 100, work: 2e6 };
const FOR_PROTOTYPES = { swaps: 2, work: 5e6, rounds: 8, floor: false };

export interface ComparisonTask {
  answers: Answers;
  /** Only k-prototypes has them. */
  measures?: readonly Measure[];
  ks: number[];
  cases: number;
  seed: number;
}

export function compareKs({ answers, measures, ks, cases, seed }: ComparisonTask, progress: Progress): Candidate[] {
  const fitEach = measures ? quickPrototypes(spaceOf(answers, measures)) : quickModes;
  return compareFits(answers, ks, fitEach, cases, createRandom(seed), progress);
}

/** Each k starts from the modes of the one before, so the cost never rises with k. */
function quickModes(patterns: Patterns, ks: readonly number[], random: Random, onFit: () => void): QuickFit[] {
  const draw = weightedDraw(patterns.weights, random);
  let fit = fitFrom(patterns, [rowOf(patterns, 0)]);
  const single = fit.matched;
  const weight = sum(patterns.weights);
  const all = patterns.width * weight;
  return ks.map((k) => {
    onFit();
    const added = range(k - fit.partition.k).map(() => rowOf(patterns, draw()));
    fit = swapSearch(fitFrom(patterns, [...modesBySize(fit), ...added]), FOR_MODES, random);
    const { partition, matched } = fit;
    return {
      clusters: partition.clusters,
      cost: (all - matched) / weight,
      explained: all > single ? (matched - single) / (all - single) : 0,
      silhouette: () => modeSilhouette(partition),
    };
  });
}

/** Each k starts from the prototypes of the one before. */
function quickPrototypes(space: Space): FitEach {
  return (answers, ks, random, onFit) => {
    const problem = poseProblem(answers, 0);
    const draw = randomPrototypes(space, problem, random);
    const placed = placeIn(space, answers);
    const measured = measure(space, placed);
    let scores: Score[] = [];
    return ks.map((k) => {
      onFit();
      const start = alternate(space, problem, [...scores, ...draw(k - scores.length)], 2 * FOR_PROTOTYPES.rounds);
      scores = swapPrototypes(space, problem, start, FOR_PROTOTYPES, random).scores;
      const fit = measured(scores);
      return { ...fit, silhouette: () => prototypeSilhouette(space, placed, fit.clusters, k) };
    });
  };
}

import { createRandom, dot } from "@chimap/numeric";
import type { RunContext } from "@chimap/plugin";
import { range, sum, type Score } from "@chimap/table";
import type { FitEach } from "../choose/compare.js";
import type { Answers } from "../data/answers.js";
import { bestOf } from "../data/nearest.js";
import { margins } from "../data/patterns.js";
import { recallFor, searchKey } from "../data/recall.js";
import { clusterRow, clusterSums, settle, type Refit } from "../data/settle.js";
import type { Design } from "../design/design.js";
import * as refusals from "../messages/refusals.js";
import { poseProblem } from "../mixture/problem.js";
import { scorecardOf } from "../models/scorecard.js";
import {
  alternate,
  betterFit,
  prototypeAt,
  randomPrototypes,
  swapPrototypes,
  type Budget,
} from "../prototypes/search.js";
import {
  placeIn,
  prototypeOf,
  prototypeSilhouette,
  reachOf,
  spaceOf,
  type Placed,
  type Space,
} from "../prototypes/space.js";
import type { KmodesSettings } from "./options.js";
import { STARTS } from "./starts.js";
import type { Way } from "./way.js";

const QUICK: Budget = { swaps: 2, work: 5e6, rounds: 8 };
const FULL: Budget = { swaps: 150, work: 1.5e8, rounds: 30 };
const MOST_PASSES = 10;
const MOST_REDRAWS = 20;

/** k-prototypes, for ratings, numbers, passive answers and variables of unequal weight. */
export function byPrototypes(
  design: Design,
  answers: Answers,
  given: Int32Array[] | undefined,
  options: KmodesSettings & { floor: boolean },
  { seed, progress }: RunContext,
): Way {
  const space = spaceOf(answers, design.basis.measures);

  function search(k: number): Score[] {
    const { init, starts, swaps, floor } = options;
    const random = createRandom(seed);
    const problem = poseProblem(answers, 0);
    const draw = randomPrototypes(space, problem, random);
    const first = (given ?? STARTS[init](answers, k, random)).map((mode) => prototypeAt(space, mode));
    let best = alternate(space, problem, allApart(first, draw), FULL.rounds);
    for (let start = 1; start < (starts ?? 1); start++) {
      progress("Trying other starts", start / (starts ?? 1));
      best = betterFit(floor)(best, alternate(space, problem, allApart(draw(k), draw), FULL.rounds));
    }
    const asked = swaps !== undefined || starts !== undefined;
    const budget = asked ? { ...FULL, swaps: swaps ?? 0, work: Infinity } : FULL;
    return swapPrototypes(space, problem, best, { ...budget, floor }, random, (share) => progress("Searching", share))
      .scores;
  }

  return {
    *fitAt(k) {
      const found = recallFor(design, answers, seed)(["prototypes", searchKey(options), k], () => search(k));
      const { prototypes, counts } = yield* settle(design.source, design, found, prototypeRefit(space), progress);
      const scores = [...prototypes];
      const placed = placeIn(space, answers);
      const { clusters, distances, cost, explained } = measure(space, placed)(scores);
      const silhouette = prototypeSilhouette(space, placed, clusters, k);
      return {
        counts,
        scores,
        clusters,
        distances,
        figures: { cost: cost * design.totals.cases, explained, silhouette, algorithm: "prototypes" },
        modelFor: (names) => scorecardOf("kmodes", design, scores, names),
      };
    },
  };
}

/** `cost` is for one case. */
type Measured = { clusters: Uint8Array; distances: Float64Array; cost: number; explained: number };

function measure(space: Space, placed: Placed): (scores: readonly Score[]) => Measured {
  const { answers } = placed;
  const reach = reachOf(space, placed);
  const weight = sum(answers.weights);
  const costs = (scores: readonly Score[]): Omit<Measured, "explained"> => {
    const { clusters, values } = bestOf(answers, scores);
    const distances = reach.map((value, i) => Math.max(0, value - values[i]));
    return { clusters, distances, cost: dot(distances, answers.weights) / weight };
  };
  const single = costs([prototypeOf(space, margins(answers), weight)]).cost;
  return (scores) => {
    const own = costs(scores);
    return { ...own, explained: single > 0 ? 1 - own.cost / single : 0 };
  };
}

/** Each k starts from the prototypes of the one before. */
export function quickPrototypes(space: Space): FitEach {
  return (answers, ks, random, onFit) => {
    const problem = poseProblem(answers, 0);
    const draw = randomPrototypes(space, problem, random);
    const placed = placeIn(space, answers);
    const measured = measure(space, placed);
    let scores: Score[] = [];
    return ks.map((k) => {
      onFit();
      const start = alternate(space, problem, [...scores, ...draw(k - scores.length)], 2 * QUICK.rounds);
      scores = swapPrototypes(space, problem, start, { ...QUICK, floor: false }, random).scores;
      const fit = measured(scores);
      return { ...fit, silhouette: () => prototypeSilhouette(space, placed, fit.clusters, k) };
    });
  };
}

function prototypeRefit(space: Space): Refit<Score> {
  return {
    score: (prototype) => prototype,
    improve(prototypes, counts, pass) {
      const sizes = clusterSums(counts, "weights");
      if (sizes.includes(0)) throw refusals.rowsTooAlike({ k: sizes.length });
      const improved = sizes.map((size, c) => prototypeOf(space, clusterRow(counts, c), size));
      return pass < MOST_PASSES && improved.some((one, c) => areApart(one, prototypes[c])) ? improved : undefined;
    },
  };
}

function areApart(a: Score, b: Score): boolean {
  return range(a.values.length).some((j) => Math.abs(a.values[j] - b.values[j]) > 1e-4);
}

/** Equal starts never part, and in relative ratings, whoever rates everything low equals whoever rates everything high. */
function allApart(starts: readonly Score[], draw: (count: number) => Score[]): Score[] {
  const kept: Score[] = [];
  for (let start of starts) {
    for (let redraw = 0; redraw < MOST_REDRAWS && !kept.every((other) => areApart(start, other)); redraw++)
      [start] = draw(1);
    kept.push(start);
  }
  return kept;
}

import { createRandom } from "@chimap/numeric";
import { range, type Progress, type Score } from "@chimap/table";
import type { Answers } from "../data/answers.js";
import type { Measure } from "../design/ratings.js";
import { poseProblem } from "../mixture/problem.js";
import {
  alternate,
  betterFit,
  prototypeAt,
  randomPrototypes,
  swapPrototypes,
  type Budget,
} from "../prototypes/search.js";
import { spaceOf } from "../prototypes/space.js";
import type { KmodesSettings } from "./options.js";
import { STARTS } from "./starts.js";

const FULL: Budget = { swaps: 150, work: 1.5e8, rounds: 30 };
const MOST_REDRAWS = 20;

export interface PrototypeTask {
  answers: Answers;
  measures: readonly Measure[];
  given?: Int32Array[];
  options: KmodesSettings & { floor: boolean };
  k: number;
  seed: number;
}

/** The best prototypes found for the rows in hand. */
export function searchPrototypes(
  { answers, measures, given, options, k, seed }: PrototypeTask,
  progress: Progress,
): Score[] {
  const space = spaceOf(answers, measures);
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

export function areApart(a: Score, b: Score): boolean {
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

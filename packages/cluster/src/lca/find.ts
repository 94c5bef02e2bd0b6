import { createRandom } from "@chimap/numeric";
import type { RunContext } from "@chimap/plugin";
import type { Note } from "@chimap/table";
import { pickCases } from "../choose/resample.js";
import type { Answers } from "../data/answers.js";
import { takeCases } from "../data/patterns.js";
import * as messages from "../messages/notes.js";
import type { Classes } from "../mixture/classes.js";
import { byMerit, type ClassFit } from "../mixture/climb.js";
import { growClasses, singleClass } from "../mixture/grow.js";
import { poseProblem, type Problem } from "../mixture/problem.js";
import { bestStart, escapeMaxima, SAME } from "../mixture/search.js";
import { stepWork } from "../mixture/work.js";
import type { ClassFigures } from "../result.js";
import { figuresOf } from "./figures.js";
import type { LcaSettings } from "./options.js";

/** Classes are searched for among at most this many distinct rows. */
const SEARCH_ROWS = 4000;
const MOST_MOVES = 1000;
/** One search can stay in the basin of a poor maximum, so by default there are more, until the best two agree. */
const SEARCHES = 4;
/** A lesser difference in log-likelihood moves only a few rows. */
const NOTICEABLE = 1;
const WORK = { search: 2e8, sampled: 2e7, compared: 3e7 };

interface SearchRows {
  problem: Problem;
  /** Whether they are all the rows of the sample. */
  all: boolean;
}

export const areAllSearched = ({ size }: Answers): boolean => size <= SEARCH_ROWS;

export function searchRows(answers: Answers, { prior }: LcaSettings, seed: number): SearchRows {
  const all = areAllSearched(answers);
  const rows = all ? answers : takeCases(answers, pickCases(answers.cases, SEARCH_ROWS, createRandom(seed)));
  return { problem: poseProblem(rows, prior), all };
}

/**
 * Each k in turn, grown from the one before. A range that the user `asked` for also gets a short search at every k.
 */
export function compareClasses(
  problem: Problem,
  ks: readonly number[],
  asked: boolean,
  { seed, progress }: Pick<RunContext, "seed" | "progress">,
): ClassFigures[] {
  const random = createRandom(seed);
  const compared: ClassFigures[] = [];
  let smaller: ClassFit | undefined = ks[0] === 2 ? singleClass(problem) : undefined;
  for (const [i, k] of ks.entries()) {
    progress("Choosing the number of segments", i / ks.length);
    const starts: ClassFit[] = smaller ? [growClasses(problem, smaller.classes, random)] : [];
    if (asked || !smaller) starts.push(bestStart(problem, k, 4, random));
    smaller = escapeMaxima(
      problem,
      byMerit(starts)[0].classes,
      { moves: MOST_MOVES, work: asked ? WORK.compared : 0 },
      random,
    );
    compared.push(figuresOf(problem, smaller));
  }
  return compared;
}

export interface ClassTask {
  answers: Answers;
  k: number;
  options: LcaSettings;
  seed: number;
}

/** The full search at one k. It has its own random numbers, so that a chosen k gives what asking for that k gives. */
export function findClasses(
  { problem, all }: SearchRows,
  k: number,
  options: LcaSettings,
  { seed, progress }: Pick<RunContext, "seed" | "progress">,
): { classes: Classes; notes: Note[] } {
  const random = createRandom(seed);
  const affordable = Math.round(WORK.search / 100 / stepWork(problem, k));
  const starts = options.starts ?? Math.min(40, Math.max(12, affordable));
  // What a long search gains on a sample is mostly the sample's own noise.
  const usual = { moves: MOST_MOVES, work: all ? WORK.search : WORK.sampled };
  const budget = options.swaps === undefined ? usual : { moves: options.swaps, work: Infinity };
  const searches = all && options.swaps === undefined && options.starts === undefined ? SEARCHES : 1;
  let fits: ClassFit[] = [];
  const gap = (): number => fits[0].merit - fits[1].merit;
  while (fits.length < searches && (fits.length < 2 || gap() > SAME)) {
    const tell = (share: number): void => progress("Searching", (fits.length + share) / searches);
    const start = bestStart(problem, k, starts, random, (share) => progress("Trying starts", share));
    fits = byMerit([...fits, escapeMaxima(problem, start.classes, budget, random, tell)]);
  }
  const isLone = searches > 1 && gap() > NOTICEABLE;
  return { classes: fits[0].classes, notes: isLone ? [messages.foundOnce({ searches })] : [] };
}

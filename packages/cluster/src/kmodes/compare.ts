import { createRandom } from "@chimap/numeric";
import type { Progress } from "@chimap/table";
import { compareFits, type Candidate } from "../choose/compare.js";
import type { Answers } from "../data/answers.js";
import type { Measure } from "../design/ratings.js";
import { spaceOf } from "../prototypes/space.js";
import { quickModes } from "./by-modes.js";
import { quickPrototypes } from "./by-prototypes.js";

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

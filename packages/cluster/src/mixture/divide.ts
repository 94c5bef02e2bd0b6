import type { Score } from "@chimap/table";
import { greatest } from "../data/numbers.js";
import type { Tallies } from "./classes.js";
import { expect } from "./expect.js";
import type { Problem } from "./problem.js";

/** Rows, and how a model divides each among its classes. */
export interface Divided {
  problem: Problem;
  tallies: Tallies;
  /** Row-major. */
  memberships: Float64Array;
  /** The rows whose likeliest class is each class. */
  members: number[][];
}

export function divide(problem: Problem, scores: readonly Score[]): Divided {
  const k = scores.length;
  const memberships = new Float64Array(problem.answers.size * k);
  const tallies = expect(problem, scores, memberships);
  const members = scores.map((): number[] => []);
  for (let i = 0; i < problem.answers.size; i++) members[greatest(memberships, i * k, (i + 1) * k) - i * k].push(i);
  return { problem, tallies, memberships, members };
}

import { rowOf } from "../data/patterns.js";
import type { Classes } from "./classes.js";
import type { Problem } from "./problem.js";

/** Probabilities part of the way from these to one row's answers. None is near 0, so EM is free to go anywhere. */
export function leanTowards({ answers, overall }: Problem, around: Float64Array, row: number): Float64Array {
  const probabilities = around.map((probability, j) => 0.7 * probability + 0.05 * overall[j]);
  for (const [q, category] of rowOf(answers, row).entries()) {
    if (!answers.silent[category]) probabilities[category] += 0.25;
    else for (let j = answers.offsets[q]; j < answers.offsets[q + 1]; j++) probabilities[j] += 0.25 * overall[j];
  }
  return probabilities;
}

/** Class c gives way to these classes, which divide its share. */
export function replaceClass({ shares, probabilities }: Classes, c: number, parts: Classes): Classes {
  return {
    shares: Float64Array.from([...shares].toSpliced(c, 1, ...parts.shares.map((share) => share * shares[c]))),
    probabilities: probabilities.toSpliced(c, 1, ...parts.probabilities),
  };
}

export function evenClasses(probabilities: Float64Array[]): Classes {
  return { shares: new Float64Array(probabilities.length).fill(1 / probabilities.length), probabilities };
}

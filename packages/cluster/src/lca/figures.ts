import { dot } from "@chimap/numeric";
import { sum } from "@chimap/table";
import { classScores, countParameters } from "../mixture/classes.js";
import type { ClassFit } from "../mixture/climb.js";
import type { Problem } from "../mixture/problem.js";
import type { ClassFigures } from "../result.js";

export function figuresOf(problem: Problem, { classes, tallies }: ClassFit): ClassFigures {
  const { sizes, counts, logLikelihood } = tallies;
  const k = sizes.length;
  const cases = sum(sizes);
  const parameters = countParameters(problem, k);
  // A variable that counts for less in the likelihood is charged less for its parameters.
  const penalty = countParameters(problem, k, problem.answers.votes) * Math.log(cases);
  // The entropy of the memberships is the log-likelihood less the one that known classes would have, on average.
  const ifKnown = classScores(problem, classes).map(
    ({ constant, values }, c) => constant * sizes[c] + dot(values, counts[c]),
  );
  const entropy = 1 - (logLikelihood - sum(ifKnown)) / (cases * Math.log(k));
  return { k, logLikelihood, parameters, bic: penalty - 2 * logLikelihood, entropy: Math.min(1, Math.max(0, entropy)) };
}

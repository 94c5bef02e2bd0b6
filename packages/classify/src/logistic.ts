import { dot, factorise, independentColumns, solve } from "@chimap/numeric";
import { sum } from "@chimap/table";
import { times, transposeTimes, weightedBurt } from "./design.js";
import { firth } from "./firth.js";
import { maximumLikelihood } from "./maximum-likelihood.js";
import type { Estimate, Problem } from "./problem.js";

export type Estimator = "firth" | "ml";

/** Log odds: the intercept, plus each category's coefficient times its membership. */
export interface Logistic {
  /** The log odds of the average row. */
  intercept: number;
  /** They average 0 within each variable, so a category that was never seen adds nothing. */
  coefficients: Float64Array;
}

export interface LogisticFit extends Logistic {
  converged: boolean;
}

/** `near` is an earlier fit to similar data: Firth's estimate starts from it. */
export function fitLogistic(problem: Problem, estimator: Estimator, near?: Logistic): LogisticFit {
  const { design, weights } = problem;
  const { beta, converged } = estimate(problem, estimator, near);

  const totals = transposeTimes(design, weights);
  let intercept = 0;
  for (let q = 0; q + 1 < design.offsets.length; q++) {
    const [own, sizes] = [beta, totals].map((values) => values.subarray(design.offsets[q], design.offsets[q + 1]));
    const mean = dot(own, sizes) / sum(sizes) || 0;
    own.forEach((value, j) => (own[j] = sizes[j] > 0 ? value - mean : 0));
    intercept += mean;
  }
  return { intercept, coefficients: beta, converged };
}

function estimate(problem: Problem, estimator: Estimator, near?: Logistic): Estimate {
  const { design, weights } = problem;
  const burt = factorise(weightedBurt(design, weights), design.size);
  // Every variable's categories sum to the constant, so the first variable carries it and the others each lose one.
  const columns = independentColumns(burt);
  if (estimator === "ml") return maximumLikelihood(problem, columns);
  if (!near) return firth(problem, columns);
  // The same log odds, from the columns that these rows can tell apart.
  const weighted = times(design, near.coefficients, near.intercept).map((value, i) => weights[i] * value);
  return firth(problem, columns, solve(burt, transposeTimes(design, weighted)));
}

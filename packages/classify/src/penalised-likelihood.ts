import { factorise, halfLogDeterminant, invert, type Factor } from "@chimap/numeric";
import { quadraticForms, times, transposeTimes, weightedBurt } from "./design.js";
import type { Problem } from "./problem.js";

/** The penalised likelihood may seem to fall by this share of its terms through rounding alone. */
const ROUNDING = 1e-10;

/** Some coefficients, and what follows from them. */
export interface Trial {
  beta: Float64Array;
  /** For each row, the probability of the outcome that it does not have. */
  misses: Float64Array;
  variances: Float64Array;
  information: Factor;
  /** The log likelihood, plus half the log determinant of the information. */
  value: number;
  /** By how much rounding can have changed the value. */
  slack: number;
}

export interface Scored extends Trial {
  leverages: Float64Array;
  /** The gradient of the value. */
  score: Float64Array;
}

export function trialAt(problem: Problem, columns: readonly number[], beta: Float64Array): Trial {
  const { design, outcomes, weights } = problem;
  problem.onRound();
  const logOdds = times(design, beta);
  const misses = new Float64Array(design.rowCount);
  const variances = new Float64Array(design.rowCount);
  let likelihood = 0;
  for (let i = 0; i < design.rowCount; i++) {
    const own = outcomes[i] ? logOdds[i] : -logOdds[i];
    // From the odds of the less likely outcome, as 1 - p would lose a probability near 1.
    const odds = Math.exp(-Math.abs(own));
    misses[i] = (own > 0 ? odds : 1) / (1 + odds);
    variances[i] = (weights[i] * odds) / (1 + odds) ** 2;
    likelihood += weights[i] * (Math.min(0, own) - Math.log1p(odds));
  }
  const information = factorise(weightedBurt(design, variances), design.size, columns);
  const penalty = halfLogDeterminant(information);
  return {
    beta,
    misses,
    variances,
    information,
    value: likelihood + penalty,
    slack: ROUNDING * (columns.length - likelihood),
  };
}

/** The score is that of ordinary logistic regression, with each row's leverage added as half a success and half a failure (Heinze and Schemper, 2002). */
export function withScore({ design, outcomes, weights }: Problem, trial: Trial): Scored {
  const { misses, variances, information } = trial;
  const leverages = quadraticForms(design, invert(information)).map((form, i) => form * variances[i]);
  const residuals = misses.map((miss, i) => (outcomes[i] ? 1 : -1) * (weights[i] * miss + leverages[i] * (miss - 0.5)));
  return { ...trial, leverages, score: transposeTimes(design, residuals) };
}

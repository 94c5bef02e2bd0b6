import { halfLogDeterminant, invertLowerHalf, refactorise, type Factor } from "@chimap/numeric";
import { quadraticForms, transposeTimes, weightedBurt, type Work } from "./design/work.js";
import { factorOf, type Problem } from "./problem.js";

/** The penalised likelihood may seem to fall by this share of its terms through rounding alone. */
const ROUNDING = 1e-10;

/** Some coefficients, and what follows from them. */
export interface Trial {
  beta: Float64Array;
  logOdds: Float64Array;
  /** For each row, the probability of the outcome that it does not have. */
  misses: Float64Array;
  variances: Float64Array;
  /** The next trial overwrites it. */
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

/** It overwrites `factor`, and keeps to its columns. The first trial has none, and finds them. */
export function* trialAt(problem: Problem, beta: Float64Array, logOdds: Float64Array, factor?: Factor): Work<Trial> {
  const { misses, variances, likelihood } = weighRows(problem, logOdds);
  const burt = yield* weightedBurt(variances);
  const information = factor ? refactorise(factor, burt) : factorOf(problem.design, burt);
  const value = likelihood + halfLogDeterminant(information);
  return {
    beta,
    logOdds,
    misses,
    variances,
    information,
    value,
    slack: ROUNDING * (information.columns.length - likelihood),
  };
}

function weighRows(
  { design, outcomes, weights }: Problem,
  logOdds: Float64Array,
): Pick<Trial, "misses" | "variances"> & { likelihood: number } {
  const { odds, logs } = design.oddsOf(logOdds);
  const misses = new Float64Array(logOdds.length);
  const variances = new Float64Array(logOdds.length);
  let likelihood = 0;
  for (let i = 0; i < logOdds.length; i++) {
    const own = (2 * outcomes[i] - 1) * logOdds[i];
    const likelier = 1 / (1 + odds[i]);
    // Which side a row is on cannot be foreseen, so arithmetic is quicker than a branch.
    const isRight = +(own > 0);
    misses[i] = (isRight * odds[i] + (1 - isRight)) * likelier;
    variances[i] = weights[i] * odds[i] * likelier * likelier;
    likelihood += weights[i] * ((1 - isRight) * own - logs[i]);
  }
  return { misses, variances, likelihood };
}

/** `room` is for the inverse of the information. Its cells are 0 for the columns that the factor lacks. */
export function* withScore(problem: Problem, trial: Trial, room: Float64Array): Work<Scored> {
  const leverages = yield* quadraticForms(invertLowerHalf(trial.information, room));
  return { ...trial, leverages, score: yield* transposeTimes(residualsOf(problem, trial, leverages)) };
}

/**
 * Those of ordinary logistic regression, with each row's leverage added as half a success and half a failure (Heinze and
 * Schemper, 2002). The forms become the leverages.
 */
function residualsOf({ outcomes, weights }: Problem, { misses, variances }: Trial, forms: Float64Array): Float64Array {
  const residuals = new Float64Array(forms.length);
  for (let i = 0; i < forms.length; i++) {
    forms[i] *= variances[i];
    residuals[i] = (2 * outcomes[i] - 1) * (weights[i] * misses[i] + forms[i] * (misses[i] - 0.5));
  }
  return residuals;
}

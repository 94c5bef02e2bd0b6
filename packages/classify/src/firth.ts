import { addScaled, dot } from "@chimap/core/extend";
import { factorise, halfLogDeterminant, invert, solve, type Factor } from "./cholesky.js";
import { quadraticForms, times, transposeTimes, weightedBurt } from "./design.js";
import type { Estimate, Problem } from "./problem.js";

const MOST_ROUNDS = 500;
/** No row's log odds move further than this in one round, which keeps the early steps from overshooting. */
const LONGEST_STEP = 4;
/** How many of the latest steps correct the next one. */
const REMEMBERED = 20;
/** The penalised likelihood may seem to fall by this share of its terms through rounding alone. */
const ROUNDING = 1e-10;

/** Some coefficients, and what follows from them. */
interface Trial {
  beta: Float64Array;
  /** For each row, the probability of the outcome that it does not have. */
  misses: Float64Array;
  variances: Float64Array;
  information: Factor;
  /** The log likelihood, plus half the log determinant of the information. */
  value: number;
  slack: number;
}

/** A step that was taken, and by how much the score fell along it. */
interface Secant {
  step: Float64Array;
  fall: Float64Array;
}

/**
 * Maximises Firth's (1993) penalised likelihood, which always has a finite maximum, over the coefficients of `columns`.
 * It stops when no row's log odds move by `tolerance`.
 *
 * A round factors and inverts the information once. The information leaves out the penalty's own curvature, which is as
 * large as the rest where a category has few cases of one outcome. So the steps are corrected from the earlier ones.
 */
export function firth(problem: Problem, columns: readonly number[], start: Float64Array, tolerance: number): Estimate {
  const { design, weights } = problem;
  let trial = trialAt(problem, columns, start);
  let score = scoreAt(problem, trial);
  let secants: Secant[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const direction = correctedStep(trial.information, score, secants);
    const moves = times(design, direction);
    const longest = moves.reduce((most, move, i) => (weights[i] > 0 ? Math.max(most, Math.abs(move)) : most), 0);
    const from = trial;
    const along = (share: number): Float64Array => from.beta.map((value, j) => value + share * direction[j]);
    if (longest < tolerance) return { beta: along(1), converged: true };

    for (let share = Math.min(1, LONGEST_STEP / longest); ; share /= 2) {
      if (!(share * longest >= tolerance / 1000)) return { beta: from.beta, converged: false };
      trial = trialAt(problem, columns, along(share));
      if (trial.value >= from.value - from.slack) break;
    }
    const before = score;
    score = scoreAt(problem, trial);
    const step = trial.beta.map((value, j) => value - from.beta[j]);
    const fall = score.map((value, j) => before[j] - value);
    // The penalised likelihood is not concave everywhere, and a step along which the score rose would point downhill.
    secants = dot(step, fall) > 0 ? [...secants, { step, fall }].slice(-REMEMBERED) : [];
  }
  return { beta: trial.beta, converged: false };
}

function trialAt(problem: Problem, columns: readonly number[], beta: Float64Array): Trial {
  const { design, outcomes, weights } = problem;
  problem.onRound();
  const logOdds = times(design, beta);
  const [misses, variances] = [new Float64Array(design.rowCount), new Float64Array(design.rowCount)];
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

/** That of ordinary logistic regression, with each row's leverage added as half a success and half a failure (Heinze and Schemper, 2002). */
function scoreAt({ design, outcomes, weights }: Problem, { misses, variances, information }: Trial): Float64Array {
  const residuals = quadraticForms(design, invert(information)).map(
    (form, i) => (outcomes[i] ? 1 : -1) * (weights[i] * misses[i] + form * variances[i] * (misses[i] - 0.5)),
  );
  return transposeTimes(design, residuals);
}

/** The two loops of limited-memory BFGS (Nocedal, 1980), around a step of Fisher scoring. */
function correctedStep(information: Factor, score: Float64Array, secants: readonly Secant[]): Float64Array {
  const [rest, shares] = [score.slice(), new Float64Array(secants.length)];
  for (let k = secants.length - 1; k >= 0; k--) {
    const { step, fall } = secants[k];
    shares[k] = dot(step, rest) / dot(step, fall);
    addScaled(rest, fall, -shares[k]);
  }
  const direction = solve(information, rest);
  for (const [k, { step, fall }] of secants.entries())
    addScaled(direction, step, shares[k] - dot(fall, direction) / dot(step, fall));
  return direction;
}

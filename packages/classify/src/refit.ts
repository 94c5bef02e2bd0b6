import { dot, solve, type Factor } from "@chimap/numeric";
import { times, transposeTimes, type Design } from "./design.js";
import { correctedStep, type Secant } from "./secants.js";

/** Each pattern's weight of positive and of negative cases. */
export interface Training {
  design: Design;
  positives: Float64Array;
  negatives: Float64Array;
}

interface Point {
  beta: Float64Array;
  logOdds: Float64Array;
  likelihood: number;
  score: Float64Array;
}

/** A fit stops when the next step would add less than this to the log likelihood. */
const SETTLED = 1e-3;
const MOST_STEPS = 60;
const MOST_HALVINGS = 20;

/**
 * The log odds of the best model on the columns of `information`, which is that of a larger model. The start is the larger
 * model's projection on them (Lawless and Singhal, 1978), given as the information times its coefficients. No step factors
 * a matrix, which makes a refit for each question in each fold affordable.
 */
export function refit(training: Training, information: Factor, projected: Float64Array): Float64Array {
  let here = pointAt(training, solve(information, projected));
  let secants: Secant[] = [];
  for (let round = 0; round < MOST_STEPS; round++) {
    const step = correctedStep({ information, score: here.score }, secants);
    if (dot(step, here.score) / 2 < SETTLED) break;
    const next = climb(training, here, step);
    if (!next) break;
    const from = here;
    const secant = {
      step: next.beta.map((value, j) => value - from.beta[j]),
      fall: from.score.map((value, j) => value - next.score[j]),
    };
    if (dot(secant.step, secant.fall) > 0) secants = [...secants, secant];
    here = next;
  }
  return here.logOdds;
}

function climb(training: Training, from: Point, step: Float64Array): Point | undefined {
  for (let halvings = 0; halvings < MOST_HALVINGS; halvings++) {
    const next = pointAt(
      training,
      from.beta.map((value, j) => value + step[j] / 2 ** halvings),
    );
    if (next.likelihood > from.likelihood) return next;
  }
  return undefined;
}

function pointAt({ design, positives, negatives }: Training, beta: Float64Array): Point {
  const logOdds = times(design, beta);
  const residuals = new Float64Array(logOdds.length);
  let likelihood = 0;
  for (let i = 0; i < logOdds.length; i++) {
    const value = logOdds[i];
    const odds = Math.exp(-Math.abs(value));
    const weight = positives[i] + negatives[i];
    likelihood += positives[i] * value - weight * (Math.max(0, value) + Math.log(1 + odds));
    residuals[i] = positives[i] - (weight * (value > 0 ? 1 : odds)) / (1 + odds);
  }
  return { beta, logOdds, likelihood, score: transposeTimes(design, residuals) };
}

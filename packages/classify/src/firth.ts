import { addScaled, dot, refactorise, solve } from "@chimap/numeric";
import { times, transposeTimes, weightedBurt, type Work } from "./design/work.js";
import { trialAt, withScore, type Scored, type Trial } from "./penalised-likelihood.js";
import type { Estimate, Problem } from "./problem.js";
import { correctedStep, secantOf, type Secant } from "./secants.js";

const MOST_ROUNDS = 500;
const MOST_HALVINGS = 20;
/** A step's length is the most that it moves any row's log odds. This limit keeps the early ones from overshooting. */
const LONGEST_STEP = 4;
/** A step this short is close to a maximum. */
const CLOSE = 0.2;
/** Beside counts in the millions, rounding can keep a rare row moving. Steps this short that stop shrinking are that. */
const NOISE = { length: 1e-5, rounds: 10 };
/** How many of the latest steps correct the next one. */
const REMEMBERED = 20;

/**
 * Maximises Firth's (1993) penalised likelihood, which always has a finite maximum.
 * `near` is a rough estimate: it is the start, and the precision that cross-validation needs is then enough.
 *
 * Nearly separated data can have several maxima, so a fit from zero takes short, plain steps until it is close to one.
 * Those converge slowly, as they leave out the penalty's own curvature, so later steps learn it from the earlier ones.
 */
export function* firth(problem: Problem, near?: Float64Array): Work<Estimate> {
  const { design, weights } = problem;
  const tolerance = near ? 1e-3 : 1e-10;
  const room = new Float64Array(design.size ** 2);
  let here = yield* withScore(problem, yield* firstTrial(problem, near ?? new Float64Array(design.size)), room);
  const factor = here.information;
  let close = near !== undefined;
  let secants: Secant[] = [];
  let shortest = { round: 0, length: Infinity };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const step = close ? correctedStep(here.score, (score) => solve(factor, score), secants) : yield* plainStep(here);
    const moves = yield* times(step);
    const length = longestMove(moves, weights);
    if (length < shortest.length) shortest = { round, length };
    const stalled = length < NOISE.length && round > shortest.round + NOISE.rounds;
    if (length < tolerance || stalled) return { beta: here.beta.map((value, j) => value + step[j]), converged: true };

    const trial = yield* climb(problem, here, { step, moves, length });
    if (!trial) return { beta: here.beta, converged: length < NOISE.length };
    const next = yield* withScore(problem, trial, room);
    const secant = secantOf(here, next);
    // The penalised likelihood is not concave everywhere, and a step along which the score rose would point downhill.
    secants = close && dot(secant.step, secant.fall) > 0 ? [...secants, secant].slice(-REMEMBERED) : [];
    close ||= length < CLOSE;
    here = next;
  }
  return { beta: here.beta, converged: false };
}

/** The log odds that these coefficients give, but from the columns that the rows can tell apart. */
function* firstTrial(problem: Problem, beta: Float64Array): Work<Trial> {
  const trial = yield* trialAt(problem, beta, yield* times(beta));
  const moments = yield* transposeTimes(trial.logOdds.map((value, i) => trial.variances[i] * value));
  return { ...trial, beta: solve(trial.information, moments) };
}

interface Step {
  step: Float64Array;
  /** What it adds to each row's log odds. */
  moves: Float64Array;
  length: number;
}

function longestMove(moves: Float64Array, weights: Float64Array): number {
  let longest = 0;
  for (let i = 0; i < moves.length; i++) if (weights[i] > 0) longest = Math.max(longest, Math.abs(moves[i]));
  return longest;
}

/** Takes the step, or halves it until the penalised likelihood does not fall. */
function* climb(problem: Problem, from: Trial, { step, moves, length }: Step): Work<Trial | undefined> {
  for (let halvings = 0; halvings <= MOST_HALVINGS; halvings++) {
    const share = Math.min(1, LONGEST_STEP / length) / 2 ** halvings;
    const beta = from.beta.slice();
    const logOdds = from.logOdds.slice();
    addScaled(beta, step, share);
    addScaled(logOdds, moves, share);
    const trial = yield* trialAt(problem, beta, logOdds, from.information);
    if (trial.value >= from.value - from.slack) return trial;
  }
  return undefined;
}

/** Newton's step for the data with each row's leverage added as a case. */
function* plainStep({ misses, variances, leverages, information, score }: Scored): Work<Float64Array> {
  const added = variances.map((variance, i) => variance + leverages[i] * misses[i] * (1 - misses[i]));
  return solve(refactorise(information, yield* weightedBurt(added)), score);
}

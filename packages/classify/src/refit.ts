import { addScaled, dot } from "@chimap/numeric";
import type { Design } from "./design/design.js";
import type { LesserOdds } from "./design/odds.js";
import { times, transposeTimes, type Work } from "./design/work.js";
import type { Problem } from "./problem.js";
import { correctedStep, secantOf, type Secant } from "./secants.js";
import type { Submodel } from "./submodels.js";

/** Each pattern's weight of positive and of negative cases. */
interface Training {
  positives: Float64Array;
  negatives: Float64Array;
}

/**
 * The cases outside a fold, which holds these shares of the patterns. Each one's leverage is added as half a positive and
 * half a negative case, as Firth's penalty does, so that every refit is finite.
 */
export function trainingOf(
  { weights, outcomes }: Pick<Problem, "weights" | "outcomes">,
  leverages: Float64Array,
  shares: Float64Array,
): Training {
  const [negatives, positives] = [0, 1].map((outcome) =>
    weights.map((weight, i) => (1 - shares[i]) * ((outcomes[i] === outcome ? weight : 0) + leverages[i] / 2)),
  );
  return { positives, negatives };
}

export interface Point {
  beta: Float64Array;
  logOdds: Float64Array;
  likelihood: number;
  score: Float64Array;
}

/** A fit stops when the next step would add less than this to the log likelihood. */
const SETTLED = 1e-3;
const MOST_STEPS = 60;
const MOST_HALVINGS = 20;

/** The best fit of a submodel, from a larger model's coefficients. No step factors a matrix. */
export function* refit(design: Design, training: Training, submodel: Submodel, larger: Float64Array): Work<Point> {
  let here = yield* pointAt(design, training, submodel.project(larger));
  let secants: Secant[] = [];
  for (let round = 0; round < MOST_STEPS; round++) {
    const step = correctedStep(here.score, submodel.solve, secants);
    if (dot(step, here.score) / 2 < SETTLED) break;
    const next = yield* climb(design, training, here, step);
    if (!next) break;
    const secant = secantOf(here, next);
    if (dot(secant.step, secant.fall) > 0) secants = [...secants, secant];
    here = next;
  }
  return here;
}

function* climb(design: Design, training: Training, from: Point, step: Float64Array): Work<Point | undefined> {
  for (let halvings = 0; halvings < MOST_HALVINGS; halvings++) {
    const beta = from.beta.slice();
    addScaled(beta, step, 2 ** -halvings);
    const next = yield* pointAt(design, training, beta);
    if (next.likelihood > from.likelihood) return next;
  }
  return undefined;
}

function* pointAt(design: Design, training: Training, beta: Float64Array): Work<Point> {
  const logOdds = yield* times(beta);
  const residuals = new Float64Array(logOdds.length);
  const likelihood = weighRows(training, logOdds, design.oddsOf(logOdds), residuals);
  return { beta, logOdds, likelihood, score: yield* transposeTimes(residuals) };
}

/** Fills in the residuals, and returns the log likelihood. */
function weighRows(
  { positives, negatives }: Training,
  logOdds: Float64Array,
  { odds, logs }: LesserOdds,
  residuals: Float64Array,
): number {
  let likelihood = 0;
  for (let i = 0; i < logOdds.length; i++) {
    const isLikely = +(logOdds[i] > 0);
    const weight = positives[i] + negatives[i];
    likelihood += positives[i] * logOdds[i] - weight * (isLikely * logOdds[i] + logs[i]);
    residuals[i] = positives[i] - (weight * (isLikely + (1 - isLikely) * odds[i])) / (1 + odds[i]);
  }
  return likelihood;
}

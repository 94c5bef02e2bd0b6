import { addScaled, dot } from "@chimap/numeric";
import { range } from "@chimap/table";
import type { Answers } from "../data/answers.js";
import { greatest } from "../data/numbers.js";

/** Cases whose segments are known. */
export interface Examples {
  answers: Answers;
  segments: Uint8Array;
  k: number;
}

/** A multinomial logit on some of the questions. */
export interface Rule {
  /** In the order in which they were chosen. */
  questions: number[];
  constants: Float64Array;
  /** By category, then segment. */
  coefficients: Float64Array;
}

/** A ridge, in cases, keeps the coefficients finite where an answer always means one segment. */
const RIDGE = 0.1;
const SWEEPS = 4;
const LONGEST_STEP = 1.5;

/**
 * Forward selection: gives a rule of one question, then of two, and so on. Each new question is the one with the
 * greatest score statistic, and then all are refitted by Newton steps, a question at a time. `weights` add up to the
 * number of cases, and a case with none is held out. `guesses` has every case's segment by the rule.
 */
export function* growRules(
  { answers, segments, k }: Examples,
  weights: Float64Array,
): Generator<{ rule: Rule; guesses: Uint8Array }> {
  const { size, width, offsets, silent } = answers;
  const categories = offsets[width];
  // The constants are the coefficients of one more question, to which every case gives the one answer.
  const columns = [...range(width).map((q) => columnOf(answers, q)), new Uint16Array(size)];
  const coefficients = new Float64Array((categories + 1) * k);
  const coefficientsOf = (q: number): Float64Array =>
    coefficients.subarray(offsets[q] * k, q < width ? offsets[q + 1] * k : undefined);
  const fit = { k, segments, weights, probabilities: new Float64Array(size * k).fill(1 / k) };

  /** For one question's coefficients: the Newton steps, and twice the log-likelihood that they promise. */
  function newton(q: number): { steps: Float64Array; promise: number } {
    const slopes = coefficientsOf(q).map((coefficient) => -RIDGE * coefficient);
    const bends = new Float64Array(slopes.length).fill(RIDGE);
    addDerivatives(fit, columns[q], slopes, bends);
    // Friedman's factor allows for the segments' steps all being taken at once.
    const steps = slopes.map((slope, at) =>
      silent[offsets[q] + Math.floor(at / k)] ? 0 : clamp((((k - 1) / k) * slope) / bends[at]),
    );
    return { steps, promise: dot(steps, slopes) };
  }

  function refit(q: number): void {
    const { steps } = newton(q);
    addScaled(coefficientsOf(q), steps, 1);
    multiplyOdds(fit, columns[q], steps.map(Math.exp));
  }

  for (let sweep = 0; sweep < SWEEPS; sweep++) refit(width);
  const questions: number[] = [];
  while (questions.length < width) {
    const unasked = range(width).filter((q) => !questions.includes(q));
    questions.push(unasked[greatest(unasked.map((q) => newton(q).promise))]);
    for (let sweep = 0; sweep < SWEEPS; sweep++) for (const q of [...questions.toReversed(), width]) refit(q);
    yield {
      rule: {
        questions: [...questions],
        constants: coefficients.slice(categories * k),
        coefficients: coefficients.slice(0, categories * k),
      },
      guesses: segments.map((_, i) => greatest(fit.probabilities, i * k, (i + 1) * k) - i * k),
    };
  }
}

function columnOf({ size, width, offsets, cells }: Answers, q: number): Uint16Array {
  return new Uint16Array(size).map((_, i) => cells[i * width + q] - offsets[q]);
}

interface Fit extends Pick<Examples, "k" | "segments"> {
  weights: Float64Array;
  /** By case, then segment. */
  probabilities: Float64Array;
}

/** Those of the log-likelihood, by the coefficients of the question that has these answers. */
function addDerivatives(
  { k, segments, weights, probabilities }: Fit,
  codes: Uint16Array,
  slopes: Float64Array,
  bends: Float64Array,
): void {
  for (let i = 0; i < codes.length; i++) {
    const weight = weights[i];
    if (weight === 0) continue;
    const first = codes[i] * k;
    slopes[first + segments[i]] += weight;
    for (let c = 0; c < k; c++) {
      const p = probabilities[i * k + c];
      slopes[first + c] -= weight * p;
      bends[first + c] += weight * p * (1 - p);
    }
  }
}

/** A step in an answer's coefficients multiplies the odds of all who gave it, so no case needs an exponential of its own. */
function multiplyOdds({ k, probabilities }: Fit, codes: Uint16Array, factors: Float64Array): void {
  for (let i = 0; i < codes.length; i++) {
    const first = codes[i] * k;
    let total = 0;
    for (let c = 0; c < k; c++) total += probabilities[i * k + c] *= factors[first + c];
    const scale = 1 / total;
    for (let c = 0; c < k; c++) probabilities[i * k + c] *= scale;
  }
}

function clamp(step: number): number {
  return Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, step));
}

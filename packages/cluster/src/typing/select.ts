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
  const { size, width, offsets, cells, silent } = answers;
  const categories = offsets[width];
  // The constants are the coefficients of one more category, which every case has.
  const coefficients = new Float64Array((categories + 1) * k);
  const scores = new Float64Array(size * k);
  const probabilities = new Float64Array(size * k).fill(1 / k);
  const categoryOf = (i: number, q: number): number => (q < width ? cells[i * width + q] : categories);
  const firstOf = (q: number): number => (q < width ? offsets[q] : categories);

  /** For one question's coefficients: the Newton steps, and twice the log-likelihood that they promise. */
  function newton(q: number): { steps: Float64Array; promise: number } {
    const first = firstOf(q) * k;
    const own = coefficients.subarray(first, q < width ? offsets[q + 1] * k : undefined);
    const slopes = own.map((coefficient) => -RIDGE * coefficient);
    const bends = new Float64Array(own.length).fill(RIDGE);
    for (let i = 0; i < size; i++) {
      const j = categoryOf(i, q);
      if (silent[j] || weights[i] === 0) continue;
      slopes[j * k - first + segments[i]] += weights[i];
      for (let c = 0; c < k; c++) {
        const p = probabilities[i * k + c];
        slopes[j * k - first + c] -= weights[i] * p;
        bends[j * k - first + c] += weights[i] * p * (1 - p);
      }
    }
    // Friedman's factor allows for the segments' steps all being taken at once.
    const steps = slopes.map((slope, at) => clamp((((k - 1) / k) * slope) / bends[at]));
    return { steps, promise: steps.reduce((total, step, at) => total + step * slopes[at], 0) };
  }

  function refit(q: number): void {
    const { steps } = newton(q);
    const first = firstOf(q) * k;
    steps.forEach((step, at) => (coefficients[first + at] += step));
    for (let i = 0; i < size; i++) {
      const at = categoryOf(i, q) * k - first;
      let best = -Infinity;
      for (let c = 0; c < k; c++) best = Math.max(best, (scores[i * k + c] += steps[at + c]));
      let total = 0;
      for (let c = 0; c < k; c++) total += probabilities[i * k + c] = Math.exp(scores[i * k + c] - best);
      for (let c = 0; c < k; c++) probabilities[i * k + c] /= total;
    }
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
      guesses: segments.map((_, i) => greatest(scores, i * k, (i + 1) * k) - i * k),
    };
  }
}

function clamp(step: number): number {
  return Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, step));
}

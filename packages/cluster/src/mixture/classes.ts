import { sum, type Score } from "@chimap/table";
import type { Problem } from "./problem.js";

/** A latent class model: within a class, the answers are independent. */
export interface Classes {
  /** The mixing proportions. */
  shares: Float64Array;
  /** For each class, the probability of each category. A silent category has 0, which is never used. */
  probabilities: Float64Array[];
}

/** What the rows add up to when each is divided among the classes by its probabilities. */
export interface Tallies {
  sizes: Float64Array;
  /** For each class, the weight of each category. */
  counts: Float64Array[];
  logLikelihood: number;
}

/** Without a prior a probability can reach 0, whose logarithm no model file or query could hold. */
const LEAST_PROBABILITY = 1e-30;

/** The M step: the likeliest classes for these tallies, under the prior. */
export function maximise(
  { spoken, overall, prior }: Problem,
  { sizes, counts }: Omit<Tallies, "logLikelihood">,
): Classes {
  const total = sum(sizes) + prior * sizes.length;
  return {
    shares: sizes.map((size) => Math.max(LEAST_PROBABILITY, (size + prior) / total)),
    probabilities: counts.map((own) => {
      const probabilities = new Float64Array(own.length);
      for (const categories of spoken) {
        let answered = prior;
        for (const j of categories) answered += own[j];
        for (const j of categories) {
          const share = answered > 0 ? (own[j] + prior * overall[j]) / answered : overall[j];
          probabilities[j] = Math.max(LEAST_PROBABILITY, share);
        }
      }
      return probabilities;
    }),
  };
}

/** For each class, the logarithm of its share times the probability of a row's answers. */
export function classScores({ spoken, answers }: Problem, { shares, probabilities }: Classes): Score[] {
  return probabilities.map((own, c) => {
    const values = new Float64Array(own.length);
    for (let q = 0; q < spoken.length; q++) for (const j of spoken[q]) values[j] = answers.votes[q] * Math.log(own[j]);
    return { constant: Math.log(shares[c]), values };
  });
}

/** What the pseudo-cases add to the log-likelihood. EM raises the sum of the two. */
export function logPrior({ prior, overall }: Problem, scores: readonly Score[]): number {
  let total = 0;
  for (const { constant, values } of scores) {
    total += constant;
    for (let j = 0; j < overall.length; j++) total += overall[j] * values[j];
  }
  return prior * total;
}

/** The free parameters of k classes. With `votes`, each variable's count only as much as its answers do. */
export function countParameters({ spoken }: Problem, k: number, votes?: readonly number[]): number {
  const perClass = sum(spoken.map(({ length }, q) => Math.max(0, length - 1) * (votes?.[q] ?? 1)));
  return k * perClass + k - 1;
}

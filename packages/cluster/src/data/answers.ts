import { range, sum } from "@chimap/table";
import { margins, type Patterns } from "./patterns.js";

/** Rows of answers, and how each question and each answer counts. */
export interface Answers extends Patterns {
  /** Each variable's weight, at most 1. */
  votes: readonly number[];
  /** Whether each variable's categories are in a meaningful order. */
  ordered: readonly boolean[];
  /** For each category, whether it says nothing about the respondent, as a missing answer does. */
  silent: readonly boolean[];
}

/** For each variable, its categories that are answers. */
export function spokenCategories({ width, offsets, silent }: Answers): number[][] {
  return range(width).map((q) =>
    range(offsets[q + 1] - offsets[q])
      .map((code) => offsets[q] + code)
      .filter((category) => !silent[category]),
  );
}

/** Each category's share of those who answered its question; 0 for a silent one. */
export function answerShares(answers: Answers): Float64Array {
  const totals = margins(answers);
  const shares = new Float64Array(totals.length);
  for (const categories of spokenCategories(answers)) {
    const answered = sum(categories.map((j) => totals[j]));
    for (const j of categories) shares[j] = answered > 0 ? totals[j] / answered : 1 / categories.length;
  }
  return shares;
}

/** Kish's effective number of cases. */
export function effectiveSize({ weights, cases }: Patterns): number {
  const total = sum(weights);
  return 1 / sum(weights.map((weight, i) => (weight / total) ** 2 / cases[i]));
}

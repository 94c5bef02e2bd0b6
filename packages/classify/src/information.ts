import { dot, factorise, independentColumns, invert } from "@chimap/numeric";
import { range, sum } from "@chimap/table";
import { quadraticForms, times, transposeTimes, weightedBurt } from "./design.js";
import type { Logistic } from "./logistic.js";
import { logistic, type Problem } from "./problem.js";

/** How sharply the data determines a fit. */
export interface Information {
  probabilities: Float64Array;
  /** Fisher's information for the coefficients of all the categories, and its inverse on those that can be told apart. */
  matrix: Float64Array;
  inverse: Float64Array;
  columns: number[];
  leverages: Float64Array;
}

export function informationAt({ design, weights }: Problem, { coefficients, intercept }: Logistic): Information {
  const probabilities = times(design, coefficients, intercept).map(logistic);
  const variances = probabilities.map((p, i) => weights[i] * p * (1 - p));
  const matrix = weightedBurt(design, variances);
  const factor = factorise(matrix, design.size);
  const inverse = invert(factor);
  const leverages = quadraticForms(design, inverse).map((form, i) => form * variances[i]);
  return { probabilities, matrix, inverse, columns: independentColumns(factor), leverages };
}

/**
 * Wald standard errors of the coefficients, each of which is measured from its variable's average. Given `cases`, the
 * weights are sampling weights, and the errors are the sandwich's. They are NaN for a variable that the others partly repeat.
 */
export function standardErrors(problem: Problem, information: Information, cases?: Float64Array): Float64Array {
  const { design, weights, outcomes } = problem;
  const { size, offsets } = design;
  const { probabilities, inverse, columns } = information;
  const scoreSquares = cases && weights.map((weight, i) => (weight * (outcomes[i] - probabilities[i])) ** 2 / cases[i]);
  const meat = scoreSquares && weightedBurt(design, scoreSquares);
  const totals = transposeTimes(design, weights);
  const errors = new Float64Array(size).fill(NaN);
  for (const q of range(offsets.length - 1)) {
    const own = range(offsets[q + 1] - offsets[q])
      .map((i) => offsets[q] + i)
      .filter((j) => totals[j] > 0);
    // The first variable carries the constant, so each other one loses a column.
    if (own.filter((j) => columns.includes(j)).length < own.length - Number(q > 0)) continue;
    const total = sum(own.map((j) => totals[j]));
    const average = new Float64Array(size).map(
      (_, l) => sum(own.map((j) => totals[j] * inverse[j * size + l])) / total,
    );
    for (const j of own) {
      // The inverse times the contrast between this category and the average.
      const along = average.map((value, l) => inverse[j * size + l] - value);
      const variance = meat
        ? dot(
            along,
            along.map((_, l) => dot(along, meat.subarray(l * size, (l + 1) * size))),
          )
        : along[j] - sum(own.map((l) => totals[l] * along[l])) / total;
      errors[j] = Math.sqrt(Math.max(0, variance));
    }
  }
  return errors;
}

import { denseProduct, dot, factorise, independentColumns, invert, mirrored } from "@chimap/numeric";
import { sum } from "@chimap/table";
import { betaOf, categoryTotals, type Logistic } from "./design/design.js";
import { quadraticForms, times, weightedBurt, type Work } from "./design/work.js";
import { logistic, type Problem } from "./problem.js";

/** How sharply the data determines a fit. */
export interface Information {
  probabilities: Float64Array;
  /** The lower half of Fisher's information for all the columns of the design, and its inverse on those that can be told apart. */
  matrix: Float64Array;
  inverse: Float64Array;
  columns: number[];
  leverages: Float64Array;
}

export function* informationAt({ design, weights }: Problem, model: Logistic): Work<Information> {
  const probabilities = (yield* times(betaOf(design, model))).map(logistic);
  const variances = probabilities.map((p, i) => weights[i] * p * (1 - p));
  const matrix = (yield* weightedBurt(variances)).slice();
  const factor = factorise(matrix, design.size);
  const inverse = invert(factor);
  const leverages = (yield* quadraticForms(inverse)).map((form, i) => form * variances[i]);
  return { probabilities, matrix, inverse, columns: independentColumns(factor), leverages };
}

/**
 * Wald standard errors of the coefficients, each of which is measured from its variable's average. Given `cases`, the
 * weights are sampling weights, and the errors are the sandwich's. They are NaN for a variable that the others partly repeat.
 */
export function* standardErrors(problem: Problem, information: Information, cases?: Float64Array): Work<number[]> {
  const { design, weights, outcomes } = problem;
  const { size, places } = design;
  const { probabilities, inverse } = information;
  const scoreSquares = cases && weights.map((weight, i) => (weight * (outcomes[i] - probabilities[i])) ** 2 / cases[i]);
  const half = scoreSquares && denseProduct(inverse, mirrored((yield* weightedBurt(scoreSquares)).slice(), size), size);
  const independent = new Set(information.columns);
  const rowOf = (matrix: Float64Array, j: number): Float64Array => matrix.subarray(j * size, (j + 1) * size);
  const covarianceOf = (j: number, k: number): number =>
    half ? dot(rowOf(half, j), rowOf(inverse, k)) : inverse[j * size + k];
  return categoryTotals(design, weights).flatMap((totals, q) => {
    const own = places[q];
    const seen = totals.filter((total) => total > 0).length;
    if (own.filter((j) => independent.has(j)).length < seen - 1) return own.map(() => NaN);
    const shares = totals.map((total) => total / sum(totals));
    const covariances = own.map((j) => own.map((k) => (j < 0 || k < 0 ? 0 : covarianceOf(j, k))));
    const withAverage = covariances.map((row) => dot(row, shares));
    const ofAverage = dot(withAverage, shares);
    return own.map((_, category) => {
      if (!totals[category]) return NaN;
      const variance = covariances[category][category] - 2 * withAverage[category] + ofAverage;
      return Math.sqrt(Math.max(0, variance));
    });
  });
}

import { addScaled, dot } from "@chimap/numeric";
import { range, sum, type Codes, type Score } from "@chimap/table";
import { silhouette } from "../choose/silhouette.js";
import { spokenCategories, type Answers } from "../data/answers.js";
import { greatest, sumAt } from "../data/numbers.js";
import { centresOf, placePatterns, pointOf } from "../data/points.js";
import { featuresOf, type Feature } from "../design/features.js";
import type { Measure } from "../design/ratings.js";
import { onGrid } from "../models/grid.js";

/**
 * Huang's k-prototypes. A row's distance from a prototype is the votes of the categorical answers that differ from its
 * mode, plus the squared differences of the numbers from its means. A silent answer to a categorical variable adds nothing.
 */
export interface Space {
  categories: number;
  /** The variables that count as categories. */
  nominal: { votes: number; categories: number[] }[];
  features: Feature[];
}

/** A number then costs as much around its mean as an even yes-or-no question does around its mode. */
const VARIANCE = 0.5;

export function spaceOf(answers: Answers, measures: readonly Measure[]): Space {
  const nominal = spokenCategories(answers)
    .map((categories, q) => ({ votes: answers.votes[q], categories }))
    .filter(({ categories }, q) => categories.length && !measures.some(({ variable }) => variable === q));
  return { categories: answers.silent.length, nominal, features: featuresOf(answers, measures, VARIANCE) };
}

/** The prototype of rows with these weights of categories, as the score that is greatest for the nearest rows. */
export function prototypeOf({ categories, nominal, features }: Space, counts: Float64Array, weight: number): Score {
  const own = counts.subarray(0, categories);
  const values = new Float64Array(categories);
  for (const variable of nominal)
    values[variable.categories[greatest(variable.categories.map((j) => own[j]))]] = variable.votes;
  // Of |z - m|^2, only 2 z m - m m depends on the prototype.
  let constant = 0;
  for (const feature of features) {
    const mean = dot(own, feature.values) / weight;
    addScaled(values, feature.values, 2 * mean);
    constant -= mean * mean;
  }
  return { constant: onGrid(constant), values: values.map(onGrid) };
}

/** For each row, what its distance from any prototype is before the prototype's score is taken off. */
export function reachOf({ categories, nominal, features }: Space, answers: Answers): Float64Array {
  const { width, cells } = answers;
  const votes = new Float64Array(categories);
  for (const variable of nominal) for (const j of variable.categories) votes[j] = variable.votes;
  const points = placePatterns(answers, features);
  return answers.weights.map(
    (_, i) => sumAt(votes, cells, i * width, (i + 1) * width) + dot(pointOf(points, i), pointOf(points, i)),
  );
}

/** A row's distances from all of a segment's rows follow from the segment's sums, so no pair of rows is visited. */
export function prototypeSilhouette(space: Space, answers: Answers, clusters: Codes, k: number): number {
  const { size, width, cells, weights } = answers;
  const points = placePatterns(answers, space.features);
  const centres = centresOf(points, clusters, k);
  const squares = weights.map((_, i) => dot(pointOf(points, i), pointOf(points, i)));
  const counts = range(k).map(() => new Float64Array(space.categories));
  const spreads = new Float64Array(k);
  for (let i = 0; i < size; i++) {
    spreads[clusters[i]] += weights[i] * squares[i];
    for (let at = i * width; at < (i + 1) * width; at++) counts[clusters[i]][cells[at]] += weights[i];
  }
  const differing = counts.map((own) => {
    const others = new Float64Array(own.length);
    for (const { votes, categories } of space.nominal) {
      const answered = sum(categories.map((j) => own[j]));
      for (const j of categories) others[j] = votes * (answered - own[j]);
    }
    return others;
  });
  return silhouette(answers, clusters, k, (row, sums) => {
    for (let c = 0; c < k; c++) {
      const numeric =
        centres.weights[c] * (squares[row] - 2 * dot(pointOf(points, row), pointOf(centres, c))) + spreads[c];
      sums[c] = Math.max(0, numeric) + sumAt(differing[c], cells, row * width, (row + 1) * width);
    }
  });
}

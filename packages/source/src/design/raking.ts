import { labelKey, type Label } from "@chimap/table";
import type { Recipe } from "../prepare/recipe.js";

/** Weights that were fitted to targets, as plain data. Each case's weight is its base weight times its factors, within bounds. */
export interface Raking {
  margins: readonly RakedMargin[];
  /** Brings the weights to a mean of 1. */
  scale: number;
  bounds?: readonly [low: number, high: number];
}

/** One variable, or several that are interlocked. */
export interface RakedMargin {
  variables: readonly { recipe: Recipe; labels: readonly Label[] }[];
  /** One for each combination of the labels, the last variable's changing fastest. Any other answer has the factor 1. */
  factors: readonly number[];
}

/**
 * For each of some labels, what it adds to the position of a row's factor. One that is not among the margin's takes the
 * position past the last factor.
 */
export function factorSteps({ variables, factors }: RakedMargin, variable: number, labels: readonly Label[]): number[] {
  const { recipe, labels: own } = variables[variable];
  const stride = variables.slice(variable + 1).reduce((product, later) => product * later.labels.length, 1);
  const key = (label: Label): Label => label && labelKey(label, recipe.match);
  const steps = new Map(own.map((label, i) => [key(label), i * stride]));
  return labels.map((label) => steps.get(key(label)) ?? factors.length);
}

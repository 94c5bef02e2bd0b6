import type { Recipe } from "./recipe.js";
import { wordsAmong } from "./numbers.js";
import type { Variable } from "./variable.js";

/** The recipe of a variable with its `numbers` cut into bands. A word that was typed among them counts as no answer. */
export function recipeInBands({ recipe, labels }: Variable, numbers: readonly number[], cuts: number[]): Recipe {
  const others = recipe.others ?? (wordsAmong(labels, numbers).length ? { kept: [], into: "Other" } : undefined);
  return { ...recipe, ...(others && { others }), cuts, lump: undefined };
}

import { dot } from "@chimap/numeric";
import { sum, type Label } from "@chimap/table";
import * as messages from "../messages/model.js";
import type { McaModel } from "./model.js";

export type Membership = { variable: string; label: Label; membership: number };

/**
 * The fuzzy answers that a position on the map stands for: p (1 + f . g), where f is the position in principal
 * coordinates, the ones that are plotted. Axes that the position does not give count as 0. Within a variable the
 * memberships sum to 1; far from the data they can leave the range from 0 to 1.
 * @example
 * ```js
 * import { mca, reconstruct } from "@chimap/core";
 * const answers = { drink: ["tea", "tea", "coffee", "coffee", "tea"], milk: ["yes", "yes", "no", "no", "no"] };
 * console.log(reconstruct(mca(answers).model, [0.5]));
 * ```
 */
export function reconstruct(model: McaModel, position: ArrayLike<number>): Membership[] {
  if (position.length > model.eigenvalues.length || !Array.from(position).every(Number.isFinite))
    throw messages.badPosition({ dims: model.eigenvalues.length, position: Array.from(position, String) });
  return model.variables.flatMap(({ recipe, categories }) => {
    const memberships = categories.map(({ share, mean = share, passive, standard }) =>
      passive ? 0 : mean + share * dot(position, standard),
    );
    // The map says nothing about passive categories, so they divide what is left by their shares.
    const leftPerShare =
      (1 - sum(memberships)) / sum(categories.map(({ share, mean = share, passive }) => (passive ? mean : 0)));
    return categories.map(({ label, share, mean = share, passive }, i) => ({
      variable: recipe.name,
      label,
      membership: passive ? mean * leftPerShare : memberships[i],
    }));
  });
}

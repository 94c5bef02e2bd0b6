import { dot } from "@chimap/numeric";
import { labelKey, sum, type Label } from "@chimap/table";
import * as v from "valibot";
import type { Axes } from "../axes/orient.js";
import * as messages from "../messages/model.js";
import {
  finite,
  headerSchema,
  isOne,
  labelSchema,
  modelHeader,
  parseModel,
  positive,
  recipeSchema,
  rowRulesOf,
  rowRulesSchema,
} from "../model/schema.js";
import type { McaDesign } from "./design.js";
import type { McaFit } from "./fit.js";
import type { McaSettings } from "./options.js";

const categorySchema = v.strictObject({
  label: labelSchema,
  share: positive,
  passive: v.boolean(),
  standard: v.array(finite),
});

export const mcaModelSchema = v.pipe(
  v.strictObject({
    ...headerSchema("mca"),
    method: v.picklist(["indicator", "burt", "joint"]),
    /** Whether a missing answer is passive, also in a variable that had none. */
    missingIsPassive: v.boolean(),
    rules: rowRulesSchema,
    eigenvalues: v.array(positive),
    variables: v.pipe(
      v.array(v.strictObject({ recipe: recipeSchema, categories: v.array(categorySchema) })),
      v.minLength(2),
    ),
  }),
  v.check(({ eigenvalues, variables }) => {
    const categories = variables.flatMap((variable) => variable.categories);
    return (
      categories.every(({ standard }) => standard.length === eigenvalues.length) &&
      variables.every((variable) => isOne(sum(variable.categories.map(({ share }) => share)))) &&
      eigenvalues.every((_, k) =>
        isOne(sum(categories.map(({ share, standard }) => share * standard[k] ** 2)) / variables.length),
      )
    );
  }, "its shares and coordinates do not agree"),
  v.check(
    ({ variables }) =>
      new Set(variables.map(({ recipe }) => recipe.name)).size === variables.length &&
      variables.every(({ categories }) => new Set(categories.map(({ label }) => label)).size === categories.length),
    "a variable or a label stands twice",
  ),
);

/** All that is needed to place new rows: how to prepare them, and each category's share and standard coordinates. */
export type McaModel = v.InferOutput<typeof mcaModelSchema>;

export function parseMcaModel(value: unknown): McaModel {
  return parseModel(mcaModelSchema, "mca", value);
}

export function mcaModelOf(
  { source, active, passive }: McaDesign,
  fit: McaFit,
  { method, missing }: McaSettings,
): McaModel {
  let next = 0;
  return {
    ...modelHeader("mca"),
    method,
    missingIsPassive: missing === "passive",
    rules: rowRulesOf(source),
    eigenvalues: fit.eigenvalues.slice(0, fit.standard.length),
    variables: active.map(({ recipe, labels }) => ({
      recipe,
      categories: labels.map((label) => {
        const j = next++;
        // Adding 0 turns -0 into 0, as saving does.
        return { label, share: fit.shares[j], passive: passive[j], standard: fit.standard.map((axis) => axis[j] + 0) };
      }),
    })),
  };
}

export function categoryKey(variable: string, label: Label): string {
  return JSON.stringify([variable, label && labelKey(label, "case")]);
}

/** The axes of an MCA model, or of a model that holds one as its `map`. */
export function mcaModelAxes(value: object): Axes {
  const { eigenvalues, variables } = parseMcaModel("map" in value ? value.map : value);
  const categories = variables.flatMap((variable) => variable.categories);
  return {
    keys: variables.flatMap(({ recipe, categories: own }) => own.map(({ label }) => categoryKey(recipe.name, label))),
    masses: categories.map(({ share }) => share),
    standard: eigenvalues.map((_, k) => categories.map(({ standard }) => standard[k])),
  };
}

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
    const memberships = categories.map(({ share, passive, standard }) =>
      passive ? 0 : share * (1 + dot(position, standard)),
    );
    // The map says nothing about passive categories, so they divide what is left by their shares.
    const leftPerShare = (1 - sum(memberships)) / sum(categories.map(({ share, passive }) => (passive ? share : 0)));
    return categories.map(({ label, share, passive }, i) => ({
      variable: recipe.name,
      label,
      membership: passive ? share * leftPerShare : memberships[i],
    }));
  });
}

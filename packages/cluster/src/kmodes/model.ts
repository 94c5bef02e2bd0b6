import { headerSchema, labelSchema, modelHeader, parseModel, recipeSchema, rowRulesSchema } from "@chimap/core/extend";
import { offsetsOf } from "@chimap/table/internal";
import * as v from "valibot";
import type { Design } from "../design/design.js";
import { namesSchema } from "../membership.js";
import { areDistinct } from "../models/scorecard.js";

const schema = v.pipe(
  v.strictObject({
    ...headerSchema("kmodes"),
    rules: rowRulesSchema,
    names: namesSchema,
    /** `modes` has each cluster's commonest answer. */
    variables: v.pipe(
      v.array(v.strictObject({ recipe: recipeSchema, labels: v.array(labelSchema), modes: v.array(labelSchema) })),
      v.minLength(1),
    ),
  }),
  v.check(
    ({ names, variables }) =>
      variables.every(({ labels, modes }) => modes.length === names.length && modes.every((m) => labels.includes(m))),
    "its modes do not agree with its segments and labels",
  ),
  v.check(({ variables }) => areDistinct(variables), "a variable or a label stands twice"),
);

export type KmodesModel = v.InferOutput<typeof schema>;

export function parseKmodesModel(value: unknown): KmodesModel {
  return parseModel(schema, "kmodes", value);
}

export function kmodesModelOf({ rules, active }: Design, modes: readonly Int32Array[], names: string[]): KmodesModel {
  const offsets = offsetsOf(active.map(({ labels }) => labels.length));
  const variables = active.map(({ recipe, labels }, q) => ({
    recipe,
    labels,
    modes: modes.map((mode) => labels[mode[q] - offsets[q]]),
  }));
  return { ...modelHeader("kmodes"), rules, names, variables };
}

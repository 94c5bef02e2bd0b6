import {
  appliedResult,
  headerSchema,
  identityFields,
  labelSchema,
  matchCategories,
  modelHeader,
  parseModel,
  recipeSchema,
  reopen,
  rowRulesOf,
  rowRulesSchema,
} from "@chimap/core/extend";
import type { ApplyOptions, Source, Steps, Variable } from "@chimap/plugin";
import { columnTable, type Model, type Result } from "@chimap/table";
import { offsetsOf } from "@chimap/table/internal";
import * as v from "valibot";
import { assignRows, clusterFields, namesSchema } from "../membership.js";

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
    "its modes do not agree with its clusters and labels",
  ),
  v.check(
    ({ variables }) =>
      new Set(variables.map(({ recipe }) => recipe.name)).size === variables.length &&
      variables.every(({ labels }) => new Set(labels).size === labels.length),
    "a variable or a label stands twice",
  ),
);

export type KmodesModel = v.InferOutput<typeof schema>;

export function parseKmodesModel(value: unknown): KmodesModel {
  return parseModel(schema, "kmodes", value);
}

export function kmodesModelOf(
  source: Source,
  active: readonly Variable[],
  modes: readonly Int32Array[],
  names: string[],
): KmodesModel {
  const offsets = offsetsOf(active.map(({ labels }) => labels.length));
  const variables = active.map(({ recipe, labels }, q) => ({
    recipe,
    labels,
    modes: modes.map((mode) => labels[mode[q] - offsets[q]]),
  }));
  return { ...modelHeader("kmodes"), rules: rowRulesOf(source), names, variables };
}

export function* applyKmodes(saved: Model, input: Source, options: ApplyOptions): Steps<Result> {
  const { rules, names, variables } = parseKmodesModel(saved);
  const recipes = variables.map(({ recipe }) => recipe);
  const { source, notes } = yield* reopen(input, rules, recipes);
  const matched = yield* matchCategories(source, variables, options);
  const scores = names.map((_, c) => ({
    constant: 0,
    values: variables.flatMap(({ labels, modes }, q) => matched.maps[q].map((i) => +(labels[i] === modes[c]))),
  }));
  const rows = yield* assignRows(source, recipes, scores);
  const individuals = columnTable([...identityFields(rows), ...clusterFields(rows.groups, names)]);
  return appliedResult("kmodes", individuals, [...notes, ...matched.notes]);
}

import {
  finite,
  headerSchema,
  labelSchema,
  modelHeader,
  parseModel,
  recipeSchema,
  rowRulesSchema,
  type RowRules,
} from "@chimap/core/extend";
import type { Scoring, Variable } from "@chimap/plugin";
import type { Score } from "@chimap/table";
import { offsetsOf } from "@chimap/table/internal";
import * as v from "valibot";
import { clusterOutputs, namesSchema } from "../membership.js";

/** Each answer gives points to each segment, and a row goes to the segment with the most. */
export interface Scorecard {
  kind: "chimap-model";
  formatVersion: 1;
  analysis: string;
  rules: RowRules;
  names: string[];
  /** Each segment's points before any answer. */
  constants: number[];
  /** `points` has a list for each label, with a number for each segment. */
  variables: (Pick<Variable, "recipe" | "labels"> & { points: number[][] })[];
}

/** A missing answer is always among the labels: if nobody in the fit had one, it gives no points. */
export function scorecardOf(
  analysis: string,
  { rules, active }: { rules: RowRules; active: readonly Pick<Variable, "recipe" | "labels">[] },
  scores: readonly Score[],
  names: string[],
): Scorecard {
  const offsets = offsetsOf(active.map(({ labels }) => labels.length));
  const variables = active.map(({ recipe, labels }, q) => {
    const points = labels.map((_, code) => scores.map(({ values }) => values[offsets[q] + code]));
    if (labels.includes(null)) return { recipe, labels, points };
    return { recipe, labels: [...labels, null], points: [...points, scores.map(() => 0)] };
  });
  return { ...modelHeader(analysis), rules, names, constants: scores.map(({ constant }) => constant), variables };
}

export function isScorecard(saved: object): boolean {
  return "constants" in saved;
}

export function parseScorecard(analysis: string, saved: unknown): Scorecard {
  const variable = v.strictObject({
    recipe: recipeSchema,
    labels: v.array(labelSchema),
    points: v.array(v.array(finite)),
  });
  const schema = v.pipe(
    v.strictObject({
      ...headerSchema(analysis),
      rules: rowRulesSchema,
      names: namesSchema,
      constants: v.array(finite),
      variables: v.pipe(v.array(variable), v.minLength(1)),
    }),
    v.check(
      ({ names, constants, variables }) =>
        [constants, ...variables.flatMap(({ points }) => points)].every(({ length }) => length === names.length) &&
        variables.every(({ labels, points }) => labels.length === points.length),
      "its points do not agree with its segments and labels",
    ),
    v.check(({ variables }) => areDistinct(variables), "a variable or a label stands twice"),
  );
  return parseModel(schema, analysis, saved);
}

export function areDistinct(variables: readonly Pick<Variable, "recipe" | "labels">[]): boolean {
  const names = new Set(variables.map(({ recipe }) => recipe.name));
  return names.size === variables.length && variables.every(({ labels }) => new Set(labels).size === labels.length);
}

export function scorecardScoring({ rules, names, constants, variables }: Scorecard): Scoring {
  const scores = constants.map((constant, c) => ({
    constant,
    values: variables.flatMap(({ points }) => points.map((own) => own[c])),
  }));
  return { terms: { variables }, scores, outputs: clusterOutputs(names, 0), rules };
}

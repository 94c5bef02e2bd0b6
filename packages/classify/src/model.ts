import {
  appliedResult,
  coordinateFields,
  finite,
  headerSchema,
  identityFields,
  matchToModel,
  mcaModelSchema,
  parseModel,
  placeRows,
  type CategoryMaps,
  type Field,
  type PlacedRows,
} from "@chimap/core/extend";
import { wait, type ApplyOptions, type Source, type Steps } from "@chimap/plugin";
import { columnTable, sum, type Model, type Result } from "@chimap/table";
import { offsetsOf } from "@chimap/table/internal";
import * as v from "valibot";
import { logOddsOnMap, planeOf } from "./on-map.js";
import { logistic } from "./problem.js";

const schema = v.pipe(
  v.strictObject({
    ...headerSchema("classify"),
    map: mcaModelSchema,
    target: v.string(),
    estimator: v.picklist(["firth", "ml"]),
    /** What to predict when the only class in `classes` is not likely; null when that is any of several. */
    otherwise: v.nullable(v.string()),
    /** Each class against the rest, the positive one first. The coefficients follow the map's categories. */
    classes: v.pipe(
      v.array(v.strictObject({ label: v.string(), intercept: finite, coefficients: v.array(finite) })),
      v.minLength(1),
    ),
  }),
  v.check(
    ({ map, classes }) =>
      classes.every(
        ({ coefficients }) => coefficients.length === sum(map.variables.map(({ categories }) => categories.length)),
      ),
    "its coefficients do not match its categories",
  ),
);

export type ClassifierModel = v.InferOutput<typeof schema>;

export function parseClassifier(value: unknown): ClassifierModel {
  return parseModel(schema, "classify", value);
}

/** The per-row fields of a model: both probabilities of its positive class, and the likeliest class. */
export function* predictionFields(
  source: Source,
  model: ClassifierModel,
  maps: CategoryMaps,
  rows: PlacedRows,
): Steps<Field[]> {
  const { map, classes, target } = model;
  const offsets = offsetsOf(map.variables.map(({ categories }) => categories.length));
  const { scores } = yield* wait(
    source.score({
      variables: map.variables.map(({ recipe }) => recipe.name),
      scores: classes.map(({ intercept, coefficients }) => ({
        constant: intercept,
        values: maps.flatMap((own, q) =>
          own.map((i) => (i >= 0 && offsets[q] + i < offsets[q + 1] ? coefficients[offsets[q] + i] : 0)),
        ),
      })),
    }),
  );
  const otherwise = model.otherwise ?? `other ${target}`;
  const likeliest = (row: number): string =>
    classes.length === 1
      ? scores[0][row] > 0
        ? classes[0].label
        : otherwise
      : classes[scores.reduce((best, own, c) => (own[row] > scores[best][row] ? c : best), 0)].label;
  const positive = { intercept: classes[0].intercept, coefficients: Float64Array.from(classes[0].coefficients) };
  return [
    ["probability", scores[0].map(logistic)],
    ["mapProbability", logOddsOnMap(planeOf(map), positive, rows.coordinates, scores[0].length).map(logistic)],
    ["predicted", Array.from(scores[0], (_, row) => likeliest(row))],
  ];
}

export function* applyClassifier(saved: Model, input: Source, options: ApplyOptions): Steps<Result> {
  const model = parseClassifier(saved);
  const { source, maps, notes } = yield* matchToModel(input, model.map, options);
  const rows = yield* placeRows(source, model.map, maps);
  const individuals = columnTable([
    ...identityFields(rows),
    ...coordinateFields(rows.coordinates),
    ...(yield* predictionFields(source, model, maps, rows)),
  ]);
  return appliedResult("classify", individuals, notes, { target: model.target, positive: model.classes[0].label });
}

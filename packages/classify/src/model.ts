import { finite, headerSchema, mcaModelSchema, parseModel } from "@chimap/core/extend";
import { sum } from "@chimap/table";
import * as v from "valibot";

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

import { labelKey, sum, type Label } from "@chimap/table";
import * as v from "valibot";
import type { Axes } from "../axes/orient.js";
import {
  finite,
  headerSchema,
  isOne,
  labelSchema,
  parseModel,
  positive,
  recipeSchema,
  rowRulesSchema,
} from "../model/schema.js";
import { type Frame } from "./fit.js";

const schema = v.pipe(
  v.strictObject({
    ...headerSchema("ca"),
    eigenvalues: v.array(positive),
    /** The columns are the frame. Rows can be people or documents, so none is kept. `metric` is 1 / mass by default. */
    columns: v.array(
      v.strictObject({
        label: labelSchema,
        mass: positive,
        standard: v.array(finite),
        metric: v.optional(v.pipe(finite, v.minValue(0))),
      }),
    ),
    /** Columns of the input that did not shape the map, such as totals and supplementary ones. */
    otherColumns: v.array(labelSchema),
    /** How the table was crossed, when it came from records. */
    records: v.optional(
      v.strictObject({
        rows: recipeSchema,
        columns: recipeSchema,
        count: v.optional(v.string()),
        weight: v.optional(v.string()),
        rules: rowRulesSchema,
      }),
    ),
    /** The columns are words, which were counted in this column for each category of `rows`. */
    text: v.optional(
      v.strictObject({
        column: v.string(),
        rows: recipeSchema,
        count: v.optional(v.string()),
        weight: v.optional(v.string()),
        rules: rowRulesSchema,
      }),
    ),
  }),
  v.check(
    ({ eigenvalues, columns }) =>
      columns.every(({ standard }) => standard.length === eigenvalues.length) &&
      isOne(sum(columns.map(({ mass }) => mass))) &&
      eigenvalues.every((_, k) =>
        isOne(sum(columns.map(({ mass, standard, metric = 1 / mass }) => metric && standard[k] ** 2 / metric))),
      ),
    "its masses and coordinates do not agree",
  ),
);

export type CaModel = v.InferOutput<typeof schema>;

export function parseCaModel(value: unknown): CaModel {
  return parseModel(schema, "ca", value);
}

export function frameOf({ eigenvalues, columns }: CaModel): Frame {
  return {
    masses: Float64Array.from(columns, ({ mass }) => mass),
    metric: Float64Array.from(columns, ({ mass, metric = 1 / mass }) => metric),
    standard: eigenvalues.map((_, k) => Float64Array.from(columns, ({ standard }) => standard[k])),
  };
}

function columnKey(label: Label): string {
  return labelKey(label ?? "", "case");
}

export function caModelAxes(model: CaModel): Axes {
  return axesOf(
    model.columns.map(({ label }) => label),
    frameOf(model),
  );
}

/** A frame's axes, with each column weighted as it is in a contribution. */
export function axesOf(labels: readonly Label[], { masses, metric, standard }: Frame): Axes {
  return { keys: labels.map(columnKey), masses: metric?.map((weight) => weight && 1 / weight) ?? masses, standard };
}

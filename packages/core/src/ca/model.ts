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
    /** The columns are the frame. Rows can be people or documents, so none is kept. */
    columns: v.array(v.strictObject({ label: labelSchema, mass: positive, standard: v.array(finite) })),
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
  }),
  v.check(
    ({ eigenvalues, columns }) =>
      columns.every(({ standard }) => standard.length === eigenvalues.length) &&
      isOne(sum(columns.map(({ mass }) => mass))) &&
      eigenvalues.every((_, k) => isOne(sum(columns.map(({ mass, standard }) => mass * standard[k] ** 2)))),
    "its masses and coordinates do not agree",
  ),
);

export type CaModel = v.InferOutput<typeof schema>;

export function parseCaModel(value: unknown): CaModel {
  return parseModel(schema, "ca", value);
}

function frameOf({ eigenvalues, columns }: CaModel): Frame {
  return {
    masses: Float64Array.from(columns, ({ mass }) => mass),
    standard: eigenvalues.map((_, k) => Float64Array.from(columns, ({ standard }) => standard[k])),
  };
}

export function columnKey(label: Label): string {
  return labelKey(label ?? "", "case");
}

export function caModelAxes(model: CaModel): Axes {
  return { keys: model.columns.map(({ label }) => columnKey(label)), ...frameOf(model) };
}

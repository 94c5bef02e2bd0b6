import type { CaModel, McaModel } from "@chimap/core";
import { finite, headerSchema, modelHeader, parseCaModel, parseMcaModel, parseModel } from "@chimap/core/extend";
import { range, sum, type Score } from "@chimap/table";
import * as v from "valibot";
import { namesSchema } from "../membership.js";
import * as refusals from "../messages/refusals.js";
import { onGrid } from "../models/grid.js";

const schema = v.strictObject({
  ...headerSchema("hcpc"),
  /** Checked as a model of its own kind. */
  map: v.looseObject({ analysis: v.picklist(["mca", "famd", "mfa", "ca"]) }),
  consolidated: v.boolean(),
  names: namesSchema,
  centres: v.array(v.pipe(v.array(finite), v.minLength(1))),
});

export type HcpcModel = Omit<v.InferOutput<typeof schema>, "map"> & { map: McaModel | CaModel };

export function hcpcModelOf(
  map: HcpcModel["map"],
  centres: readonly Float64Array[],
  names: string[],
  consolidated: boolean,
): HcpcModel {
  // Adding 0 turns -0 into 0, as saving does.
  const plain = centres.map((centre) => Array.from(centre, (x) => x + 0));
  return { ...modelHeader("hcpc"), map, consolidated, names, centres: plain };
}

export function parseHcpcModel(value: unknown): HcpcModel {
  const model = parseModel(schema, "hcpc", value);
  const map = model.map.analysis === "ca" ? parseCaModel(model.map) : parseMcaModel(model.map);
  const { centres, names } = model;
  if (centres.length === names.length && centres.every(({ length }) => length === map.eigenvalues.length))
    return { ...model, map };
  throw refusals.damagedCentres();
}

/** The nearest centre c to a position f has the greatest f . c - c . c / 2, and f is linear in the row's categories. */
export function centreScore(axes: readonly Score[], centre: ArrayLike<number>): Score {
  const along = (part: (axis: Score, d: number) => number): number =>
    onGrid(sum(axes.map((axis, d) => part(axis, d) * centre[d])));
  return {
    constant: along(({ constant }, d) => constant - centre[d] / 2),
    values: range(axes[0].values.length).map((j) => along(({ values }) => values[j])),
  };
}

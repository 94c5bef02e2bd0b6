import { type Source, type Steps } from "@chimap/plugin";
import { scoreRows, type Field } from "@chimap/plugin/scoring";
import type { RowFacts } from "@chimap/source";
import { allocateColumns, inSlices } from "@chimap/table/internal";
import { type McaModel } from "./model.js";
import { mcaScoring, ownCategories } from "./scores.js";

export interface PlacedRows extends RowFacts {
  /** Principal coordinates, one array an axis. */
  coordinates: Float64Array[];
  squaredDistances: Float64Array;
}

/** Places the rows that the model was fitted to. */
export function* placeRows(source: Source, model: McaModel): Steps<PlacedRows> {
  const { terms, scores } = mcaScoring(model);
  const { scores: columns, ...facts } = yield* scoreRows(source, terms, scores, ownCategories(model));
  return { ...facts, coordinates: columns.slice(0, -1), squaredDistances: columns[columns.length - 1] };
}

export function coordinateFields(coordinates: readonly Float64Array[]): Field[] {
  return coordinates.map((axis, k) => [`dim${k + 1}`, axis]);
}

export function qualityFields({ coordinates, squaredDistances }: PlacedRows): Field[] {
  const fields = allocateColumns(coordinates.length, squaredDistances.length);
  inSlices(squaredDistances.length, (start, end) =>
    coordinates.forEach((axis, k) => divideSquares(fields[k], axis, squaredDistances, start, end)),
  );
  return fields.map((values, k) => [`cos2Dim${k + 1}`, values]);
}

export function contributionFields(
  { coordinates, weights, rowNumbers }: PlacedRows,
  variances: readonly number[],
  totalWeight: number,
): Field[] {
  const fields = allocateColumns(coordinates.length, rowNumbers.length);
  inSlices(rowNumbers.length, (start, end) =>
    coordinates.forEach((axis, k) =>
      scaleSquares(fields[k], axis, 1 / (totalWeight * variances[k]), weights, start, end),
    ),
  );
  return fields.map((values, k) => [`contribDim${k + 1}`, values]);
}

function divideSquares(
  result: Float64Array,
  values: Float64Array,
  divisors: Float64Array,
  start: number,
  end: number,
): void {
  for (let i = start; i < end; i++) result[i] = (values[i] * values[i]) / divisors[i];
}

function scaleSquares(
  result: Float64Array,
  values: Float64Array,
  scale: number,
  weights: Float64Array | undefined,
  start: number,
  end: number,
): void {
  for (let i = start; i < end; i++) result[i] = values[i] * values[i] * scale;
  if (weights) for (let i = start; i < end; i++) result[i] *= weights[i];
}

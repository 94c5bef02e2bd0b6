import { wait, type Recipe, type Source, type Steps } from "@chimap/plugin";
import { UNSEEN, type Field } from "@chimap/plugin/scoring";
import type { RowFacts } from "@chimap/source";
import { range, sum, type Label, type Score } from "@chimap/table";
import { allocateColumns, inSlices } from "@chimap/table/internal";
import { type McaModel } from "./model.js";

/** For each of a model's variables, its category for each of a source's. One past the last is a passive missing answer. */
export type CategoryMaps = readonly (readonly number[])[];

/** The maps of the data that the model was fitted to. */
export function ownCategories({ variables }: McaModel): CategoryMaps {
  return variables.map(({ categories }) => range(categories.length));
}

/** A row's coordinates, the sum of (z - p) g / Q, are linear in its categories. So is its squared distance. */
export function mcaScores(
  { eigenvalues, variables }: McaModel,
  maps: CategoryMaps,
): { axes: Score[]; squaredDistance: Score } {
  type Category = McaModel["variables"][number]["categories"][number];
  /** Sums, over a variable's active categories, `absent` for those that the row lacks and `present` for its own. */
  const score = (absent: (category: Category) => number, present: (category: Category) => number): Score => ({
    constant: 0,
    values: variables.flatMap(({ categories }, q) => {
      const none = sum(categories.map((category) => (category.passive ? 0 : absent(category))));
      return maps[q].map((i) => {
        if (i === UNSEEN) return 0;
        const own = categories.at(i);
        return (own && !own.passive ? none - absent(own) + present(own) : none) / variables.length;
      });
    }),
  });
  return {
    axes: eigenvalues.map((_, k) =>
      score(
        ({ share, standard }) => -share * standard[k],
        ({ share, standard }) => (1 - share) * standard[k],
      ),
    ),
    squaredDistance: score(
      ({ share }) => share,
      ({ share }) => (1 - share) ** 2 / share,
    ),
  };
}

export interface PlacedRows extends RowFacts {
  /** Principal coordinates, one array an axis. */
  coordinates: Float64Array[];
  squaredDistances: Float64Array;
}

export function* placeRows(
  source: Source,
  model: McaModel,
  maps: CategoryMaps = ownCategories(model),
): Steps<PlacedRows> {
  const { axes, squaredDistance } = mcaScores(model, maps);
  const variables = model.variables.map(({ recipe }) => recipe.name);
  const { scores, ...facts } = yield* wait(source.score({ variables, scores: [squaredDistance, ...axes] }));
  return { ...facts, squaredDistances: scores[0], coordinates: scores.slice(1) };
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

export function knownVariables({ variables, missingIsPassive }: McaModel): { recipe: Recipe; labels: Label[] }[] {
  return variables.map(({ recipe, categories }) => {
    const labels = categories.map(({ label }) => label);
    return { recipe, labels: missingIsPassive && !labels.includes(null) ? [...labels, null] : labels };
  });
}

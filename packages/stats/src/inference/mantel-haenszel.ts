import { covarianceOf, varianceOf } from "@chimap/source";
import { finiteOrNull, range, sum } from "@chimap/table";
import { intervalReach } from "../distributions/student.js";
import { scoreTest, type Sample, type ScoreTest } from "./grouped-tests.js";

/** A two-way table within each of some layers. A group that is in no table has -1 for any of its three. */
export interface Layered extends Sample {
  height: number;
  width: number;
  layers: Layer[];
  placeOf(group: number): { layer: number; row: number; column: number };
}

/** Sums of weights, scaled so that all the layers together sum to their cases. */
export interface Layer {
  observed: number[];
  rows: number[];
  columns: number[];
  n: number;
}

/** Each cell's count less what its margins would give. */
export function excessOf({ observed, rows, columns, n }: Layer): number[] {
  return observed.map(
    (count, cell) => n && count - (rows[Math.floor(cell / columns.length)] * columns[cell % columns.length]) / n,
  );
}

/** The test of general association within layers (Landis, Heyman and Koch 1978), with no continuity correction. */
export function mantelHaenszel(layered: Layered): ScoreTest {
  const { design, height, width, layers } = layered;
  // The last row and column follow from the others.
  const free = range(height - 1).flatMap((i) => range(width - 1).map((j) => ({ i, j })));
  const deviations = new Float64Array(free.length);
  const simple = new Float64Array(free.length ** 2);
  for (const layer of layers) {
    const { rows, columns, n } = layer;
    if (n <= (design.weighted ? 0 : 1)) continue;
    const excess = excessOf(layer);
    const spread = (totals: number[], a: number, b: number): number =>
      (totals[a] / n) * (Number(a === b) - totals[b] / n);
    const factor = design.weighted ? n : (n * n) / (n - 1);
    for (const [k, a] of free.entries()) {
      deviations[k] += excess[a.i * width + a.j];
      for (const [l, b] of free.entries())
        simple[k * free.length + l] += factor * spread(rows, a.i, b.i) * spread(columns, a.j, b.j);
    }
  }
  if (!design.weighted) return scoreTest(deviations, simple);
  const total = sum(layers.map(({ n }) => n));
  const actual = covarianceIn(layered, free.length, ({ rows, columns, n }, row, column) =>
    free.map(
      ({ i, j }, k) =>
        (Number(row === i) - rows[i] / n) * (Number(column === j) - columns[j] / n) - deviations[k] / total,
    ),
  );
  return scoreTest(deviations, simple, actual);
}

/** The covariance of statistics of the layers, from their derivatives by one cell. */
function covarianceIn(
  { design, sums, layers, placeOf }: Layered,
  size: number,
  derivatives: (layer: Layer, row: number, column: number) => number[],
): ReturnType<typeof covarianceOf> {
  const scale = sum(layers.map(({ n }) => n)) / sum(sums.weights.filter((_, group) => placeOf(group).layer >= 0));
  return covarianceOf(design, sums, size, (group, add) => {
    const { layer, row, column } = placeOf(group);
    if (layer >= 0) derivatives(layers[layer], row, column).forEach((value, k) => add(k, value * scale));
  });
}

export type CommonOdds = {
  commonOddsRatio: number | null;
  commonOddsRatioLow: number | null;
  commonOddsRatioHigh: number | null;
};

/** For 2 x 2 layers. The interval is that of Robins, Breslow and Greenland (1986), or under weights or a design, by linearisation. */
export function commonOddsRatio(layered: Layered): CommonOdds {
  const { design, height, width } = layered;
  const none = { commonOddsRatio: null, commonOddsRatioLow: null, commonOddsRatioHigh: null };
  if (height !== 2 || width !== 2) return none;
  const terms = layered.layers
    .filter(({ n }) => n > 0)
    .map(({ observed: [a, b, c, d], n }) => ({ r: (a * d) / n, s: (b * c) / n, p: (a + d) / n, q: (b + c) / n }));
  const over = (term: (layer: (typeof terms)[number]) => number): number => sum(terms.map(term));
  const top = over(({ r }) => r);
  const bottom = over(({ s }) => s);
  if (!top || !bottom) return { ...none, commonOddsRatio: finiteOrNull(top / bottom) };

  let variance =
    over(({ r, s, p, q }) => (p * r) / top ** 2 + (p * s + q * r) / (top * bottom) + (q * s) / bottom ** 2) / 2;
  if (design.weighted) {
    const covariance = covarianceIn(layered, 1, ({ observed: [a, b, c, d], n }, row, column) => {
      const opposite = [d / top, -c / bottom, -b / bottom, a / top][2 * row + column];
      return [opposite / n - ((a * d) / top - (b * c) / bottom) / n ** 2];
    });
    variance = varianceOf(covariance, [[0, 1]]);
  }
  const factor = Math.exp(intervalReach(design.weighted ? design.df : Infinity) * Math.sqrt(variance));
  const ratio = top / bottom;
  return {
    commonOddsRatio: ratio,
    commonOddsRatioLow: ratio / factor,
    commonOddsRatioHigh: finiteOrNull(ratio * factor),
  };
}

import {
  covarianceOf,
  varianceOf,
  type Combination,
  type Covariance,
  type Design,
  type GroupedSums,
} from "@chimap/source";
import { intervalReach } from "@chimap/stats";
import { range } from "@chimap/table";

/** Grouped sums, with the columns of a table that each of their rows counts in. */
export interface Placed {
  design: Design;
  sums: GroupedSums;
  columnCount: number;
  columnsOf: readonly (readonly number[])[];
}

export interface Sums {
  weights: number;
  cases: number;
  squares: number;
}

/** One line in one column. */
export interface Estimate {
  /** NaN where nobody answered. */
  mean: number;
  /** NaN where it cannot be measured, as in a column that lies within one cluster. */
  variance: number;
  df: number;
  base: Sums;
  /** Over the cases whose value is 1. */
  ones: Sums;
  /** The mean's derivatives by the totals of the line's covariance. */
  derivatives: Combination;
}

/** One line in every column. In the covariance, total 2c is column c's weighted sum of values, and 2c + 1 its weight. */
export interface Estimates {
  columns: Estimate[];
  covariance: Covariance;
}

/** `values` has one for each row of the sums. Any but those of a share are centred first, which keeps the digits of a year. */
export function estimateLine(
  { design, sums, columnCount, columnsOf }: Placed,
  values: Float64Array,
  isShare: boolean,
): Estimates {
  const centre = isShare ? 0 : (values.find((value) => !Number.isNaN(value)) ?? 0);
  const zeros = (): Sums => ({ weights: 0, cases: 0, squares: 0 });
  const found = range(columnCount).map(() => ({ base: zeros(), ones: zeros(), total: 0, units: 0, lastUnit: -1 }));
  const addTo = (into: Sums, row: number): void => {
    into.weights += sums.weights[row];
    into.cases += sums.cases[row];
    into.squares += sums.squares[row];
  };
  const covariance = covarianceOf(design, sums, 2 * columnCount, (row, add) => {
    const value = values[row];
    if (Number.isNaN(value)) return;
    const unit = sums.units?.[row] ?? 0;
    for (const column of columnsOf[row]) {
      const own = found[column];
      addTo(own.base, row);
      if (value === 1) addTo(own.ones, row);
      if (unit !== own.lastUnit) own.units++;
      own.lastUnit = unit;
      own.total += sums.weights[row] * (value - centre);
      if (value !== centre) add(2 * column, value - centre);
      add(2 * column + 1, 1);
    }
  });

  const columns = found.map(({ base, ones, total, units }, column): Estimate => {
    const mean = total / base.weights;
    const derivatives: Combination = [
      [2 * column, 1 / base.weights],
      [2 * column + 1, -mean / base.weights],
    ];
    const df = Math.min(design.df, (design.clustered ? units : base.cases) - 1);
    const isConstant = isShare && (ones.cases === 0 || ones.cases === base.cases);
    const variance = isConstant ? 0 : varianceOf(covariance, derivatives);
    return { mean: mean + centre, variance: df >= 1 ? variance : NaN, df, base, ones, derivatives };
  });
  return { columns, covariance };
}

export function kishSize({ weights, squares }: Sums): number {
  return weights > 0 ? weights ** 2 / squares : 0;
}

/** Past this, Student's t changes by less than a part in ten thousand. */
const MOST_DF = 10_000;
const reaches = new Map<number, number>();

function reachAt(df: number): number {
  const whole = Math.min(Math.floor(df), MOST_DF);
  if (!reaches.has(whole)) reaches.set(whole, intervalReach(whole));
  return reaches.get(whole) as number;
}

/** The 95% interval. A share's is made on the logit scale, so that it stays within 0 and 1; at either end it is Wilson's. */
export function intervalOf(
  { mean, variance, df }: Estimate,
  isShare: boolean,
  effectiveBase: number,
): [low: number, high: number] {
  if (Number.isNaN(variance)) return [NaN, NaN];
  const t = reachAt(df);
  const margin = t * Math.sqrt(variance);
  if (!isShare) return [mean - margin, mean + margin];
  const unseen = t ** 2 / (effectiveBase + t ** 2);
  if (mean <= 0) return [0, unseen];
  if (mean >= 1) return [1 - unseen, 1];
  const odds = mean / (1 - mean);
  const factor = Math.exp(margin / (mean * (1 - mean)));
  return [1 / (1 + factor / odds), 1 / (1 + 1 / (odds * factor))];
}

export interface Spread {
  median: number;
  standardDeviation: number;
}

/** Each column's median and standard deviation. Where exactly half of the weight lies below a value, the median is halfway to it. */
export function spreadsOf({ sums, columnsOf }: Placed, values: Float64Array, columns: readonly Estimate[]): Spread[] {
  const rows = range(values.length)
    .filter((row) => !Number.isNaN(values[row]))
    .sort((a, b) => values[a] - values[b]);
  const found = columns.map(() => ({ below: 0, lower: NaN, upper: NaN, squares: 0 }));
  for (const row of rows)
    for (const column of columnsOf[row]) {
      const own = found[column];
      const { mean, base } = columns[column];
      own.below += sums.weights[row] / base.weights;
      own.squares += sums.weights[row] * (values[row] - mean) ** 2;
      if (Number.isNaN(own.lower) && own.below > 0.5 - 1e-12) own.lower = values[row];
      if (Number.isNaN(own.upper) && own.below > 0.5 + 1e-12) own.upper = values[row];
    }
  return found.map(({ lower, upper, squares }, column) => {
    const { weights, cases } = columns[column].base;
    return { median: (lower + upper) / 2, standardDeviation: Math.sqrt(((squares / weights) * cases) / (cases - 1)) };
  });
}

import { wait, type Steps, type Variable } from "@chimap/plugin";
import { sourceWithoutNumbers } from "@chimap/plugin/scoring";
import { range, type DecimalMark, type Note, type Progress } from "@chimap/table";
import * as messages from "../messages/mca.js";
import type { McaDesign } from "./design.js";
import { indicatorVariance, momentsOfCounts, widthOf, type Moments } from "./moments.js";

/** How an active number was read and standardised. */
export interface NumberScale {
  mean: number;
  deviation: number;
  decimal: DecimalMark;
}

export interface Counted {
  moments: Moments;
  scales: NumberScale[];
  notes: Note[];
}

const namesOf = (variables: readonly Variable[]): string[] => variables.map(({ name }) => name);

/** Counts once: categories against categories, and sums of numbers against both. No row is read. */
export function* readMoments(design: McaDesign, progress: Progress): Steps<Counted> {
  progress("Counting");
  const categorical = yield* categoryMoments(design, progress);
  const hasNumbers = design.activeNumbers.length + design.numeric.length > 0;
  return hasNumbers ? yield* withNumbers(design, categorical) : { moments: categorical, scales: [], notes: [] };
}

function* categoryMoments({ source, active, supplementary, totals }: McaDesign, progress: Progress): Steps<Moments> {
  if (active.length) {
    const request = { rows: namesOf([...active, ...supplementary]), columns: namesOf(active), progress };
    const counts = yield* wait(source.count(request));
    return momentsOfCounts(counts.weights, counts.columnOffsets);
  }
  const shares = Float64Array.from(
    supplementary.flatMap(({ weights }) => [...weights]),
    (weight) => weight / totals.weight,
  );
  return {
    offsets: [0],
    covariances: new Float64Array(0),
    means: shares,
    variances: shares.map(indicatorVariance),
    shares,
  };
}

function* withNumbers(design: McaDesign, categorical: Moments): Steps<Counted> {
  const { source, totals, active, activeNumbers, supplementary, numeric } = design;
  const numbers = namesOf([...activeNumbers, ...numeric]);
  const by = namesOf(activeNumbers.length ? [...active, ...supplementary] : active);
  const sums = yield* wait(source.sumNumbers({ numbers, by }));
  const deviations = sums.map(({ squares }) => Math.sqrt(squares / totals.weight));
  const constant = activeNumbers.find((_, n) => deviations[n] === 0);
  if (constant) throw messages.constantNumber({ column: constant.name });
  if (activeNumbers.length && !source.multiplyNumbers) throw sourceWithoutNumbers();
  const multiplied = activeNumbers.length ? yield* wait(source.multiplyNumbers?.(numbers)) : undefined;

  const categoryCount = widthOf(categorical);
  const width = categoryCount + activeNumbers.length;
  /** A value for each category and for each number, in the order of the columns. */
  const arranged = <Value>(ofCategories: readonly Value[], ofNumbers: readonly Value[]): Value[] => [
    ...ofCategories.slice(0, categoryCount),
    ...ofNumbers.slice(0, activeNumbers.length),
    ...ofCategories.slice(categoryCount),
    ...ofNumbers.slice(activeNumbers.length),
  ];
  const withCategory = (n: number, j: number): number => sums[n].byCategory[j] / totals.weight / deviations[n];
  const withNumber = (n: number, m: number): number =>
    (multiplied?.products[n * numbers.length + m] ?? NaN) / totals.weight / deviations[n] / deviations[m];
  const rows = arranged<[againstCategories: ArrayLike<number>, againstNumbers: number[]]>(
    range(categorical.means.length).map((j) => [
      categorical.covariances.subarray(j * categoryCount, (j + 1) * categoryCount),
      activeNumbers.map((_, n) => withCategory(n, j)),
    ]),
    numbers.map((_, n) => [
      range(categoryCount).map((j) => withCategory(n, j)),
      activeNumbers.map((_, m) => withNumber(n, m)),
    ]),
  );
  const covariances = new Float64Array(rows.length * width);
  for (const [j, [againstCategories, againstNumbers]] of rows.entries()) {
    covariances.set(againstCategories, j * width);
    covariances.set(againstNumbers, j * width + categoryCount);
  }
  const widened = (values: Float64Array, forNumbers: number): Float64Array =>
    Float64Array.from(
      arranged(
        [...values],
        numbers.map(() => forNumbers),
      ),
    );
  return {
    moments: {
      offsets: [...categorical.offsets, ...activeNumbers.map((_, n) => categoryCount + n + 1)],
      covariances,
      means: widened(categorical.means, 0),
      variances: widened(categorical.variances, 1),
      shares: widened(categorical.shares, 1),
    },
    scales: multiplied
      ? activeNumbers.map((_, n) => ({
          mean: multiplied.means[n],
          deviation: deviations[n],
          decimal: multiplied.decimals[n],
        }))
      : [],
    notes: sums.flatMap(({ missingCases: cases }, n) =>
      cases ? [messages.numberMissing({ column: numbers[n], cases })] : [],
    ),
  };
}

import { addScaled, dot } from "@chimap/numeric";
import { wait, type Steps } from "@chimap/plugin";
import type { RowFacts } from "@chimap/source";
import { range, sum, type Note } from "@chimap/table";
import { allocateColumns, tally } from "@chimap/table/internal";
import type { McaDesign } from "../mca/design.js";
import type { PlacedRows } from "../mca/individuals.js";
import { weightOf, type McaModel } from "../mca/model.js";
import { indicatorVariance, widthOf, type Moments } from "../mca/moments.js";
import * as messages from "../messages/mca.js";

/** Rows that may belong in part to several categories of a variable. They are given a variable at a time, to save memory. */
export interface FuzzyRows {
  facts: RowFacts;
  /** Every row's membership in each category of one variable. The next call may overwrite them. */
  memberships(variable: number): Float64Array[];
}

export function placeFuzzy({ facts, memberships }: FuzzyRows, model: McaModel): PlacedRows {
  const rowCount = facts.rowNumbers.length;
  const coordinates = allocateColumns(model.eigenvalues.length, rowCount);
  const squaredDistances = new Float64Array(rowCount);
  const deviations = new Float64Array(rowCount);
  for (const [q, { categories }] of model.variables.entries()) {
    const weight = weightOf(model, q);
    for (const [i, column] of memberships(q).entries()) {
      const { share, mean = share, passive, standard } = categories[i];
      if (passive) continue;
      addSquares(squaredDistances, deviations, column, mean, weight / share);
      for (const [k, axis] of coordinates.entries()) addScaled(axis, deviations, weight * standard[k]);
    }
  }
  return { ...facts, coordinates, squaredDistances };
}

/** Adds a multiple of each value's squared distance from the mean to `sums`, and leaves the distances in `deviations`. */
function addSquares(
  sums: Float64Array,
  deviations: Float64Array,
  values: Float64Array,
  mean: number,
  factor: number,
): void {
  for (let row = 0; row < sums.length; row++) {
    deviations[row] = values[row] - mean;
    sums[row] += factor * deviations[row] * deviations[row];
  }
}

/** Adds the supplementary variables to the moments of the active ones. */
export function* withSupplementary(
  own: Moments,
  rows: FuzzyRows,
  design: McaDesign,
): Steps<{ moments: Moments; notes: Note[] }> {
  const { source, totals, active, supplementary, numeric } = design;
  if (!supplementary.length && !numeric.length) return { moments: own, notes: [] };
  const request = { variables: supplementary.map(({ name }) => name), numbers: numeric.map(({ name }) => name) };
  const { codes, numbers = [], weights } = yield* wait(source.rows(request));
  const masses = new Float64Array(totals.rows).map((_, row) => (weights?.[row] ?? 1) / totals.weight);
  const standardised = numbers.map((values) => standardise(values, masses));
  const shares = supplementary.flatMap((variable) => Array.from(variable.weights, (weight) => weight / totals.weight));

  const width = widthOf(own);
  const covariances = new Float64Array((width + shares.length + numbers.length) * width);
  covariances.set(own.covariances);
  for (const q of range(active.length))
    for (const [i, column] of rows.memberships(q).entries()) {
      const j = own.offsets[q] + i;
      const weighted = column.map((membership, row) => (membership - own.means[j]) * masses[row]);
      const sums = [
        ...supplementary.flatMap(({ labels }, s) => [...tally(codes[s], labels.length, weighted)]),
        ...standardised.map((values) => dot(values, weighted)),
      ];
      for (const [l, value] of sums.entries()) covariances[(width + l) * width + j] = value;
    }
  const extended = (first: Float64Array, ofCategories: number[], forNumbers: number): Float64Array =>
    Float64Array.from([...first, ...ofCategories, ...numbers.map(() => forNumbers)]);
  const lacking = numbers.map((values) =>
    sum(values.map((value, row) => (Number.isNaN(value) ? (rows.facts.counts?.[row] ?? 1) : 0))),
  );
  return {
    moments: {
      offsets: own.offsets,
      covariances,
      means: extended(own.means, shares, 0),
      variances: extended(own.variances, shares.map(indicatorVariance), 1),
      shares: extended(own.shares, shares, 1),
    },
    notes: lacking.flatMap((cases, n) => (cases ? [messages.numberMissing({ column: numeric[n].name, cases })] : [])),
  };
}

/** A missing value counts as the mean. A constant gives NaN, as it has no correlation. */
function standardise(values: Float64Array, masses: Float64Array): Float64Array {
  const first = values.find((value) => !Number.isNaN(value)) ?? 0;
  const known = masses.map((mass, row) => (Number.isNaN(values[row]) ? 0 : mass));
  const mean =
    first +
    dot(
      known,
      values.map((value) => value - first || 0),
    ) /
      sum(known);
  const centred = values.map((value) => value - mean || 0);
  const deviation = Math.sqrt(
    dot(
      masses,
      centred.map((value) => value * value),
    ),
  );
  return centred.map((value) => value / deviation);
}

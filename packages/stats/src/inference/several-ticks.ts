import { UNANSWERED, UNTICKED, type Side } from "@chimap/plugin/internal";
import { covarianceOf } from "@chimap/source";
import { range, sum } from "@chimap/table";
import { contingency, type Contingency } from "./contingency.js";
import { cellsOfGroups, testWithEffects, type Sample, type ScoreTest } from "./grouped-tests.js";

/** One box against the other side, or against one of its boxes. A box's classes are "not ticked" and "ticked". */
export interface ItemTable {
  /** The parts of the two sides. */
  parts: [row: number, column: number];
  table: Contingency;
  /** Each group's row and column among the cells that `table` was made from, or -1. */
  classes: [rows: Int32Array, columns: Int32Array];
}

/** The sums must be grouped by the variables of the rows, and then of the columns. */
export function itemTables(sample: Sample, sides: readonly [Side, Side]): ItemTable[] {
  const [down, across] = sides.map(({ parts, multiple }, s) =>
    parts.map(({ places }, part) => {
      const classOf = (place: number): number =>
        multiple && place !== UNANSWERED ? Number(place !== UNTICKED) : place;
      return Int32Array.from(sample.sums.keys[s ? sides[0].parts.length + part : part], (code) =>
        classOf(places[code]),
      );
    }),
  );
  const [height, width] = sides.map(({ multiple, labels }) => (multiple ? 2 : labels.length));
  return down.flatMap((rows, a) =>
    across.map((columns, b): ItemTable => {
      const cellOf = (group: number): number =>
        rows[group] < 0 || columns[group] < 0 ? -1 : rows[group] * width + columns[group];
      return {
        parts: [a, b],
        table: contingency(cellsOfGroups(sample, height, width, cellOf)),
        classes: [rows, columns],
      };
    }),
  );
}

/** About ten seconds. */
const MOST_PRODUCTS = 1e10;
const MOST_CONTRASTS = 2000;

/**
 * Tests that no box is related to the other side ("multiple marginal independence"), by the sum of the tables'
 * chi-squares. One person's ticks go together, so the sum gets the second-order Rao-Scott correction (Bilder, Loughin and
 * Nettleton 2000), from the covariance of all the residuals. Nothing, where that would be too large.
 */
export function severalTicksTest({ design, sums }: Sample, items: readonly ItemTable[]): ScoreTest | undefined {
  const contrasts = items.flatMap((item) => contrastsOf(item, sums.weights));
  const size = contrasts.length;
  if (size > MOST_CONTRASTS || (size * size * sums.weights.length) / 2 > MOST_PRODUCTS) return undefined;
  const { matrix, df } = covarianceOf(design, sums, size, (group, add) => {
    for (let k = 0; k < size; k++) add(k, contrasts[k](group));
  });
  const effects = range(size).map((k) => matrix.subarray(k * size, (k + 1) * size));
  const tables = items.map(({ table }) => table);
  return testWithEffects(
    sum(tables.map(({ chiSquare }) => chiSquare)),
    sum(tables.map((table) => table.df)),
    effects,
    df,
  );
}

/** The derivatives, by a group's weight, of standardised residuals whose squares sum to the table's chi-square. */
function contrastsOf(
  { table, classes: [down, across] }: ItemTable,
  weights: Float64Array,
): ((group: number) => number)[] {
  const { observed, rows, columns, rowPlaces, columnPlaces, n } = table;
  const isIn = (group: number): boolean => down[group] >= 0 && across[group] >= 0;
  const scale = Math.sqrt(n) / sum(weights.filter((_, group) => isIn(group)));
  // Of two classes, one says it all.
  const standardised = (totals: number[]): { at: number; share: number; factor: number }[] =>
    totals.length === 2
      ? [{ at: 1, share: totals[1] / n, factor: n / Math.sqrt(totals[0] * totals[1]) }]
      : totals.map((total, at) => ({ at, share: total / n, factor: Math.sqrt(n / total) }));
  return standardised(rows).flatMap((row) =>
    standardised(columns).map((column) => {
      const excess = observed[row.at * columns.length + column.at] / n - row.share * column.share;
      const factor = scale * row.factor * column.factor;
      return (group: number) => {
        if (!isIn(group)) return 0;
        const inRow = Number(down[group] === rowPlaces[row.at]);
        const inColumn = Number(across[group] === columnPlaces[column.at]);
        return factor * ((inRow - row.share) * (inColumn - column.share) - excess);
      };
    }),
  );
}

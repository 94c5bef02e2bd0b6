import { logFTail, normalScore } from "../distributions/tails.js";
import { collapser, tableCollapser } from "./collapse.js";
import { contingency, isSparse, type Contingency } from "./contingency.js";
import { oddsRatioEffect } from "./rao-scott.js";

/** A cell rests on too few people to speak of when both its observed and its expected count are under this. */
const FEW_CASES = 5;

/**
 * Haberman's adjusted residuals, row-major: standard normal under independence. The square of each is the chi-square of
 * its cell against the rest, so under sampling weights it is divided by the design effect of that 2 x 2 table.
 */
export function adjustedResiduals(table: Contingency): number[] {
  const { observed, rows, columns, n } = table;
  const designEffect =
    table.squares && (table.design?.covariance ? clusteredEffects : weightEffects)(table, table.squares);
  const residuals = new Array<number>(observed.length);
  for (let i = 0, cell = 0; i < rows.length; i++)
    for (let j = 0; j < columns.length; j++, cell++) {
      const expected = (rows[i] * columns[j]) / n;
      const variance = (expected * (n - rows[i]) * (n - columns[j])) / (n * n);
      residuals[cell] = (observed[cell] - expected) / Math.sqrt(variance * (designEffect?.(i, j) ?? 1));
    }
  const df = table.design?.covariance?.df;
  // With few clusters the ratio is Student's t, whose tail gives the normal score.
  return df ? residuals.map((t) => Math.sign(t) * normalScore(logFTail(t * t, 1, df))) : residuals;
}

function clusteredEffects(table: Contingency, squares: number[]): (i: number, j: number) => number {
  const { observed, columns, design, n, effectiveSize } = table;
  const cellsAt = tableCollapser({
    width: columns.length,
    values: observed,
    sampling: { cases: observed, squares, design },
  });
  return (i, j) => {
    const own = contingency(cellsAt(i, j));
    const effect = own.design?.effects?.mean ?? 0;
    return effect && !isSparse(own) ? effect : Math.max(effect, n / effectiveSize);
  };
}

function weightEffects(table: Contingency, squares: number[]): (i: number, j: number) => number {
  const { observed, rows, columns, n, effectiveSize } = table;
  const [weightsAt, squaresAt] = [observed, squares].map((values) => collapser(values, columns.length));
  const kish = n / effectiveSize;
  return (i, j) => {
    const own = oddsRatioEffect(weightsAt(i, j), squaresAt(i, j), n);
    const leastExpected = (Math.min(rows[i], n - rows[i]) * Math.min(columns[j], n - columns[j])) / n / kish;
    // A few light cases would make their own cell's design effect tiny, and its residual huge.
    return leastExpected < FEW_CASES ? Math.max(own, kish) : own;
  };
}

/** Whether a cell's observed and expected counts, at the effective size, are both under `FEW_CASES`. */
export function isThin({ observed, rows, columns, n, effectiveSize }: Contingency, i: number, j: number): boolean {
  const larger = Math.max(observed[i * columns.length + j], (rows[i] * columns[j]) / n);
  return larger * effectiveSize < FEW_CASES * n * (1 - 1e-12);
}

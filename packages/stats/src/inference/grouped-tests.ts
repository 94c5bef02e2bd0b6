// What the tests that work on grouped sums have in common.
import { factorise, independentColumns, solve } from "@chimap/numeric";
import { covarianceOf, type Covariance, type Design, type GroupedSums } from "@chimap/source";
import { MOST_DESIGN_CELLS } from "@chimap/source/internal";
import { sum } from "@chimap/table";
import { chiSquareTail } from "../distributions/tails.js";
import type { Cells } from "./contingency.js";
import { correctedTest } from "./rao-scott.js";

/** A sample, as sums by its design's units and by the variables in hand. */
export interface Sample {
  design: Design;
  sums: GroupedSums;
}

/** The table in which each group has the cell that `cellOf` gives; with one under 0, it has none. */
export function cellsOfGroups(
  { design, sums }: Sample,
  height: number,
  width: number,
  cellOf: (group: number) => number,
): Cells {
  const size = height * width;
  const [values, cases, squares] = [0, 1, 2].map(() => new Float64Array(size));
  const cells = Int32Array.from(sums.weights, (_, group) => cellOf(group));
  for (const [group, cell] of cells.entries()) {
    if (cell < 0) continue;
    values[cell] += sums.weights[group];
    cases[cell] += sums.cases[group];
    squares[cell] += sums.squares[group];
  }
  if (!design.weighted) return { width, values };
  if (!design.complex) return { width, values, sampling: { cases, squares } };
  const covariance =
    size > MOST_DESIGN_CELLS
      ? undefined
      : covarianceOf(design, sums, size, (group, add) => cells[group] >= 0 && add(cells[group], 1));
  return { width, values, sampling: { cases, squares, design: { covariance } } };
}

export interface ScoreTest {
  /** The chi-square, as if the cases were a simple random sample. */
  chiSquare: number;
  df: number;
  /** The same, or under weights or a design, the corrected F. */
  statistic: number;
  pValue: number | null;
  numeratorDf?: number;
  denominatorDf?: number;
  designEffect?: number;
}

/**
 * Tests that some deviations have a mean of zero. `simple` is their covariance in a simple random sample. Where they have
 * another, the `actual` one, the chi-square gets the second-order correction of Rao and Scott.
 */
export function scoreTest(deviations: Float64Array, simple: Float64Array, actual?: Covariance): ScoreTest {
  const size = deviations.length;
  const factor = factorise(simple, size);
  const df = independentColumns(factor).length;
  const chiSquare = sum(solve(factor, deviations).map((value, k) => value * deviations[k]));
  if (!df) return { chiSquare, df, statistic: 0, pValue: null };
  if (!actual) return { chiSquare, df, statistic: chiSquare, pValue: chiSquareTail(chiSquare, df) };
  const effects = Array.from(deviations, (_, k) => solve(factor, actual.matrix.subarray(k * size, (k + 1) * size)));
  return testWithEffects(chiSquare, df, effects, actual.df);
}

/** `effects` is a square matrix whose eigenvalues are the design effects. */
export function testWithEffects(
  chiSquare: number,
  df: number,
  effects: readonly Float64Array[],
  designDf: number,
): ScoreTest {
  const trace = sum(effects.map((row, k) => row[k]));
  const traceOfSquare = sum(effects.map((row, k) => sum(row.map((value, l) => value * effects[l][k]))));
  const { f, pValue, numeratorDf, denominatorDf, designEffect } = correctedTest(
    chiSquare,
    df,
    { mean: trace / df, df: trace ** 2 / traceOfSquare },
    designDf,
  );
  return { chiSquare, df, statistic: f, pValue: pValue >= 0 ? pValue : null, numeratorDf, denominatorDf, designEffect };
}

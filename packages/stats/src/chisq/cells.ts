import type { Label } from "@chimap/table";
import type { Contingency } from "../inference/contingency.js";
import { adjustedResiduals, isThin } from "../inference/residuals.js";

export type CellRecord = {
  row: Label;
  column: Label;
  /** Under sampling weights, the weighted share times the number of cases. */
  observed: number;
  /** Under sampling weights, how many people the cell has. */
  cases?: number;
  expected: number;
  /** Pearson's. Their squares sum to the chi-square. */
  residual: number;
  adjustedResidual: number;
  rowProfile: number;
  columnProfile: number;
  doubleClosure: number;
};

/** A table with the labels of its rows and columns. */
export interface Labelled {
  table: Contingency;
  rowLabels: readonly Label[];
  columnLabels: readonly Label[];
}

const MOST_DRIVERS = 6;

/** An adjusted residual beyond this stands out. */
const NOTABLE = 2;

export function allCells(labelled: Labelled): CellRecord[] {
  return adjustedResiduals(labelled.table).map((residual, cell) => cellRecord(labelled, cell, residual));
}

/** The cells that depart most from independence, among those that rest on enough cases. */
export function drivingCells(labelled: Labelled): CellRecord[] {
  const { table } = labelled;
  const width = table.columns.length;
  const residuals = adjustedResiduals(table);
  const notable: number[] = [];
  residuals.forEach((residual, cell) => {
    if (Math.abs(residual) >= NOTABLE && !isThin(table, Math.floor(cell / width), cell % width)) notable.push(cell);
  });
  // With two columns, the first only mirrors the second.
  const mirrored = (cell: number): boolean => width === 2 && cell % 2 === 0 && !isThin(table, cell / 2, 1);
  return notable
    .filter((cell) => !mirrored(cell))
    .sort((a, b) => Math.abs(residuals[b]) - Math.abs(residuals[a]))
    .slice(0, MOST_DRIVERS)
    .map((cell) => cellRecord(labelled, cell, residuals[cell]));
}

/** The same choice, among cells that are already known to rest on enough cases. */
export function strongestCells(cells: readonly CellRecord[]): CellRecord[] {
  const size = ({ adjustedResidual }: CellRecord): number => Math.abs(adjustedResidual);
  return cells
    .filter((cell) => size(cell) >= NOTABLE)
    .sort((a, b) => size(b) - size(a))
    .slice(0, MOST_DRIVERS);
}

function cellRecord({ table, rowLabels, columnLabels }: Labelled, cell: number, adjustedResidual: number): CellRecord {
  const { rows, columns, cases, n } = table;
  const i = Math.floor(cell / columns.length);
  const j = cell % columns.length;
  const observed = table.observed[cell];
  const expected = (rows[i] * columns[j]) / n;
  return {
    row: rowLabels[i],
    column: columnLabels[j],
    observed,
    ...(cases && { cases: cases[cell] }),
    expected,
    residual: (observed - expected) / Math.sqrt(expected),
    adjustedResidual,
    rowProfile: observed / rows[i],
    columnProfile: observed / columns[j],
    doubleClosure: observed / expected - 1,
  };
}

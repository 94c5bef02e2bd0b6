import { offsetsOf } from "../arrays.js";
import * as messages from "../messages.js";
import type { ColumnLabels } from "../table.js";
import { formatCount, listOf, quote } from "../words.js";

/** Sums over the rows that fall in each cell. Without sampling weights, all three are the number of cases. */
export interface CellSums {
  /** Sums of weights. */
  weights: Float64Array;
  /** Numbers of cases: rows, or the sum of their counts. */
  cases: Float64Array;
  /** Sums of squared weights. */
  squares: Float64Array;
}

/** A block of the Burt table: the categories of some variables against those of others, row-major. */
export interface Counts extends CellSums {
  /** Where each variable's categories start among the rows, followed by the number of rows. */
  rowOffsets: number[];
  columnOffsets: number[];
}

/** 400 MB of doubles. */
export const MAX_CELLS = 50_000_000;

/** The layout of a block of counts. It refuses one that is too large, before anything is allocated. */
export function countLayout(
  rows: readonly ColumnLabels[],
  columns: readonly ColumnLabels[],
): Pick<Counts, "rowOffsets" | "columnOffsets"> {
  const [rowOffsets, columnOffsets] = [rows, columns].map((side) => offsetsOf(side.map(({ labels }) => labels.length)));
  const height = rowOffsets[rows.length];
  const width = columnOffsets[columns.length];
  if (height * width > MAX_CELLS)
    throw messages.tooManyCells(
      { height, width, limit: MAX_CELLS },
      largestColumns([...new Set([...rows, ...columns])]),
    );
  return { rowOffsets, columnOffsets };
}

/** The columns with the most categories, for a message about a limit. */
export function largestColumns(columns: readonly ColumnLabels[]): string {
  const sorted = columns.toSorted((a, b) => b.labels.length - a.labels.length);
  const large = sorted.filter(({ labels }) => labels.length >= sorted[0].labels.length / 10);
  return listOf(large.map(({ name, labels }) => `${quote(name)} (${formatCount(labels.length)} categories)`));
}

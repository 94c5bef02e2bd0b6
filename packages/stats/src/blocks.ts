import type { ColumnLabels, Counts } from "@chimap/table";
import type { Cells } from "./inference/contingency.js";

/** The positions of a variable's categories, without that of missing answers unless it is to be kept. */
export function categoriesOf({ labels }: ColumnLabels, keepMissing = false): number[] {
  return [...labels.keys()].filter((i) => keepMissing || labels[i] !== null);
}

/** One variable's chosen categories within a side of a block of counts. */
export interface Span {
  /** The variable's position on its side. */
  index: number;
  categories: readonly number[];
}

/** The table of two variables, cut from a block of counts. */
export function cellsOf(counts: Counts, weighted: boolean, rows: Span, columns: Span): Cells {
  return {
    width: columns.categories.length,
    values: cut(counts.weights, counts, rows, columns),
    sampling: weighted
      ? { cases: cut(counts.cases, counts, rows, columns), squares: cut(counts.squares, counts, rows, columns) }
      : undefined,
  };
}

function cut(sums: Float64Array, { rowOffsets, columnOffsets }: Counts, rows: Span, columns: Span): number[] {
  const width = columnOffsets[columnOffsets.length - 1];
  const corner = rowOffsets[rows.index] * width + columnOffsets[columns.index];
  const across = columns.categories;
  const values = new Array<number>(rows.categories.length * across.length);
  for (let i = 0, cell = 0; i < rows.categories.length; i++)
    for (let j = 0, row = corner + rows.categories[i] * width; j < across.length; j++)
      values[cell++] = sums[row + across[j]];
  return values;
}

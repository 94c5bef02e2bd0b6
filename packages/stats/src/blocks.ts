import type { TableDesign } from "@chimap/source";
import { cutDesign } from "@chimap/source/internal";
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

/** The table of two variables, cut from a block of counts. The `design` is that of all their categories. */
export function cellsOf(counts: Counts, weighted: boolean, rows: Span, columns: Span, design?: TableDesign): Cells {
  const width = columns.categories.length;
  const values = cut(counts.weights, counts, rows, columns);
  if (!weighted) return { width, values };
  const cases = cut(counts.cases, counts, rows, columns);
  const squares = cut(counts.squares, counts, rows, columns);
  const wholeWidth = counts.columnOffsets[columns.index + 1] - counts.columnOffsets[columns.index];
  return {
    width,
    values,
    sampling: { cases, squares, design: design && cutDesign(design, wholeWidth, rows.categories, columns.categories) },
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

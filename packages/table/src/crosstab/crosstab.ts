import { range } from "../arrays.js";
import type { Note } from "../message.js";
import * as messages from "../messages.js";
import type { Label } from "../table.js";

/** A two-way table of amounts. */
export interface Crosstab {
  /** What the rows and the columns are, where that is known. */
  rowName?: string;
  columnName?: string;
  rowLabels: Label[];
  columnLabels: Label[];
  /** Row-major. */
  values: Float64Array;
  /** The cells are percentages, so the number of cases is unknown and no test can be made. */
  percent?: boolean;
}

/**
 * The totals of the rows and of the columns.
 * @example
 * ```js
 * import { margins } from "@chimap/table";
 * const table = { rowLabels: ["a", "b"], columnLabels: ["x", "y"], values: Float64Array.of(1, 2, 3, 4) };
 * console.log(margins(table).rows); // 3, 7
 * ```
 */
export function margins({ rowLabels, columnLabels, values }: Crosstab): { rows: Float64Array; columns: Float64Array } {
  const [rows, columns] = [new Float64Array(rowLabels.length), new Float64Array(columnLabels.length)];
  for (let i = 0, cell = 0; i < rows.length; i++)
    for (let j = 0; j < columns.length; j++, cell++) {
      rows[i] += values[cell];
      columns[j] += values[cell];
    }
  return { rows, columns };
}

/**
 * The cells at the given rows and columns.
 * @example
 * ```js
 * import { subtable } from "@chimap/table";
 * const table = { rowLabels: ["a", "b"], columnLabels: ["x", "y"], values: Float64Array.of(1, 2, 3, 4) };
 * console.log(subtable(table, [1], [0, 1]).values); // 3, 4
 * ```
 */
export function subtable(table: Crosstab, rows: readonly number[], columns: readonly number[]): Crosstab {
  const width = table.columnLabels.length;
  const isWhole = (places: readonly number[], size: number): boolean =>
    places.length === size && places.every((place, k) => place === k);
  if (isWhole(rows, table.rowLabels.length) && isWhole(columns, width)) return table;
  const values = new Float64Array(rows.length * columns.length);
  for (let i = 0, cell = 0; i < rows.length; i++)
    for (let j = 0; j < columns.length; j++) values[cell++] = table.values[rows[i] * width + columns[j]];
  return {
    ...table,
    rowLabels: rows.map((i) => table.rowLabels[i]),
    columnLabels: columns.map((j) => table.columnLabels[j]),
    values,
  };
}

/**
 * The table with its rows as columns.
 * @example
 * ```js
 * import { transpose } from "@chimap/table";
 * const table = { rowLabels: ["a", "b"], columnLabels: ["x", "y"], values: Float64Array.of(1, 2, 3, 4) };
 * console.log(transpose(table).values); // 1, 3, 2, 4
 * ```
 */
export function transpose(table: Crosstab): Crosstab {
  const [height, width] = [table.rowLabels.length, table.columnLabels.length];
  const values = new Float64Array(table.values.length);
  for (let i = 0; i < height; i++) for (let j = 0; j < width; j++) values[j * height + i] = table.values[i * width + j];
  return {
    ...table,
    rowName: table.columnName,
    columnName: table.rowName,
    rowLabels: table.columnLabels,
    columnLabels: table.rowLabels,
    values,
  };
}

/**
 * The table without its rows and columns of zeros, and a note that names them.
 * @example
 * ```js
 * import { withoutEmptyMargins } from "@chimap/table";
 * const table = { rowLabels: ["a", "b"], columnLabels: ["x", "y"], values: Float64Array.of(1, 2, 0, 0) };
 * console.log(withoutEmptyMargins(table).crosstab.rowLabels); // ["a"]
 * ```
 */
export function withoutEmptyMargins(table: Crosstab): { crosstab: Crosstab; notes: Note[] } {
  const sums = margins(table);
  const notes = [
    ...emptyMarginNote(
      "row",
      table.rowLabels.filter((_, i) => sums.rows[i] === 0),
    ),
    ...emptyMarginNote(
      "column",
      table.columnLabels.filter((_, j) => sums.columns[j] === 0),
    ),
  ];
  const filled = (totals: Float64Array): number[] => range(totals.length).filter((i) => totals[i] > 0);
  return { crosstab: notes.length ? subtable(table, filled(sums.rows), filled(sums.columns)) : table, notes };
}

export function emptyMarginNote(side: "row" | "column", labels: readonly Label[]): Note[] {
  return labels.length ? [messages.emptyMargin({ side, labels })] : [];
}

import { range } from "../arrays.js";
import * as messages from "../messages.js";
import type { Table } from "../table.js";
import { toTable, type Data } from "../to-table.js";

type Matrix = readonly ArrayLike<number>[];

/**
 * A crosstab as a program holds it: rows of numbers, with or without labels; a `Matrix` of ml-matrix; an object of rows, each an object of
 * counts; or any records whose first field labels the row.
 */
export type CountsData =
  | Matrix
  | { to2DArray(): Matrix }
  | { counts: Matrix; rowLabels?: readonly string[]; columnLabels?: readonly string[] }
  | Readonly<Record<string, Readonly<Record<string, number>>>>
  | Data;

const isList = (value: unknown): value is ArrayLike<unknown> => Array.isArray(value) || ArrayBuffer.isView(value);

/**
 * Any form of crosstab as a table that has the row labels first. Records pass through unchanged.
 * @example
 * ```js
 * import { countsToTable } from "@chimap/table";
 * console.log(countsToTable({ tea: { small: 3, large: 1 }, coffee: { small: 2, large: 5 } }).rowCount); // 2
 * ```
 */
export function countsToTable(data: CountsData): Table {
  if (Array.isArray(data) && isList(data[0])) return fromMatrix(data);
  if (typeof data !== "object" || data === null || Array.isArray(data)) return toTable(data as Data);
  if ("to2DArray" in data && typeof data.to2DArray === "function") return countsToTable(data.to2DArray());
  const { counts, rowLabels, columnLabels } = data as {
    counts?: unknown;
    rowLabels?: string[];
    columnLabels?: string[];
  };
  if (Array.isArray(counts) && isList(counts[0])) return fromMatrix(counts, rowLabels, columnLabels);

  const rows: unknown[] = Object.values(data);
  if (!rows.length || !rows.every((row) => typeof row === "object" && row !== null && !isList(row)))
    return toTable(data as Data);
  const cells = toTable(rows as object[]);
  return { ...cells, columns: [...toTable({ "": Object.keys(data) }).columns, ...cells.columns] };
}

function fromMatrix(rows: Matrix, rowLabels?: readonly string[], columnLabels?: readonly string[]): Table {
  const numbered = (length: number): string[] => range(length).map((i) => String(i + 1));
  const names = columnLabels ?? numbered(rows[0].length);
  const ragged = rows.findIndex((row) => row?.length !== names.length);
  if (ragged >= 0)
    throw messages.raggedCounts({ row: ragged + 1, counts: rows[ragged]?.length ?? 0, columns: names.length });
  if (rowLabels && rowLabels.length !== rows.length)
    throw messages.rowLabelsDoNotFit({ labels: rowLabels.length, rows: rows.length });
  // As text, so that NaN is refused as no number, not taken for an empty cell.
  const cells = names.map((name, j) => ({
    ...toTable({ values: rows.map((row) => String(row[j] ?? "")) }).columns[0],
    name,
  }));
  return {
    rowCount: rows.length,
    columns: [...toTable({ "": rowLabels ?? numbered(rows.length) }).columns, ...cells],
    decimal: ".",
  };
}

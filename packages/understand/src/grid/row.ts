import { quote } from "@chimap/table";
import { groupBy, isFilled } from "@chimap/table/internal";

/** A row of a text file or a sheet that is not empty. */
export interface Row {
  cells: string[];
  /** Counted from 1. */
  line: number;
  /** An empty row stands above it. */
  afterGap: boolean;
  /** How many of the empty rows above it have separators. They may be people who answered nothing. */
  emptyAbove: number;
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(isFilled).map((cell) => cell.trim());
}

/**
 * Whether two rows are the same, apart from outer spaces and empty cells at the end.
 * @example
 * ```js
 * import { sameCells } from "@chimap/understand";
 * console.log(sameCells(["tea ", "4", ""], ["tea", "4"])); // true
 * ```
 */
export function sameCells(a: readonly string[], b: readonly string[]): boolean {
  const [longer, shorter] = a.length > b.length ? [a, b] : [b, a];
  return longer.every((cell, j) => cell.trim() === (shorter[j] ?? "").trim());
}

/** A sentence that was cut at its commas: a space follows each. */
export function isCutSentence({ cells }: Row): boolean {
  const rest = cells.filter(isFilled).slice(1);
  return rest.length > 0 && rest.every((cell) => cell.startsWith(" "));
}

/**
 * A row as it stands in a message.
 * @example
 * ```js
 * import { showRow } from "@chimap/understand";
 * console.log(showRow({ cells: ["tea", "", "4"], line: 2 })); // "tea, 4"
 * ```
 */
export function showRow(row: Row): string {
  return quote(filledCells(row).slice(0, 20).join(", "));
}

/**
 * The value that comes most often. Ties go to the largest.
 * @example
 * ```js
 * import { commonest } from "@chimap/understand";
 * console.log(commonest([3, 3, 5])); // 3
 * ```
 */
export function commonest(values: readonly number[]): number | undefined {
  const groups = [...groupBy(values, (value) => value)];
  return groups.sort(([a, m], [b, n]) => n.length - m.length || b - a)[0]?.[0];
}

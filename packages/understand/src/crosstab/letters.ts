import { range, type Column } from "@chimap/table";
import { isFilled } from "@chimap/table/internal";

/** "B", "AC", "bD" or "A, C": the columns from which this one differs. */
const LETTERS = /^[a-z](?:[ ,]*[a-z]){0,11}$/i;

/** A banner table prints its significance letters in unlabelled rows, under the figures that they mark. */
export function letterRows(heads: readonly Column[], columns: readonly Column[]): Set<number> {
  const textsIn = (some: readonly Column[], row: number): string[] =>
    some.map(({ labels, codes }) => labels[codes[row]]).filter(isFilled);
  const holdsLetters = (row: number): boolean => {
    const texts = textsIn(heads, row).length ? [] : textsIn(columns, row);
    return texts.length > 0 && texts.every((text) => LETTERS.test(text.trim()));
  };
  return new Set(range(heads[0].codes.length).filter((row) => row > 0 && holdsLetters(row)));
}

/** The column with nothing in these rows. The others keep their places, and so their line numbers. */
export function emptiedAt(column: Column, rows: ReadonlySet<number>): Column {
  if (!rows.size) return column;
  const cells = Array.from(column.codes, (code, row) => (rows.has(row) ? null : column.labels[code]));
  return { ...column, labels: cells, codes: Uint32Array.from(cells.keys()) };
}

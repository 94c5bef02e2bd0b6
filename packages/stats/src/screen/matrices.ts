import { columnTable, labelText, type ColumnLabels, type ColumnTable, type Label } from "@chimap/table";
import { cornerName, distinct } from "../tables/labels.js";
import type { PairRecord } from "./pair.js";

export const MATRIX_FIELDS = {
  pValueMatrix: "pValue",
  pAdjustedMatrix: "pAdjusted",
  phiMatrix: "phi",
  cramersVMatrix: "cramersV",
} as const;

export type MatrixName = keyof typeof MATRIX_FIELDS;

type End = [variable: string, label: Label];

/**
 * One field of the pairs, laid out variable by variable. A phi's sign means nothing without its categories, so that
 * matrix is labelled `variable=label`, and has only the variables that are in some 2 x 2 table.
 */
export function pairMatrix(
  pairs: readonly PairRecord[],
  rows: readonly ColumnLabels[],
  columns: readonly ColumnLabels[],
  field: (typeof MATRIX_FIELDS)[MatrixName],
): ColumnTable {
  const labelled = field === "phi";
  const entries = pairs
    .filter((pair) => pair[field] !== null)
    .map((pair) => ({
      a: keyOf([pair.a, labelled ? pair.aLabel : null]),
      b: keyOf([pair.b, labelled ? pair.bLabel : null]),
      value: pair[field] as number,
    }));
  const used = new Set(entries.flatMap(({ a, b }) => [a, b]));
  const [down, across] = [rows, columns].map((variables) => {
    const ends = variables.flatMap(({ name, labels }): End[] =>
      labelled ? labels.map((label): End => [name, label]).filter((end) => used.has(keyOf(end))) : [[name, null]],
    );
    return {
      names: distinct(ends.map(([name, label]) => (labelled ? `${name}=${labelText(label)}` : name))),
      places: new Map(ends.map((end, place) => [keyOf(end), place])),
    };
  });

  const cells = across.names.map(() => new Float64Array(down.names.length).fill(NaN));
  const put = (row: string, column: string, value: number): void => {
    const i = down.places.get(row);
    const j = across.places.get(column);
    if (i !== undefined && j !== undefined) cells[j][i] = value;
  };
  for (const { a, b, value } of entries) {
    put(a, b, value);
    put(b, a, value);
  }
  return columnTable([
    [cornerName("variable", across.names), down.names],
    ...across.names.map((name, j) => [name, cells[j]] as const),
  ]);
}

function keyOf(end: End): string {
  return JSON.stringify(end);
}

import {
  cellAt,
  columnTable,
  fieldsOf,
  rowCountOf,
  type Cell,
  type Column,
  type ColumnTable,
  type Result,
  type Table,
} from "@chimap/table";
import { columnsAsRead } from "@chimap/table/internal";
import * as messages from "../messages.js";

/** The table that has a row for each input row, found by its `row` field. */
export const ROW_TABLE = "individuals";

/** The input's rows with the result's per-row fields added. A row that the analysis left out gets empty cells. */
export function appendScores(input: Table, result: Result): ColumnTable {
  const scores = result.tables[ROW_TABLE];
  if (!scores || !fieldsOf(scores).includes("row")) throw messages.nothingToAppend();
  const positions = new Int32Array(input.rowCount).fill(-1);
  for (let i = 0; i < rowCountOf(scores); i++) positions[Number(cellAt(scores, i, "row")) - 1] = i;

  const taken = new Set(columnsAsRead(input).map(({ name }) => name));
  const added = fieldsOf(scores)
    .filter((field) => field !== "row" && field !== "id")
    .map((field) => {
      let name = field;
      for (let copy = 2; taken.has(name); copy++) name = `${field}_${copy}`;
      taken.add(name);
      return [name, Array.from(positions, (i) => (i < 0 ? null : cellAt(scores, i, field)))] as const;
    });
  const own = columnsAsRead(input).map((column) => [column.name, cellsOf(column)] as const);
  return { ...columnTable([...own, ...added]), input };
}

/** A cell becomes a number only when that keeps its spelling, so that 007 and long ids come through unchanged. */
function cellsOf({ labels, codes }: Column): Cell[] {
  const isNumber = (label: string | null): boolean =>
    label !== null && /^-?\d/.test(label) && !/\d{16}/.test(label.split(".")[0]) && String(Number(label)) === label;
  const cells = labels.map((label) => (isNumber(label) ? Number(label) : label));
  return Array.from(codes, (code) => cells[code]);
}

import type { InputError } from "@chimap/table";
import * as messages from "./messages/file.js";

export const MAX_CELL_LENGTH = 1_000_000;
export const MAX_ROW_LENGTH = 20_000_000;
const MAX_COLUMNS = 100_000;
/** For gzip, which is unpacked as a stream. */
export const MAX_UNPACKED_BYTES = 20e9;
/** For the formats that are held in memory whole, before and after unpacking. */
export const MAX_HELD_BYTES = 2e9;
/** Unpacked. The cells of every sheet are held as texts, until one sheet is chosen. */
export const MAX_WORKBOOK_BYTES = 0.5e9;
/** For the formats in which a few bytes can stand for many cells. */
const MAX_CELLS = 1e9;
export const MAX_SHEET_CELLS = 100e6;

export function checkColumnCount(count: number): void {
  if (count > MAX_COLUMNS) throw messages.tooManyColumns({ limit: MAX_COLUMNS });
}

export function cellTooLong(place: { line: number } | { row: number }): InputError {
  return messages.cellTooLong({ ...place, limit: MAX_CELL_LENGTH });
}

export function checkCellCount(count: number, limit = MAX_CELLS): void {
  if (count > limit) throw messages.tooManyCells({ limit });
}

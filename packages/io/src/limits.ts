import { formatCount, InputError } from "@chimap/table";

export const MAX_CELL_LENGTH = 1_000_000;
export const MAX_ROW_LENGTH = 20_000_000;
export const MAX_COLUMNS = 100_000;
/** For gzip, which is unpacked as a stream. */
export const MAX_UNPACKED_BYTES = 20e9;
/** For the formats that are held in memory whole, before and after unpacking. */
export const MAX_HELD_BYTES = 2e9;
/** Unpacked. The cells of every sheet are held as texts, until one sheet is chosen. */
export const MAX_WORKBOOK_BYTES = 0.5e9;
/** For the formats in which a few bytes can stand for many cells. */
export const MAX_CELLS = 1e9;
export const MAX_SHEET_CELLS = 100e6;

export function checkColumnCount(count: number): void {
  if (count > MAX_COLUMNS)
    throw new InputError(
      "too-many-columns",
      `The file has over ${formatCount(MAX_COLUMNS)} columns, which is the limit. Keep only those that you need.`,
    );
}

export function cellTooLong(place: string): InputError {
  return new InputError(
    "cell-too-long",
    `A cell in ${place} has over ${formatCount(MAX_CELL_LENGTH)} characters, which is the limit. Shorten it, or remove its column.`,
  );
}

export function tooLarge(what: string, limit: number, advice: string): InputError {
  return new InputError("too-large", `${what} over ${formatCount(limit / 1e9)} GB, which is the limit. ${advice}`);
}

export function checkCellCount(count: number, limit = MAX_CELLS): void {
  if (count > limit)
    throw new InputError(
      "too-many-cells",
      `The table spans over ${formatCount(limit)} cells, which is the limit. Keep only the rows and columns that you need.`,
    );
}

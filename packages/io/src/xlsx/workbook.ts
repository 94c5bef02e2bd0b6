import { range, type Table } from "@chimap/table";
import { unlessDamaged } from "../bytes.js";
import { createGrid } from "../grid/grid.js";
import { cellTooLong, checkCellCount, MAX_CELL_LENGTH, MAX_SHEET_CELLS } from "../limits.js";
import * as messages from "../messages/workbook.js";
import { chooseSheet } from "./choose-sheet.js";
import { sheetsOf } from "./sheets.js";

export interface SheetOptions {
  sheet?: string;
  headerRow?: number;
}

export async function readWorkbook(bytes: Uint8Array, options: SheetOptions): Promise<Table> {
  const { sheet, notes } = await unlessDamaged("Excel", () => chooseSheet(sheetsOf(bytes), options.sheet));
  if (sheet.uncalculated) throw messages.uncalculatedFormula({ sheet: sheet.name, cell: sheet.uncalculated });
  // Each row is laid out to the full width, however few cells it holds.
  checkCellCount(sheet.height * sheet.width, MAX_SHEET_CELLS);

  const grid = createGrid({ headerRow: options.headerRow });
  const columns = range(sheet.width);
  for (let i = 0; i < sheet.height; i++) {
    const cells = columns.map((j) => sheet.rows[i]?.[j] ?? "");
    if (cells.some((cell) => cell.length > MAX_CELL_LENGTH)) throw cellTooLong({ row: i + 1 });
    grid.add(cells, i + 1);
  }
  const table = grid.finish();
  // Numbers that were typed as text may have any decimal mark. Real ones have a point.
  return { ...table, decimal: sheet.hasFractions ? "." : undefined, notes: [...notes, ...(table.notes ?? [])] };
}

import type { Table } from "@chimap/table";
import * as messages from "../messages/workbook.js";
import { chooseSheet, sheetNamed } from "./choose-sheet.js";
import { readSheet, tableOf, type ReadSheet, type Sheet } from "./sheet.js";

export interface SheetOptions {
  sheet?: string;
  headerRow?: number;
}

export async function readSheets(sheets: readonly Sheet[], options: SheetOptions): Promise<Table> {
  if (options.sheet !== undefined) {
    const sheet = await readSheet(sheetNamed(sheets, options.sheet));
    const table = tableOf(sheet, options.headerRow);
    return { ...table, notes: [messages.sheetNamed({ sheet: sheet.name }), ...(table.notes ?? [])] };
  }
  const all: ReadSheet[] = [];
  for (const sheet of sheets) all.push(await readSheet(sheet));
  const { sheet, notes } = chooseSheet(all);
  const table = tableOf(sheet, options.headerRow);
  return { ...table, notes: [...notes, ...(table.notes ?? [])] };
}

import type { Table } from "@chimap/table";
import { withLabelsIn } from "../labels/sheets.js";
import * as messages from "../messages/workbook.js";
import { chooseSheet, sheetNamed } from "./choose-sheet.js";
import { readSheet, tableOf, type ReadSheet, type Sheet } from "./sheet.js";

export interface SheetOptions {
  sheet?: string;
  headerRow?: number;
  sheetLabels: boolean;
}

/** A larger sheet is more data, and is not parsed only to look for labels. */
const MAX_CODEBOOK_BYTES = 10e6;

export async function readSheets(sheets: readonly Sheet[], options: SheetOptions): Promise<Table> {
  const named = options.sheet === undefined ? undefined : sheetNamed(sheets, options.sheet);
  const mayHoldLabels = ({ bytes = 0 }: Sheet): boolean => options.sheetLabels && bytes <= MAX_CODEBOOK_BYTES;
  const needed = named ? [named, ...sheets.filter((one) => one !== named && mayHoldLabels(one))] : sheets;
  const read: ReadSheet[] = [];
  for (const sheet of needed) read.push(await readSheet(sheet));

  const { sheet, notes } = named
    ? { sheet: read[0], notes: [messages.sheetNamed({ sheet: named.name })] }
    : chooseSheet(read);
  const found = tableOf(sheet, options.headerRow);
  const table = { ...found, notes: [...notes, ...(found.notes ?? [])] };
  const others = read.filter((other, i) => other !== sheet && mayHoldLabels(needed[i]));
  return withLabelsIn(table, new Map(others.map(({ name, rows }) => [name, rows.filter(Boolean)])));
}

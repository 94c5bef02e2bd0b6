import { option, unknownName, type Note } from "@chimap/table";
import { empty } from "../messages/file.js";
import * as messages from "../messages/workbook.js";
import type { Cells } from "./cells.js";
import type { Sheet } from "./sheets.js";

/** A sheet with this many times the cells of any other is the data, beside a cover, notes or a codebook. */
const DOMINANCE = 3;

/** The sheet with this name or number; by default, the one that plainly holds the data. */
export function chooseSheet(sheets: readonly Sheet[], chosen?: string): { sheet: Sheet & Cells; notes: Note[] } {
  if (chosen !== undefined) {
    const key = (name: string): string => name.trim().normalize().toLowerCase();
    const sheet = sheets.find(({ name }) => key(name) === key(chosen)) ?? sheets[Number(chosen) - 1];
    if (sheet) return { sheet: { ...sheet, ...sheet.read() }, notes: [] };
    throw unknownName(chosen, namesOf(sheets), option("sheet"), "sheet");
  }

  const filled = sheets.map((sheet) => ({ ...sheet, ...sheet.read() })).filter(({ filledCells }) => filledCells > 0);
  if (!filled.length) throw empty({ what: "workbook" });
  const tables = filled.filter(({ hidden, height, width }) => !hidden && height > 2 && width > 1);
  const candidates = tables.length ? tables : filled;
  const [sheet, second] = candidates.toSorted((a, b) => b.filledCells - a.filledCells);
  if (second && sheet.filledCells < DOMINANCE * second.filledCells)
    throw messages.severalSheets({ sheets: namesOf(candidates) });
  const others = namesOf(filled.filter((other) => other !== sheet));
  return { sheet, notes: others.length ? [messages.sheetChosen({ sheet: sheet.name, others })] : [] };
}

function namesOf(sheets: readonly Sheet[]): string[] {
  return sheets.map(({ name }) => name);
}

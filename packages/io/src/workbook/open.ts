import { MAX_WORKBOOK_BYTES } from "../limits.js";
import { hasMark, isOldWorkbook, ZIP_MARK } from "../marks.js";
import * as messages from "../messages/file.js";
import { workbookPath, xlsxSheets } from "../xlsx/sheets.js";
import { openArchive, type Archive } from "../zip/archive.js";
import type { Sheet } from "./sheet.js";

export function isOfficeFile(archive: Archive): boolean {
  return ["[Content_Types].xml", "xl/workbook.xml", "content.xml", "Index/Document.iwa"].some(archive.has);
}

export function isWorkbook(opening: Uint8Array): boolean {
  return hasMark(opening, ZIP_MARK) || isOldWorkbook(opening);
}

/** The sheets of an .xlsx, .xls, .xlsb or .ods file. `opened` is its archive, where the caller has that already. */
export async function sheetsIn(bytes: Uint8Array, opened?: Archive): Promise<Sheet[]> {
  if (isOldWorkbook(bytes)) return (await import("../xls/sheets.js")).xlsSheets(bytes);
  const archive = opened ?? (await openArchive(bytes, "Excel"));
  if (archive.sizeOf((path) => /\.(?:xml|rels|bin)$/i.test(path)) > MAX_WORKBOOK_BYTES)
    throw messages.tooLarge({ what: "workbook", limit: MAX_WORKBOOK_BYTES });
  const path = await workbookPath(archive);
  if (archive.has("content.xml") || path.endsWith(".bin"))
    return (await import("../xls/sheets.js")).packedSheets(bytes, archive);
  return xlsxSheets(archive, path);
}

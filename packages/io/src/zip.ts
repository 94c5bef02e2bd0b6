import type { InputFile } from "@chimap/plugin";
import type { Table } from "@chimap/table";
import { unzipSync, type UnzipFileInfo } from "fflate";
import { allBytes, unlessDamaged } from "./bytes.js";
import { asFile } from "./given.js";
import { MAX_HELD_BYTES, MAX_WORKBOOK_BYTES } from "./limits.js";
import { hasMark } from "./marks.js";
import * as messages from "./messages/file.js";
import { readWorkbook, type SheetOptions } from "./xlsx/workbook.js";

/** Reads an .xlsx workbook, or the one file in a zip archive, which is how some survey tools export. */
export async function readZip(
  file: InputFile,
  options: SheetOptions,
  readInner: (file: InputFile) => Promise<Table>,
): Promise<Table> {
  const bytes = await allBytes(file.chunks);
  if (!hasMark(bytes, "PK")) return readInner(asFile(bytes));
  const entries = await unlessDamaged(/\.zip$/i.test(file.name) ? "zip" : "Excel", () => listEntries(bytes));
  const has = (path: string): boolean => entries.some(({ name }) => name === path);
  if (has("xl/workbook.xml")) {
    const parts = entries.filter(({ name }) => /\.(?:xml|rels)$/.test(name));
    if (parts.reduce((total, { originalSize }) => total + originalSize, 0) > MAX_WORKBOOK_BYTES)
      throw messages.tooLarge({ what: "workbook", limit: MAX_WORKBOOK_BYTES });
    return readWorkbook(bytes, options);
  }
  if (has("content.xml") || has("[Content_Types].xml") || has("Index/Document.iwa"))
    throw messages.unknownFormat({ format: "office" });

  const names = entries.map(({ name }) => name).filter((name) => !/\/$|^__MACOSX\/|(?:^|\/)\./.test(name));
  if (names.length !== 1) throw messages.notOneFile({ files: names });
  const inner = await unlessDamaged("zip", () => unpackEntry(bytes, names[0]));
  if (hasMark(inner, "PK\x03\x04") && !(await unlessDamaged("zip", () => isWorkbook(inner))))
    throw messages.packedTwice({ format: "zip" });
  return readInner({ ...asFile(inner), name: names[0] });
}

function listEntries(bytes: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(bytes, { filter: (entry) => entries.push(entry) < 0 });
  return entries;
}

function isWorkbook(bytes: Uint8Array): boolean {
  return listEntries(bytes).some(({ name }) => name === "xl/workbook.xml");
}

function unpackEntry(bytes: Uint8Array, path: string): Uint8Array {
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (name === path && originalSize > MAX_HELD_BYTES) throw messages.tooLarge({ what: "zip", limit: MAX_HELD_BYTES });
    return name === path;
  };
  return unzipSync(bytes, { filter })[path];
}

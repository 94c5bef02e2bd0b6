// The parts of a workbook are found by its links, as ECMA-376, part 2 has it: none has a fixed path.
import { unlessDamaged } from "../bytes.js";
import * as messages from "../messages/file.js";
import { builtInFormat, customFormat, dayZeroOf, type Format } from "../workbook/formats.js";
import type { Sheet } from "../workbook/sheet.js";
import { normalPath, type Archive } from "../zip/archive.js";
import { readCells, type Lookups } from "./cells.js";
import { sharedStrings } from "./strings.js";
import { elementsOf } from "./xml.js";

interface Link {
  id?: string;
  /** The last word of its type. */
  type?: string;
  path: string;
}

export async function workbookPath(archive: Archive): Promise<string> {
  const links = await linksOf(archive, "");
  return links.find(({ type }) => type === "officeDocument")?.path ?? "xl/workbook.xml";
}

export function xlsxSheets(archive: Archive, path: string): Promise<Sheet[]> {
  return unlessDamaged("Excel", async () => {
    const book = await archive.read(path);
    const listed = book.length ? elementsOf(book, "sheets", "sheet") : [];
    if (!listed.length) throw messages.unreadableFormat({ format: "office" });
    const links = await linksOf(archive, path);
    const partOfType = (wanted: string): Promise<Uint8Array> =>
      archive.read(links.find(({ type }) => type === wanted)?.path ?? `xl/${wanted}.xml`);
    const strings = await partOfType("sharedStrings");
    const styles = await partOfType("styles");
    const [{ date1904 } = {}] = elementsOf(book, "workbook", "workbookPr");
    const lookups: Lookups = {
      strings: strings.length ? sharedStrings(strings) : [],
      formats: styles.length ? formatsOf(styles) : [],
      dayZero: dayZeroOf(date1904 === "1" || date1904 === "true"),
    };
    return listed.map(({ name = "", state = "", id }) => {
      const part = links.find((link) => link.id === id)?.path ?? "";
      const read: Sheet["read"] = () =>
        unlessDamaged("Excel", async () => readCells(await archive.read(part), lookups));
      return { name, hidden: /hidden/i.test(state), bytes: archive.sizeOf((one) => one === part), read };
    });
  });
}

/** The links of the part at this path. The package's own path is empty. */
async function linksOf(archive: Archive, path: string): Promise<Link[]> {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const xml = await archive.read(`${folder}_rels/${path.slice(folder.length)}.rels`);
  const links = xml.length ? await unlessDamaged("Excel", () => elementsOf(xml, "Relationships", "Relationship")) : [];
  return links.map(({ Id, Type, Target = "" }) => ({
    id: Id,
    type: Type?.split("/").at(-1),
    path: normalPath(Target.startsWith("/") ? Target : folder + Target),
  }));
}

/** For each cell style. */
function formatsOf(styles: Uint8Array): Format[] {
  const codes = new Map(elementsOf(styles, "numFmts", "numFmt").map((own) => [own.numFmtId, own.formatCode]));
  return elementsOf(styles, "cellXfs", "xf").map(({ numFmtId }) => {
    const code = codes.get(numFmtId);
    return code === undefined ? builtInFormat(Number(numFmtId)) : customFormat(code);
  });
}

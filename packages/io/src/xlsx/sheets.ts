import { unzipSync } from "fflate";
import { readCells, type Cells, type Lookups } from "./cells.js";
import { formatsOf } from "./formats.js";
import { sharedStrings } from "./strings.js";
import { elementsOf } from "./xml.js";

export interface Sheet {
  name: string;
  hidden: boolean;
  read(): Cells;
}

export function sheetsOf(workbook: Uint8Array): Sheet[] {
  function partAt(target = ""): Uint8Array {
    const path = target.startsWith("/") ? target.slice(1) : `xl/${target}`;
    return unzipSync(workbook, { filter: ({ name }) => name === path })[path] ?? new Uint8Array();
  }
  const links = elementsOf(partAt("_rels/workbook.xml.rels"), "Relationships", "Relationship");
  const partOfType = (type: string): Uint8Array =>
    partAt(links.find(({ Type }) => Type?.endsWith(`/${type}`))?.Target ?? `${type}.xml`);
  const [book, strings, styles] = [partAt("workbook.xml"), partOfType("sharedStrings"), partOfType("styles")];
  const [{ date1904 } = {}] = elementsOf(book, "workbook", "workbookPr");
  const lookups: Lookups = {
    strings: strings.length ? sharedStrings(strings) : [],
    formats: styles.length ? formatsOf(styles) : [],
    // Excel takes 1900 for a leap year, so its days count from 30 December.
    dayZero: date1904 === "1" || date1904 === "true" ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  };
  return elementsOf(book, "sheets", "sheet").map(({ name = "", state = "", id }) => ({
    name,
    hidden: /hidden/i.test(state),
    read: () => readCells(partAt(links.find(({ Id }) => Id === id)?.Target), lookups),
  }));
}

// What decks and Word files share: both are zip files of XML.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

/** Both libraries stamp a file with the time, and the same input must give the same bytes. */
const TIMESTAMP = /(?<=<dcterms:(?:created|modified)[^>]*>)[^<]*/g;
const EPOCH = "2000-01-01T00:00:00";

/** Arimo has Arial's widths, so what was measured in one fits in the other. */
export const OFFICE_FONT = "Arial";

/** The file with no dates in it, and with `edit` applied to each of its XML parts. */
export function repack(file: Uint8Array, edit: (name: string, xml: string) => string = (_, xml) => xml): Uint8Array {
  const parts = Object.entries(unzipSync(file))
    .filter(([name]) => !name.endsWith("/"))
    .map(([name, bytes]) => {
      if (name.endsWith(".xlsx")) return [name, repack(bytes)];
      if (!name.endsWith(".xml")) return [name, bytes];
      return [name, strToU8(edit(name, strFromU8(bytes)).replace(TIMESTAMP, `${EPOCH}Z`))];
    });
  return zipSync(Object.fromEntries(parts), { mtime: EPOCH });
}

/** Office writes a colour without its "#". */
export function hex(color: string): string {
  return color.slice(1).toUpperCase();
}

/** Plain data whose texts have none of the characters that XML forbids. One of them would make Office refuse the file. */
export function xmlSafe<Data>(data: Data): Data {
  const clean = (_: string, value: unknown): unknown =>
    typeof value === "string" ? value.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF\u202A-\u202E\u2066-\u2069]/gu, " ") : value;
  return JSON.parse(JSON.stringify(data, clean));
}

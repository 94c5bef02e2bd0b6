// Formats that are only named for what they are, with the way out.
import type { Reader } from "@chimap/plugin";
import { peek } from "@chimap/plugin/internal";
import { hasMark } from "./marks.js";
import * as messages from "./messages/file.js";

const FORMATS: { format: messages.UnreadableFormat; name: RegExp; marks: string[]; offset?: number }[] = [
  { format: "por", name: /\.por$/i, marks: ["ASCII SPSS PORT FILE"], offset: 40 },
  { format: "sas", name: /\.sas7bdat$/i, marks: ["\xc2\xea\x81\x60\xb3\x14\x11\xcf"], offset: 12 },
  { format: "xpt", name: /\.xpt$/i, marks: ["HEADER RECORD*******LIB"] },
  { format: "rds", name: /\.(?:rds|rda|rdata)$/i, marks: ["X\n\0\0\0", "RDX2\nX\n", "RDX3\nX\n"] },
];

function formatOf(opening: Uint8Array): messages.UnreadableFormat | undefined {
  return FORMATS.find(({ marks, offset }) => marks.some((mark) => hasMark(opening, mark, offset)))?.format;
}

/** It claims no extension, as those are shown to users as what can be read. */
export const unreadable: Reader = {
  name: "unreadable",
  extensions: [],
  recognises: (opening) => formatOf(opening) !== undefined,
  async read({ chunks }) {
    const { opening } = await peek(chunks, 64);
    throw messages.unreadableFormat({ format: formatOf(opening) ?? "office" });
  },
};

/** For a file whose first bytes prove nothing, such as one that R compressed with xz. */
export function refuseByName(fileName: string): void {
  const known = FORMATS.find(({ name }) => name.test(fileName));
  if (known) throw messages.unreadableFormat({ format: known.format });
}

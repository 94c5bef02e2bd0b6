import type { Note } from "@chimap/table";
import iconv from "iconv-lite";
import * as messages from "../messages/encoding.js";

export interface Decoder {
  /** Without trailing spaces. */
  decode(bytes: Uint8Array): string;
  /** What was assumed of the text so far. */
  notes: Note[];
}

/** What SPSS and Stata wrote on Western Windows machines before they recorded an encoding. */
const LEGACY_ENCODING = "windows-1252";

const strictUtf8 = new TextDecoder("utf-8", { fatal: true });

/** With no `encoding`, text is UTF-8 where it can be, and otherwise in the legacy encoding, with a note. */
export function createDecoder(encoding: string | undefined): Decoder {
  if (encoding !== undefined && !iconv.encodingExists(encoding)) throw messages.unknownEncoding({ encoding });
  const isUtf8 = encoding === undefined || /^utf-?8$/i.test(encoding);
  const notes: Note[] = [];

  function decode(bytes: Uint8Array): string {
    if (isUtf8) {
      try {
        return strictUtf8.decode(bytes);
      } catch {
        // The cases below tell a cut character from another encoding.
      }
    }
    const text = iconv.decode(bytes, encoding ?? LEGACY_ENCODING).trimEnd();
    // Both programs cut text to a number of bytes, which can split its last character. That one stays marked.
    if (text.slice(0, -1).includes("\uFFFD"))
      throw messages.badEncoding({ encoding: encoding ?? LEGACY_ENCODING }, text);
    if (encoding === undefined) notes[0] ??= messages.encodingDetected({ encoding: LEGACY_ENCODING, letters: [] });
    else if (text.endsWith("\uFFFD")) notes[0] ??= messages.textCutWithinCharacter({ encoding });
    return text;
  }
  return { decode: (bytes) => decode(bytes).trimEnd(), notes };
}

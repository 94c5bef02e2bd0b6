import type { Note } from "@chimap/table";
import iconv from "iconv-lite";
import { joinBytes } from "../bytes.js";
import * as messages from "../messages/encoding.js";
import { detectEncoding, requireKnownEncoding } from "../text/encoding.js";
import { firstNonAscii, LEAD_BYTES, SAMPLE_BYTES } from "../text/sample.js";

export interface Decoder {
  /** Without trailing spaces. */
  decode(bytes: Uint8Array): string;
  /** What was settled about the text so far. */
  notes: Note[];
}

export interface Encodings {
  chosen?: string;
  /** Old files declare none. */
  declared?: string;
}

const lenientUtf8 = new TextDecoder();
const SPACE = Uint8Array.of(0x20);

/** A name for messages, before the encoding is known. */
export function roughText(bytes: Uint8Array): string {
  return lenientUtf8.decode(bytes).trim();
}

/** `texts` are the file's own, from which an encoding that nobody names is detected. */
export function createDecoder(encodings: Encodings, texts: Iterable<Uint8Array>): Decoder {
  const { encoding, notes } = settleEncoding(encodings, texts);
  const isUtf8 = /^utf-?8$/i.test(encoding);
  let hasCutText = false;

  function decode(bytes: Uint8Array): string {
    const text = (isUtf8 ? lenientUtf8.decode(bytes) : iconv.decode(bytes, encoding)).trimEnd();
    const fault = text.indexOf("\uFFFD");
    // A text may hold the replacement character itself.
    if (fault < 0 || (isUtf8 && new TextEncoder().encode(text).every((byte, i) => byte === bytes[i]))) return text;
    // Both programs cut text to a number of bytes, which can split its last character. That one stays marked.
    if (fault < text.length - 1) throw messages.badEncoding({ encoding }, text);
    if (!hasCutText) notes.push(messages.textCutWithinCharacter({ encoding }));
    hasCutText = true;
    return text;
  }
  return { decode, notes };
}

function settleEncoding(
  { chosen, declared }: Encodings,
  texts: Iterable<Uint8Array>,
): { encoding: string; notes: Note[] } {
  requireKnownEncoding(chosen);
  const encoding = chosen ?? declared;
  if (encoding !== undefined) {
    if (!iconv.encodingExists(encoding)) throw messages.unknownEncoding({ encoding });
    return { encoding, notes: [messages.encodingDeclared({ encoding, by: chosen === undefined ? "file" : "option" })] };
  }
  const detected = detectEncoding(sampleOf(texts));
  return { encoding: detected.encoding, notes: [detected.decision] };
}

/** A little of the ASCII text, and then the texts that are not ASCII. */
function sampleOf(texts: Iterable<Uint8Array>): Uint8Array {
  const lead = { parts: [SPACE] as Uint8Array[], room: LEAD_BYTES };
  const telling = { parts: [] as Uint8Array[], room: SAMPLE_BYTES };
  for (const text of texts) {
    const group = firstNonAscii(text) < 0 ? lead : telling;
    if (group.room <= 0) continue;
    group.parts.push(text, SPACE);
    group.room -= text.length + 1;
    if (telling.room <= 0) break;
  }
  return joinBytes([...lead.parts, ...telling.parts]);
}

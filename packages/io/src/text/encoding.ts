import type { Decision } from "@chimap/table";
import { analyse } from "chardet";
import iconv from "iconv-lite";
import * as messages from "../messages/encoding.js";

/** How many bytes show an encoding. */
export const SAMPLE_BYTES = 1 << 16;
/** How much ASCII goes before them. Without it, a short sample such as "öße" passes for Japanese. */
export const LEAD_BYTES = 1024;

export function requireKnownEncoding(encoding: string | undefined): void {
  if (encoding !== undefined && !iconv.encodingExists(encoding)) throw messages.unknownEncodingOption({ encoding });
}

/** The encoding of a text that names none. The sample should hold bytes outside ASCII, as only those tell. */
export function detectEncoding(sample: Uint8Array): { encoding: string; decision: Decision } {
  const names: string[] = analyse(sample).map(({ name }) => name);
  // chardet sees only a sample, so of two encodings that fit it, this takes the one that extends the other.
  const encoding = names.includes("UTF-8") ? "UTF-8" : (names[0] ?? "").replace(/^ISO-8859-1$/, "windows-1252");
  if (!iconv.encodingExists(encoding)) throw messages.notText();
  if (encoding.startsWith("UTF")) return { encoding, decision: messages.encodingIsUnicode({ encoding }) };
  const letters = [...new Set(iconv.decode(sample, encoding).match(/\P{ASCII}/gu))].slice(0, 6);
  return { encoding, decision: messages.encodingDetected({ encoding, letters }) };
}

export function firstNonAscii(bytes: Uint8Array): number {
  for (let i = 0; i < bytes.length; i++) if (bytes[i] > 0x7f) return i;
  return -1;
}

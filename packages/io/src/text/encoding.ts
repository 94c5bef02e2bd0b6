import type { Decision } from "@chimap/table";
import { analyse } from "chardet";
import iconv from "iconv-lite";
import * as messages from "../messages/encoding.js";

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

/** The start of a text, with a mark in the place of each faulty character. */
export function decodeOpening(opening: Uint8Array, encoding = detectEncoding(opening).encoding): string {
  return iconv.decode(opening, encoding);
}

export async function* decode(
  chunks: AsyncIterable<Uint8Array>,
  encoding: string,
  offset: number,
): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding, { fatal: true });
  function next(chunk?: Uint8Array): string {
    try {
      return (chunk ? decoder.write(chunk) : decoder.end()) ?? "";
    } catch (cause) {
      if (!chunk) throw messages.endsWithinCharacter({ encoding }, cause);
      const near = iconv.decode(chunk, encoding).match(/.{0,20}(?<!^)\uFFFD.{0,20}/)?.[0];
      throw messages.badEncoding({ encoding, offset }, near, cause);
    }
  }
  for await (const chunk of chunks) {
    yield next(chunk);
    offset += chunk.length;
  }
  yield next();
}

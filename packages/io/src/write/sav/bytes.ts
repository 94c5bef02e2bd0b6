// The fields of an SPSS file, little-endian and in UTF-8.
import { joinBytes } from "../../bytes.js";

const encoder = new TextEncoder();
export const SPACE = 0x20;

export function int32(...values: number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * values.length));
  for (const [i, value] of values.entries()) view.setInt32(4 * i, value, true);
  return new Uint8Array(view.buffer);
}

export function float64(value: number): Uint8Array {
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, value, true);
  return new Uint8Array(view.buffer);
}

export function utf8(text: string): Uint8Array {
  return encoder.encode(text);
}

/** Exactly this many bytes: padded with spaces, or cut between characters. */
export function padded(text: string, length: number): Uint8Array {
  const bytes = new Uint8Array(length).fill(SPACE);
  encoder.encodeInto(text, bytes);
  return bytes;
}

/** The start of a text that fits this many bytes. */
export function cutTo(text: string, length: number): string {
  return text.slice(0, encoder.encodeInto(text, new Uint8Array(length)).read);
}

/** After its length. */
export function counted(bytes: Uint8Array): Uint8Array {
  return joinBytes([int32(bytes.length), bytes]);
}

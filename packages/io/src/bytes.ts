import { isInputError } from "@chimap/table";
import { MAX_HELD_BYTES } from "./limits.js";
import * as messages from "./messages/file.js";

/** A whole file, for the formats that keep their index at the end. */
export async function allBytes(chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array<ArrayBuffer>> {
  const parts: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    parts.push(chunk);
    length += chunk.length;
    if (length > MAX_HELD_BYTES) throw messages.tooLarge({ what: "file", limit: MAX_HELD_BYTES });
  }
  return joinBytes(parts);
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  let length = parts.reduce((total, part) => total + part.length, 0);
  const bytes = new Uint8Array(length);
  for (const part of parts.toReversed()) bytes.set(part, (length -= part.length));
  return bytes;
}

/** Runs a format's library, whose errors are the file's fault. */
export async function unlessDamaged<T>(format: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw isInputError(error) ? error : messages.damagedFile({ format }, error);
  }
}

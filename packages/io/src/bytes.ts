import { InputError, isInputError } from "@chimap/table";
import { shorten } from "@chimap/table/internal";
import { MAX_HELD_BYTES, tooLarge } from "./limits.js";

export const GZIP_MARK = "\x1f\x8b\x08";

/** Whether the bytes spell the mark, whose characters stand for bytes. A negative offset counts from the end. */
export function hasMark(bytes: Uint8Array, mark: string, offset = 0): boolean {
  return (
    bytes.length >= Math.abs(offset) && [...mark].every((letter, i) => bytes.at(offset + i) === letter.charCodeAt(0))
  );
}

/** A whole file, for the formats that keep their index at the end. */
export async function allBytes(chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array<ArrayBuffer>> {
  const parts: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    parts.push(chunk);
    length += chunk.length;
    if (length > MAX_HELD_BYTES) throw tooLarge("The file has", MAX_HELD_BYTES, "CSV files may be larger.");
  }
  return joinBytes(parts);
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  let length = parts.reduce((total, part) => total + part.length, 0);
  const bytes = new Uint8Array(length);
  for (const part of parts.toReversed()) bytes.set(part, (length -= part.length));
  return bytes;
}

export function damagedFile(format: string, cause?: unknown): InputError {
  const detail = cause instanceof Error && cause.message ? ` (${shorten(cause.message, 100)})` : "";
  return new InputError("damaged-file", `This ${format} file is damaged or was cut short${detail}. Export it again.`, {
    cause,
  });
}

/** Runs a format's library, whose errors are the file's fault. */
export async function unlessDamaged<T>(format: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw isInputError(error) ? error : damagedFile(format, error);
  }
}

import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import type { EngineContext } from "@chimap/plugin";
import type { Table } from "@chimap/table";
import { columnsAsRead } from "@chimap/table/internal";
import * as messages from "../messages/duckdb.js";

const OPENING_BYTES = 1 << 19;
/** Room for the longest footer, padded to the width of a large survey. */
const ENDING_BYTES = 1 << 17;
const LINE_FEED = 0x0a;
const QUOTE = 0x22;
export const GZIPPED = /\.gz$/i;

export interface Preview extends Table {
  /** How many rows stand above the data. */
  skip: number;
  isUtf8: boolean;
}

/**
 * The start and the end of a text file, as chimap's own reader sees them. That settles the separator, the header and
 * the names as it does without an engine, and shows what DuckDB would misread.
 */
export async function previewText(
  path: string,
  readFile: NonNullable<EngineContext["readFile"]>,
  signal?: AbortSignal,
): Promise<Preview> {
  const { opening, ending } = await endsOf(path, signal);
  const parts = [opening];
  if (ending) {
    // A whole file has an even number of quotes, so the ending starts inside a cell if it has an odd number.
    const inCell = ending.filter((byte) => byte === QUOTE).length % 2 === 1;
    parts[0] = opening.subarray(0, rowEnds(opening).at(-1));
    parts.push(ending.subarray(rowEnds(ending, inCell)[0] ?? ending.length));
  }
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield* parts;
  }
  const table = await readFile({ name: basename(path).replace(GZIPPED, ""), chunks: chunks() });
  // The engine reads the cells as they stand, and its source finds the tick boxes among them.
  const notes = table.notes?.filter(({ code }) => !["tick-boxes", "spread-choices", "others-apart"].includes(code));
  return {
    ...table,
    columns: columnsAsRead(table),
    notes,
    isUtf8: isUtf8(parts[0]),
    skip: rowsAbove(opening, table.lines?.[0][1] ?? 1),
  };
}

/** A row of the header can take several lines. */
function rowsAbove(opening: Buffer, line: number): number {
  const lines = opening.toString("latin1").split("\n", line - 1);
  const ends = new Set(rowEnds(opening));
  let at = 0;
  return line - 1 - lines.filter(({ length }) => (at += length + 1) <= opening.length && !ends.has(at)).length;
}

/** The first and the last bytes of a file's text. A short text is all opening. */
async function endsOf(path: string, signal?: AbortSignal): Promise<{ opening: Buffer; ending?: Buffer }> {
  try {
    if (GZIPPED.test(path))
      return await endsOfStream(pipeline(createReadStream(path, { signal }), createGunzip(), () => {}));
    const start = (await stat(path)).size - ENDING_BYTES;
    if (start <= OPENING_BYTES) return { opening: await buffer(createReadStream(path)) };
    return {
      opening: await buffer(createReadStream(path, { end: OPENING_BYTES - 1 })),
      ending: await buffer(createReadStream(path, { start })),
    };
  } catch (cause) {
    signal?.throwIfAborted();
    throw messages.unreadableFile({ file: basename(path) }, cause as Error);
  }
}

/** The only way to the end of a gzip file is through all of it. */
async function endsOfStream(chunks: AsyncIterable<Buffer>): ReturnType<typeof endsOf> {
  const first: Buffer[] = [];
  const last: Buffer[] = [];
  let read = 0;
  let held = 0;
  for await (const chunk of chunks) {
    if (read < OPENING_BYTES) first.push(chunk);
    else {
      last.push(chunk);
      for (held += chunk.length; held - last[0].length >= ENDING_BYTES; last.shift()) held -= last[0].length;
    }
    read += chunk.length;
  }
  const [opening, ending] = [Buffer.concat(first), Buffer.concat(last)];
  return opening.length + held < read ? { opening, ending } : { opening: Buffer.concat([opening, ending]) };
}

/** The positions after the line ends that are outside quotes. */
function rowEnds(bytes: Uint8Array, inCell = false): number[] {
  const ends: number[] = [];
  for (let i = 0; i < bytes.length; i++)
    if (bytes[i] === QUOTE) inCell = !inCell;
    else if (bytes[i] === LINE_FEED && !inCell) ends.push(i + 1);
  return ends;
}

import { sum } from "@chimap/table";
import type { Input } from "../binary/input.js";
import { MAX_HELD_BYTES } from "../limits.js";
import { tooLarge } from "../messages/file.js";
import * as messages from "../messages/labelled.js";

const HEADER_BYTES = 24;
const ENTRY_BYTES = 24;
/** Input is fed in small pieces, each of which can unpack to a thousand times its size. */
const FEED_BYTES = 1 << 14;

/** The bytecode in a .zsav file. Its blocks are listed after them, so the packed bytes are held until then. */
export async function* inflateBlocks(input: Input): AsyncGenerator<Uint8Array> {
  const header = await input.fields(HEADER_BYTES);
  const [ownOffset, trailerOffset, trailerLength] = [header.unsigned(8), header.unsigned(8), header.unsigned(8)];
  if (ownOffset !== input.offset - HEADER_BYTES) throw messages.damaged({ flaw: "blocksMisplaced" });
  checkSize(trailerOffset - input.offset);
  const packed = await input.fields(trailerOffset - input.offset);
  const trailer = await input.fields(trailerLength);
  trailer.bytes(ENTRY_BYTES);
  const blocks: { size: number; bytes: Uint8Array }[] = [];
  while (trailer.left()) {
    trailer.bytes(16);
    blocks.push({ size: trailer.unsigned(4), bytes: packed.bytes(trailer.unsigned(4)) });
  }
  if (packed.left()) throw messages.damaged({ flaw: "blocksUnlisted" });
  checkSize(sum(blocks.map(({ size }) => size)));
  for (const { bytes, size } of blocks) yield* inflate(bytes, size);
}

/** Most bytes of bytecode become a cell that stays in memory. */
function checkSize(bytes: number): void {
  if (bytes > MAX_HELD_BYTES) throw tooLarge({ what: "zsav", limit: MAX_HELD_BYTES });
}

async function* inflate(bytes: Uint8Array, size: number): AsyncGenerator<Uint8Array> {
  let fed = 0;
  let unpacked = 0;
  const source = new ReadableStream<BufferSource>({
    pull(controller) {
      if (fed < bytes.length) controller.enqueue(new Uint8Array(bytes.subarray(fed, (fed += FEED_BYTES))));
      else controller.close();
    },
  });
  try {
    for await (const chunk of source.pipeThrough(new DecompressionStream("deflate"))) {
      if ((unpacked += chunk.length) > size) break;
      yield chunk;
    }
  } catch {
    throw messages.damaged({ flaw: "blockUnreadable" });
  }
  if (unpacked !== size) throw messages.damaged({ flaw: "blockSize" });
}

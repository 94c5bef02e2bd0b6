import type { InputFile } from "@chimap/plugin";
import { peek } from "@chimap/plugin/internal";
import { Inflate } from "pako";
import { MAX_UNPACKED_BYTES } from "./limits.js";
import { GZIP_MARK, hasMark } from "./marks.js";
import * as messages from "./messages/file.js";

/** Real tables shrink to no less than about a hundredth. Small files may shrink as they like. */
const MAX_RATIO = 300;
const SMALL_BYTES = 20e6;
/** Deflate shrinks by 1,032 times at most, so a step unpacks to under 17 MB before the limits are checked. */
const STEP_BYTES = 16_384;

/** The file that a gzip file holds. */
export async function gunzip({ name, chunks }: InputFile): Promise<InputFile> {
  const inner = await peek(unpack(chunks), GZIP_MARK.length);
  if (hasMark(inner.opening, GZIP_MARK)) throw messages.packedTwice({ format: "gzip" });
  return { name: name.replace(/\.gz(?:ip)?$/i, ""), chunks: inner.chunks };
}

/** Files that were joined are one gzip file. DecompressionStream refuses those, and fflate checks no checksum. */
async function* unpack(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const parts: Uint8Array[] = [];
  let member: Inflate | undefined;
  let packed = 0;
  let unpacked = 0;
  for await (const chunk of chunks)
    for (let start = 0; start < chunk.length; start += STEP_BYTES) {
      const step = chunk.subarray(start, start + STEP_BYTES);
      packed += step.length;
      if (!member || member.ended) {
        member = new Inflate();
        member.onData = (part): void => void parts.push(part);
      }
      if (!member.push(step)) throw messages.damagedFile({ format: "gzip" }, new Error(member.msg));
      for (const part of parts.splice(0)) {
        checkSize((unpacked += part.length), packed);
        yield part;
      }
    }
  if (!member?.ended) throw messages.damagedFile({ format: "gzip" });
}

function checkSize(unpacked: number, packed: number): void {
  if (unpacked > MAX_UNPACKED_BYTES) throw messages.tooLarge({ what: "gzip", limit: MAX_UNPACKED_BYTES });
  if (unpacked > SMALL_BYTES && unpacked > MAX_RATIO * packed) throw messages.packedTooTightly({ limit: MAX_RATIO });
}

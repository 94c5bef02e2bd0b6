import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { Disk } from "../types.js";
import { checkOutputPaths, writeFiles } from "./write.js";

const CHUNK_BYTES = 1 << 18;

/** Node's file system, for a session's `disk`. */
export const disk: Disk = {
  async open(path) {
    const { size } = await stat(path);
    return { name: path, size, chunks: createReadStream(path, { highWaterMark: CHUNK_BYTES }) };
  },
  async write(path, contents, inputs) {
    await checkOutputPaths([path], inputs);
    await writeFiles([{ path, contents }]);
  },
};

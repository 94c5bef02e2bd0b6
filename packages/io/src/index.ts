import { API_VERSION, type Plugin, type Reader } from "@chimap/plugin";
import { readTickBoxes } from "@chimap/understand";
import { readers } from "./readers.js";
import { csvWriter, jsonWriter, savWriter, xlsxWriter } from "./writers.js";

export type { Bytes } from "./given.js";
export { readTickBoxes };

function withTickBoxes(reader: Reader): Reader {
  return { ...reader, read: async (...given) => readTickBoxes(await reader.read(...given)) };
}

/**
 * Every reader and writer of this package, for a host.
 * @example
 * ```js
 * import { ioPlugin } from "@chimap/io";
 * console.log(ioPlugin.readers.map(({ name }) => name));
 * ```
 */
export const ioPlugin: Plugin = {
  name: "@chimap/io",
  apiVersion: API_VERSION,
  readers: readers.map(withTickBoxes),
  writers: [jsonWriter, csvWriter, xlsxWriter, savWriter],
};

import { toLabel, type Column, type Label, type Table } from "@chimap/table";
import { mapCodes } from "@chimap/table/internal";
import { CompressionType, setCompressionCodec, tableFromIPC, Type } from "@uwdata/flechette";
import { decompress as unzstd } from "fzstd";
import lz4 from "lz4js";
import { allBytes, unlessDamaged } from "../bytes.js";
import { asFile, type Bytes } from "../given.js";
import { checkCellCount, checkColumnCount, MAX_HELD_BYTES } from "../limits.js";
import { hasMark } from "../marks.js";
import * as messages from "../messages/file.js";
import { createCollector, typedTable } from "../records.js";

/**
 * Reads Arrow's file format, which is also Feather 2, and its stream format.
 * @example
 * ```js
 * import { readFile } from "node:fs/promises";
 * import { readArrow } from "@chimap/io/arrow";
 * const path = process.argv[2]; // such as survey.arrow
 * if (path) console.log((await readArrow(await readFile(path))).rowCount);
 * ```
 */
export async function readArrow(file: Bytes): Promise<Table> {
  const bytes = await allBytes(asFile(file).chunks);
  // Without its closing mark, a stream that was cut between batches would pass for a smaller table.
  const closing = hasMark(bytes, "ARROW1") ? "ARROW1" : "\xff\xff\xff\xff\0\0\0\0";
  if (!hasMark(bytes, closing, -closing.length)) throw messages.damagedFile({ format: "Arrow" });
  return unlessDamaged("Arrow", () => {
    registerCodecs();
    const table = tableFromIPC(bytes, { useDate: true, useBigInt: true });
    checkColumnCount(table.numCols);
    checkCellCount(table.numRows * table.numCols);
    const columns = table.schema.fields.flatMap(({ name, type }, j) => {
      const [source, values] = [table.getChildAt(j), createCollector()];
      for (const value of source) values.add(value);
      if (values.count() !== table.numRows) throw messages.damagedFile({ format: "Arrow" });
      if (type.typeId !== Type.Dictionary || !type.ordered) return values.finish(name);
      const { dictionary = [] } = (source.data.at(-1) ?? {}) as { dictionary?: Iterable<unknown> };
      return values.finish(name).map((column) => inOrder(column, Array.from(dictionary, toLabel)));
    });
    return typedTable(columns);
  });
}

/** The codecs of one read share a budget. Flechette keeps them in a registry, but reads without a pause. */
function registerCodecs(): void {
  let unpacked = 0;
  const codecs = [
    [CompressionType.LZ4_FRAME, (bytes: Uint8Array, size: number) => lz4.decompress(bytes, size)],
    [CompressionType.ZSTD, (bytes: Uint8Array, size: number) => unzstd(bytes, new Uint8Array(size))],
  ] as const;
  for (const [type, unpack] of codecs)
    setCompressionCodec(type, {
      decode(bytes, size) {
        if ((unpacked += size) > MAX_HELD_BYTES) throw messages.tooLarge({ what: "arrow", limit: MAX_HELD_BYTES });
        return unpack(bytes, size);
      },
      encode() {
        throw new Error("This Arrow codec only reads.");
      },
    });
}

function inOrder(column: Column, order: readonly Label[]): Column {
  const used = new Set(column.labels);
  const labels = [...new Set([...order.filter((label) => used.has(label)), ...column.labels])];
  const positions = new Map(labels.map((label, i) => [label, i]));
  const map = column.labels.map((label) => positions.get(label) as number);
  return { ...column, labels, codes: mapCodes(column.codes, map, labels.length), ordered: true };
}

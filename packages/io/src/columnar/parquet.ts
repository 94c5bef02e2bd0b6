import type { Column, Table } from "@chimap/table";
import { parquetMetadata, parquetRead, parquetSchema, type ColumnData } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { allBytes, unlessDamaged } from "../bytes.js";
import { asFile, type Bytes } from "../given.js";
import { checkCellCount, checkColumnCount, MAX_HELD_BYTES } from "../limits.js";
import { hasMark } from "../marks.js";
import * as messages from "../messages/file.js";
import { createCollector, typedTable } from "../records.js";

/**
 * Reads a Parquet file, one column of one row group at a time.
 * @example
 * ```js
 * import { readFile } from "node:fs/promises";
 * import { readParquet } from "@chimap/io/parquet";
 * const path = process.argv[2]; // such as survey.parquet
 * if (path) console.log((await readParquet(await readFile(path))).rowCount);
 * ```
 */
export async function readParquet(given: Bytes): Promise<Table> {
  const bytes = await allBytes(asFile(given).chunks);
  if (!hasMark(bytes, "PAR1", -4)) throw messages.damagedFile({ format: "Parquet" });
  return unlessDamaged("Parquet", async () => {
    const file = bytes.buffer;
    const metadata = parquetMetadata(file);
    const names = parquetSchema(metadata).children.map(({ element }) => element.name);
    checkColumnCount(names.length);
    checkCellCount(Number(metadata.num_rows) * names.length);
    const parts = metadata.row_groups.flatMap(({ columns }) => columns);
    if (parts.some(({ meta_data }) => Number(meta_data?.total_uncompressed_size) > MAX_HELD_BYTES))
      throw messages.tooLarge({ what: "parquet", limit: MAX_HELD_BYTES });

    const columns: Column[][] = [];
    for (const name of names) {
      const values = createCollector();
      for (const group of metadata.row_groups) {
        const [rowStart, pages]: [number, ColumnData[]] = [values.count(), []];
        const rowEnd = rowStart + Number(group.num_rows);
        const onChunk = (page: ColumnData): void => void pages.push(page);
        if (rowEnd > rowStart)
          await parquetRead({ file, metadata, compressors, columns: [name], rowStart, rowEnd, onChunk });
        for (const { columnData } of pages.sort((a, b) => a.rowStart - b.rowStart))
          for (const value of columnData) values.add(value);
      }
      if (values.count() !== Number(metadata.num_rows)) throw messages.damagedFile({ format: "Parquet" });
      columns.push(values.finish(name));
    }
    return typedTable(columns.flat());
  });
}

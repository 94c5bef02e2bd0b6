import type { InputFile } from "@chimap/plugin";
import type { Column, Table } from "@chimap/table";
import { parquetMetadata, parquetRead, parquetSchema, type ColumnData } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { allBytes, damagedFile, hasMark, unlessDamaged } from "../bytes.js";
import { checkCellCount, checkColumnCount, MAX_HELD_BYTES, tooLarge } from "../limits.js";
import { createCollector, typedTable } from "../records.js";

/** Decodes one column of one row group at a time. */
export async function readParquet({ chunks }: InputFile): Promise<Table> {
  const bytes = await allBytes(chunks);
  if (!hasMark(bytes, "PAR1", -4)) throw damagedFile("Parquet");
  return unlessDamaged("Parquet", async () => {
    const file = bytes.buffer;
    const metadata = parquetMetadata(file);
    const names = parquetSchema(metadata).children.map(({ element }) => element.name);
    checkColumnCount(names.length);
    checkCellCount(Number(metadata.num_rows) * names.length);
    const parts = metadata.row_groups.flatMap(({ columns }) => columns);
    if (parts.some(({ meta_data }) => Number(meta_data?.total_uncompressed_size) > MAX_HELD_BYTES))
      throw tooLarge("A column of one row group unpacks to", MAX_HELD_BYTES, "Write smaller row groups.");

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
      if (values.count() !== Number(metadata.num_rows)) throw damagedFile("Parquet");
      columns.push(values.finish(name));
    }
    return typedTable(columns.flat());
  });
}

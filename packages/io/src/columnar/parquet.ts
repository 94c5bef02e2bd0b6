import type { Column, Table } from "@chimap/table";
import {
  parquetMetadata,
  parquetRead,
  parquetSchema,
  type ColumnData,
  type FileMetaData,
  type SchemaTree,
} from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { allBytes, unlessDamaged } from "../bytes.js";
import { asFile, type Bytes } from "../given.js";
import { checkCellCount, checkColumnCount, MAX_HELD_BYTES } from "../limits.js";
import { hasMark } from "../marks.js";
import * as messages from "../messages/file.js";
import { createCollector, typedTable } from "../records.js";
import { asFloat32, asTime, inOrder, respelled, type Spelling } from "./labels.js";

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
    const fields = parquetSchema(metadata).children;
    const names = fields.map(({ element }) => element.name);
    checkColumnCount(names.length);
    checkCellCount(Number(metadata.num_rows) * names.length);
    const parts = metadata.row_groups.flatMap(({ columns }) => columns);
    if (parts.some(({ meta_data }) => Number(meta_data?.total_uncompressed_size) > MAX_HELD_BYTES))
      throw messages.tooLarge({ what: "parquet", limit: MAX_HELD_BYTES });

    const ordered = await orderedColumns(metadata);
    const columns: Column[] = [];
    for (const name of names) columns.push(...(await readColumn(file, metadata, name, ordered.has(name))));
    const spellings = new Map(fields.flatMap(spellingsOf));
    return typedTable(columns.map((column) => respelled(column, spellings)));
  });
}

/** A nested column gives several. */
async function readColumn(
  file: ArrayBuffer,
  metadata: FileMetaData,
  name: string,
  isOrdered: boolean,
): Promise<Column[]> {
  // hyparquet does not give a column's dictionary, but decodes its texts first, and in its order.
  const order = new Set<string>();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  function stringFromBytes(bytes: Uint8Array): string {
    const text = decoder.decode(bytes);
    order.add(text);
    return text;
  }
  const parsers = isOrdered ? { stringFromBytes } : undefined;

  const values = createCollector();
  for (const group of metadata.row_groups) {
    const rowStart = values.count();
    const rowEnd = rowStart + Number(group.num_rows);
    const pages: ColumnData[] = [];
    const onChunk = (page: ColumnData): void => void pages.push(page);
    if (rowEnd > rowStart)
      await parquetRead({ file, metadata, compressors, parsers, columns: [name], rowStart, rowEnd, onChunk });
    for (const { columnData } of pages.sort((a, b) => a.rowStart - b.rowStart)) addAll(values, columnData);
  }
  if (values.count() !== Number(metadata.num_rows)) throw messages.damagedFile({ format: "Parquet" });
  return values.finish(name).map((column) => (order.size ? inOrder(column, [...order]) : column));
}

/** Outside an async function, and by index, this loop is several times as fast. */
function addAll(values: ReturnType<typeof createCollector>, page: ArrayLike<unknown>): void {
  for (let i = 0; i < page.length; i++) values.add(page[i]);
}

/** Parquet has no categories. pandas, R and Arrow declare their ordered ones in a copy of the Arrow schema. */
async function orderedColumns({ key_value_metadata: extras }: FileMetaData): Promise<Set<string>> {
  const encoded = extras?.find(({ key }) => key === "ARROW:schema")?.value;
  if (!encoded) return new Set();
  const { tableFromIPC, Type } = await import("@uwdata/flechette");
  const { fields } = tableFromIPC(Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0))).schema;
  return new Set(fields.filter(({ type }) => type.typeId === Type.Dictionary && type.ordered).map(({ name }) => name));
}

const UNITS_PER_SECOND = { MILLIS: 1e3, MICROS: 1e6, NANOS: 1e9 };

/** For a field and those within it, by path. */
function spellingsOf({ element, path, children }: SchemaTree): [string, Spelling][] {
  const { type, converted_type: oldType, logical_type: logical } = element;
  const name = path.join(".");
  if (type === "FLOAT") return [[name, asFloat32]];
  if (logical?.type === "TIME") return [[name, asTime(UNITS_PER_SECOND[logical.unit])]];
  if (oldType === "TIME_MILLIS") return [[name, asTime(UNITS_PER_SECOND.MILLIS)]];
  if (oldType === "TIME_MICROS") return [[name, asTime(UNITS_PER_SECOND.MICROS)]];
  return children.flatMap(spellingsOf);
}

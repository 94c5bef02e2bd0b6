import type { InputFile } from "@chimap/plugin";
import type { Table } from "@chimap/table";
import { withoutGuards } from "@chimap/table/internal";
import { createGrid } from "../grid/grid.js";
import { decodeText } from "../text/decode.js";
import { takeOpening, withPlainLineEnds } from "../text/pieces.js";
import { findDelimiter, namedDelimiter } from "./delimiter.js";
import { createRowCutter } from "./rows.js";

export interface CsvOptions {
  delimiter?: string;
  encoding?: string;
  headerRow?: number;
}

const OPENING_LENGTH = 1 << 18;
/** Excel's way to declare the separator. */
const SEP_LINE = /^"?sep=(.)"?[,;\t]*\n/i;

export async function readCsv(file: InputFile, options: CsvOptions): Promise<Table> {
  const chosen = options.delimiter === undefined ? undefined : namedDelimiter(options.delimiter);
  const { pieces, notes } = await decodeText(file.chunks, options.encoding);
  const text = withPlainLineEnds(pieces);
  try {
    const start = await takeOpening(text, OPENING_LENGTH);
    const declared = SEP_LINE.exec(start);
    const opening = start.slice(declared?.[0].length);
    const delimiter = chosen ?? declared?.[1] ?? findDelimiter(opening);
    const grid = createGrid({ headerRow: options.headerRow, delimiter });
    const cutter = createRowCutter(delimiter, declared ? 2 : 1, grid.add);
    cutter.write(opening);
    for await (const piece of text) cutter.write(piece);
    cutter.end();
    const table = grid.finish();
    const columns = withoutGuards(table.columns);
    return { ...table, columns, delimiter: delimiter.trim() || delimiter, notes: [...notes, ...(table.notes ?? [])] };
  } finally {
    await text.return(undefined);
  }
}

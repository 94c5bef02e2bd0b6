import { InputError, plural, type Note, type Table } from "@chimap/table";
import { isFilled } from "@chimap/table/internal";
import { findHeader, footerStart, showRow, type Row } from "@chimap/understand";
import { checkColumnCount } from "../limits.js";
import { createBody, type Body } from "./body.js";

/** How many rows are seen before the header is chosen, and how many are held back in case they are the footer. */
const OPENING_ROWS = 200;
const TAIL_ROWS = 50;

export interface GridOptions {
  /** The header's line, or 0 when there is none. */
  headerRow?: number;
  delimiter?: string;
}

/** Takes the rows of a text file or a sheet as they come, and finds the table among them. */
export interface Grid {
  add(cells: string[], line: number): void;
  finish(): Table;
}

export function createGrid({ headerRow, delimiter }: GridOptions): Grid {
  let held: Row[] = [];
  let known: Row[] = [];
  let body: Body | undefined;
  let afterGap = false;
  let emptyAbove = 0;

  function openBody(): Body {
    if (headerRow && held[0]?.line !== headerRow)
      throw new InputError("bad-option", `--header-row: line ${headerRow} is empty, or lies past the end of the file.`);
    if (!held.length) throw new InputError("empty-input", "The file is empty. Check that it was saved whole.");
    const header = findHeader(held, headerRow);
    known = header.body;
    held = [...known];
    return createBody(header, delimiter);
  }

  function add(cells: string[], line: number): void {
    if (headerRow && line < headerRow) return;
    if (!cells.some(isFilled)) {
      afterGap = true;
      if (cells.length > 1) emptyAbove++;
      return;
    }
    checkColumnCount(cells.length);
    held.push({ cells, line, afterGap, emptyAbove });
    afterGap = false;
    emptyAbove = 0;
    if (held.length < OPENING_ROWS) return;
    body ??= openBody();
    for (const row of held.splice(0, held.length - TAIL_ROWS)) body.add(row);
  }

  function finish(): Table {
    body ??= openBody();
    const footer = held.splice(footerStart(held, known, body.fits));
    for (const row of held) body.add(row);
    const table = body.finish();
    const notes: Note[] = [...(table.notes ?? [])];

    if (footer.length)
      notes.push({
        code: "footer-left-out",
        message: `Left out ${plural(footer.length, "line")} below the table, starting on line ${footer[0].line} with ${showRow(footer[0])}.`,
      });
    return { ...table, notes };
  }

  return { add, finish };
}

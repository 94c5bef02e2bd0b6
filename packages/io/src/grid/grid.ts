import type { Note, Table } from "@chimap/table";
import { isFilled } from "@chimap/table/internal";
import { findHeader, footerDecision, footerStart, type Row } from "@chimap/understand";
import { checkColumnCount } from "../limits.js";
import { empty } from "../messages/file.js";
import * as messages from "../messages/grid.js";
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
    if (headerRow && held[0]?.line !== headerRow) throw messages.noSuchHeaderRow({ line: headerRow });
    if (!held.length) throw empty({ what: "file" });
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

    if (footer.length) notes.push(footerDecision(footer));
    return { ...table, notes };
  }

  return { add, finish };
}

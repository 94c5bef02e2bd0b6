// How a sheet that is laid out for people goes on paper, after ECMA-376, part 1, 18.3.1.
import { sum } from "@chimap/table";

export interface Printing {
  landscape: boolean;
  /** The columns are shrunk to fit this many pages side by side. */
  pagesAcross: number;
  /** The rows after which a new page starts. */
  breaks: number[];
}

export interface PrintedRow {
  height: number;
  /** An empty row parts two tables. */
  isEmpty: boolean;
}

// In points: a character of a column's width, and what the margins leave of both A4 and US Letter.
const CHARACTER = 5.8;
const SHORT_SIDE = 500;
const LONG_SIDE = 700;
/** The widest that A4 lets a page of columns be, by which its scale is the largest and its rows the fewest. */
const WIDEST = { portrait: 555, landscape: 785 };
/** Smaller type than this cannot be read. */
const LEAST_SCALE = 0.5;
/** Excel's own limit. */
const MOST_BREAKS = 1026;

/** The first `titleRows` stand at the top of every page. A table starts a new page if it would not fit on this one. */
export function planPrinting(
  columnWidths: readonly number[],
  rows: readonly PrintedRow[],
  titleRows: number,
): Printing {
  const width = CHARACTER * sum(columnWidths);
  const landscape = width > WIDEST.portrait;
  const across = landscape ? WIDEST.landscape : WIDEST.portrait;
  const pagesAcross = Math.ceil((width * LEAST_SCALE) / across);
  const scale = Math.min(1, (across * pagesAcross) / width);
  const heightOf = (from: number, to: number): number => sum(rows.slice(from, to).map(({ height }) => height));
  const room = (landscape ? SHORT_SIDE : LONG_SIDE) / scale - heightOf(0, titleRows);

  const ends = [...[...rows.keys()].filter((row) => rows[row].isEmpty), rows.length];
  const breaks: number[] = [];
  let used = 0;
  for (const [k, end] of ends.entries()) {
    const start = ends[k - 1] ?? titleRows;
    const height = heightOf(start, end);
    const startsPage = k > 1 && used + height > room;
    if (startsPage) breaks.push(start);
    used = ((startsPage ? 0 : used) + height) % room;
  }
  return { landscape, pagesAcross, breaks: breaks.slice(0, MOST_BREAKS) };
}

/** It comes first in a worksheet. */
export const FIT_TO_PAGE = '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>';

/** It comes last. */
export function printingXml({ landscape, pagesAcross, breaks }: Printing): string {
  const margins = '<pageMargins left="0.4" right="0.4" top="0.5" bottom="0.6" header="0.3" footer="0.3"/>';
  const setup = `<pageSetup fitToWidth="${pagesAcross}" fitToHeight="0" orientation="${landscape ? "landscape" : "portrait"}"/>`;
  const footer = "<headerFooter><oddFooter>&amp;C&amp;P / &amp;N</oddFooter></headerFooter>";
  const listed = breaks.map((row) => `<brk id="${row}" max="16383" man="1"/>`).join("");
  const rowBreaks =
    listed && `<rowBreaks count="${breaks.length}" manualBreakCount="${breaks.length}">${listed}</rowBreaks>`;
  return margins + setup + footer + rowBreaks;
}

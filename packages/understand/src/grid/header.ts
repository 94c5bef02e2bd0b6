import type { Note } from "@chimap/table";
import { isFilled, requireAnswers } from "@chimap/table/internal";
import * as messages from "../messages/grid.js";
import { captionsIn } from "./captions.js";
import { exportHeading, type Heading } from "./export-headers.js";
import { isLikeAnswers, likenessOf } from "./patterns.js";
import { showRow, type Row } from "./row.js";
import { stackedNames } from "./stacked.js";
import { titleCount } from "./title.js";

const MOST_HEADER_ROWS = 4;

export interface Header {
  /** One for each cell of a row, as the file has them: some may be empty or repeated. */
  names: string[];
  titles?: string[];
  /** The header's own rows. */
  rows: Row[];
  /** The rows of the opening that lie below it. */
  body: Row[];
  notes: Note[];
}

/**
 * Finds the header among a file's first rows. `headerRow` is its line, or 0 when there is none.
 * @example
 * ```js
 * import { findHeader } from "@chimap/understand";
 * const rows = (...lines) => lines.map((text, i) => ({ cells: text.split(","), line: i + 1 }));
 * console.log(findHeader(rows("Sales,,", "drink,north,south", "tea,4,9", "juice,7,2")).names); // drink, north, south
 * ```
 */
export function findHeader(opening: readonly Row[], headerRow?: number): Header {
  if (headerRow === 0) return { names: opening[0].cells.map(() => ""), rows: [], body: [...opening], notes: [] };
  const titles = headerRow === undefined ? titleCount(opening) : 0;
  // Names that span others are few, so their row may have passed for the title's last.
  const start =
    titles > 0 && !exportHeading(opening.slice(titles)) && stackedNames(opening.slice(titles - 1))
      ? titles - 1
      : titles;
  const rows = opening.slice(start);
  const exported = exportHeading(rows);
  const stacked = exported ? undefined : stackedNames(rows);
  const first = exported ?? { rowCount: stacked ? 2 : 1, names: stacked ?? rows[0].cells };
  const heading = withCaptions(first, rows, headerRow !== undefined);
  const body = rows.slice(heading.rowCount);
  const { line } = rows[0];

  const notes: Note[] = [];
  if (start > 0) notes.push(messages.titleLeftOut({ lines: start, headerLine: line }, showRow(opening[0])));
  if (exported?.explanation) notes.push(messages.exportHeader({ rows: exported.rowCount }, exported.explanation));
  if (stacked) notes.push(messages.stackedHeader({ line }));
  notes.push(...heading.notes);
  // Taking a respondent for the header would lose that respondent.
  const isOpen = headerRow === undefined && heading.rowCount === 1 && body.length >= 10;
  if (isOpen && isLikeAnswers(likenessOf(rows[0], body))) notes.push(messages.noHeader({ line }, showRow(rows[0])));
  requireAnswers(notes);

  const cornerless = lacksCorner(heading.names, body);
  if (cornerless) notes.push(messages.cornerAdded({ line }));
  const names = cornerless ? ["", ...heading.names] : heading.names;
  return { names, titles: heading.titles, rows: rows.slice(0, heading.rowCount), body, notes };
}

/** The heading, with the rows of units or of questions' text under it. With `isSettled`, a doubtful row is a respondent. */
function withCaptions(heading: Heading, rows: readonly Row[], isSettled: boolean): Heading & { notes: Note[] } {
  let { rowCount, titles } = heading;
  const notes: Note[] = [];
  for (; rowCount < MOST_HEADER_ROWS; rowCount++) {
    const row = rows[rowCount];
    const holds = captionsIn(heading.names, rows[rowCount - 1], rows.slice(rowCount));
    if (holds === "doubtful" && !isSettled)
      notes.push(messages.ambiguousHeader({ line: row.line, headerLine: rows[0].line }, showRow(row)));
    if (!holds || holds === "doubtful") break;
    if (holds === "questions") titles ??= row.cells;
    notes.push(messages.captionsLeftOut({ line: row.line, holds }, showRow(row)));
  }
  return { ...heading, rowCount, titles, notes };
}

/** R's write.table names every column but the first, which holds distinct row names. */
function lacksCorner(names: readonly string[], body: readonly Row[]): boolean {
  const longer = body.filter(({ cells }) => cells.length === names.length + 1);
  return (
    longer.length > 0 &&
    longer[0] === body[0] &&
    2 * longer.length > body.length &&
    longer.some(({ cells }) => isFilled(cells.at(-1))) &&
    new Set(longer.map(({ cells }) => cells[0])).size === longer.length
  );
}

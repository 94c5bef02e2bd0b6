import { InputError, plural, type Note } from "@chimap/table";
import { isFilled } from "@chimap/table/internal";
import { captionsIn } from "./captions.js";
import { exportHeading, type Heading } from "./export-headers.js";
import { isLikeAnswers, likenessOf } from "./patterns.js";
import { showRow, type Row } from "./row.js";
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

/** Finds the header among a file's first rows. `headerRow` is its line, or 0 when there is none. */
export function findHeader(opening: readonly Row[], headerRow?: number): Header {
  if (headerRow === 0) return { names: opening[0].cells.map(() => ""), rows: [], body: [...opening], notes: [] };
  const start = headerRow === undefined ? titleCount(opening) : 0;
  const rows = opening.slice(start);
  const first = exportHeading(rows) ?? { rowCount: 1, names: rows[0].cells };
  const heading = withCaptions(first, rows, headerRow !== undefined);
  const body = rows.slice(heading.rowCount);
  if (headerRow === undefined && heading.rowCount === 1) refuseAnswers(rows[0], body);

  const notes: Note[] = [];
  if (start > 0)
    notes.push({
      code: "title-left-out",
      message: `Left out ${plural(start, "line")} above the header on line ${rows[0].line}, starting with ${showRow(opening[0])}. Use --header-row if the header is elsewhere.`,
    });
  if (heading.explanation)
    notes.push({
      code: "export-header",
      message: `The header has ${heading.rowCount} rows: under the first are ${heading.explanation}.`,
    });
  const names = lacksCorner(heading.names, body) ? ["", ...heading.names] : heading.names;
  return { names, titles: heading.titles, rows: rows.slice(0, heading.rowCount), body, notes };
}

/** The heading, with the rows of units or of questions' text under it. With `isSettled`, a doubtful row is a respondent. */
function withCaptions(heading: Heading, rows: readonly Row[], isSettled: boolean): Heading {
  const { rowCount, names, titles, explanation } = heading;
  const row = rows[rowCount];
  const captions = rowCount < MOST_HEADER_ROWS && captionsIn(names, rows[rowCount - 1], rows.slice(rowCount));
  if (captions === "doubtful" && !isSettled)
    throw new InputError(
      "ambiguous-header",
      `Line ${row.line} is unlike every line below it, so it may describe the columns: ${showRow(row)}. ` +
        `If it does, delete it. If it holds answers, use --header-row ${rows[0].line}.`,
    );
  if (!captions || captions === "doubtful") return heading;
  const found = `${captions === "units" ? "units" : "the questions' text"} (${showRow(row)})`;
  return withCaptions(
    {
      rowCount: rowCount + 1,
      names,
      titles: titles ?? (captions === "questions" ? row.cells : undefined),
      explanation: explanation ? `${explanation}, then ${found}` : found,
    },
    rows,
    isSettled,
  );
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

/** Taking a respondent for the header would lose that respondent. */
function refuseAnswers(row: Row, body: readonly Row[]): void {
  if (body.length >= 10 && isLikeAnswers(likenessOf(row, body)))
    throw new InputError(
      "no-header",
      `Line ${row.line} should name the columns, but it looks like answers: ${showRow(row)}. ` +
        `Use --header-row 0 if the file has no header, or --header-row ${row.line} if these are the names.`,
    );
}

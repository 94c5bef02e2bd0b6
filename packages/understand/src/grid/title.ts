import { isFilled } from "@chimap/table/internal";
import { exportHeading } from "./export-headers.js";
import { isLikeAnswers, isLikeData, isLikeNames, likenessOf, type Likeness } from "./patterns.js";
import { commonest, filledCells, isCutSentence, type Row } from "./row.js";

const MOST_TITLE_ROWS = 50;
const COMMENT = /^\s*#\s+\S/;
/** A year, or a caption such as "Exported:". */
const CAPTION = /\b(?:19|20)\d\d\b|:\s*$/;

/** How many of a file's first rows stand above its header. A row that may be the header yields only to a better one. */
export function titleCount(rows: readonly Row[]): number {
  const used = usedColumns(rows);
  /** A header names every column, but for the corner. */
  const isFull = ({ cells }: Row): boolean => used.slice(1).every((j) => isFilled(cells[j]));

  let start = 0;
  for (let i = 0; i < Math.min(MOST_TITLE_ROWS, rows.length - 1); i++) {
    const [row, next] = [rows[i], rows[i + 1]];
    const isLone = filledCells(row).length === 1;
    if (!isLone && exportHeading(rows.slice(i))) return i;
    const likeness = likenessOf(next, rows.slice(i + 2));
    if (isLone && used.length > 2 && !isLikeAnswers(likeness)) {
      if (start === i) start++;
      continue;
    }
    const afterGap = next.afterGap && !rows[i + 2]?.afterGap;
    const isCaption = afterGap && (i > 0 || used.length < 2 || hasCaption(row));
    const isOdd = !isFull(row) || row.cells.length !== next.cells.length || isSentence(row, next);
    if (!isOdd && !(isCaption && isLikeNames(likeness))) break;
    const canBeHeader = (isFull(next) || exportHeading(rows.slice(i + 1))) && i + 2 < rows.length;
    if (canBeHeader && (used.length > 1 || afterGap) && yields(row, next, likeness, used.length)) start = i + 1;
    if (isFull(next) && isLikeData(likeness)) break;
  }
  return start;
}

/** Whether `next`, which has this likeness to the rows below it, makes a better header than `row`. */
function yields(row: Row, next: Row, likeness: Likeness, width: number): boolean {
  const filled = filledCells(row).length;
  const isProse = COMMENT.test(row.cells[0]) || isSentence(row, next);
  const isSparse = filled === 1 || 2 * filled <= width;
  const isMisfit = row.cells.length !== next.cells.length;
  // A header may lack a name, and the first respondent may answer as nobody else does.
  if (isLikeNames(likeness)) return isSparse || isProse || isMisfit || next.afterGap || hasCaption(row);
  if (!isLikeData(likeness)) return isSparse || isProse;
  // A crosstab's columns may be named by numbers, and then its header looks like its counts.
  const isCrosstab = width > 2 && likeness.repeats === 0 && likeness.numbers === width - 1;

  return isCrosstab && (isMisfit ? isProse || (isSparse && next.afterGap) : isSparse && filled <= 2);
}

/** Names may be typed with a space after each comma too, but are seldom phrases. */
function isSentence(row: Row, next: Row): boolean {
  return isCutSentence(row) && !isCutSentence(next) && filledCells(row).some((cell) => cell.includes(" "));
}

function hasCaption({ cells }: Row): boolean {
  return cells.some((cell) => CAPTION.test(cell));
}

/** The columns in which the table has cells, judged low enough to be clear of the title. */
function usedColumns(rows: readonly Row[]): number[] {
  const width = commonest(rows.map(({ cells }) => cells.length).filter((length) => length > 1)) ?? 1;
  const used = new Set<number>();
  for (const { cells } of rows.slice(rows.length < 20 ? 1 : Math.min(MOST_TITLE_ROWS, rows.length >> 1)))
    if (cells.length === width) for (const [j, cell] of cells.entries()) if (isFilled(cell)) used.add(j);
  return [...used].sort((a, b) => a - b);
}

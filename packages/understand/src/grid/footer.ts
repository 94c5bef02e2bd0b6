import type { Decision } from "@chimap/table";
import { isFilled } from "@chimap/table/internal";
import * as messages from "../messages/grid.js";
import { filledCells, isCutSentence, showRow, type Row } from "./row.js";
import { isTotalUnder } from "./total-row.js";

/** A footnote's mark, a comment, or a count such as "n = 300" or "(300 rows)". */
const MARK = /^(?:[*†‡§©¹²³`\p{Cc}]|#(?!\S+$)|\/\/|[([]\w[)\]]\s|\w\)\s|n\s?=|\(?\d+ (?:rows?|records?)\b)/iu;
const SOURCE =
  /^(?:(?:(?:data )?sources?|notes?|base|quelle|hinweis|anmerkung|fuente|fonte|nota|bron|källa|źródło|источник|出典|資料|注|来源)\s?[:：]|(?:exported|generated|downloaded|printed)(?::| (?:on|at|by|from|with)\b| \d)|copyright\b.*\d)/i;
/** Like "Source:" in any language, but also like the answer "Other: cocoa". */
const CAPTION = /^[\p{L} .]{2,30}[:：](?:\s|$)/u;

/**
 * Where the source lines and footnotes start among a file's last rows. `known` are rows from higher up, and `fits` says
 * whether a row has the table's number of cells. A row that could be a respondent is never part of the footer.
 * @example
 * ```js
 * import { footerStart } from "@chimap/understand";
 * const rows = (...lines) => lines.map((text, i) => ({ cells: text.split(","), line: i + 1 }));
 * console.log(footerStart(rows("tea,4", "juice,7", "Source: our survey"), [], ({ cells }) => cells.length === 2)); // 2
 * ```
 */
export function footerStart(tail: readonly Row[], known: readonly Row[], fits: (row: Row) => boolean): number {
  const everyRow = [...new Set([...known, ...tail])];
  const wide = everyRow.filter((row) => fits(row) && filledCells(row).length > 1);
  const spaced = 2 * wide.filter(isCutSentence).length > wide.length;
  const margin = wide.reduce((least, { cells }) => Math.min(least, cells.findIndex(isFilled)), Infinity);
  const lead = (row: Row): string => row.cells[margin]?.trim() ?? "";
  const isSentence = (row: Row): boolean => !spaced && isCutSentence(row);
  const isPair = (row: Row): boolean =>
    filledCells(row).length === 2 && lead(row).endsWith(":") && (row.cells.length > 2 || SOURCE.test(lead(row)));
  const isText = (row: Row): boolean => filledCells(row).length === 1 || isSentence(row) || isPair(row);

  const ordinary = wide.filter((row) => !isText(row));
  if (!ordinary.length && !spaced) return oneColumnFooter(tail);
  const leads = ordinary.map(lead);
  const gapsAreRare = 4 * ordinary.filter(({ afterGap }) => afterGap).length <= ordinary.length;
  const mostWords = leads.reduce((most, text) => Math.max(most, wordCount(text)), 1);
  const marksAreLabels = leads.some(isRemark);

  const isTotal = (row: Row): boolean => isTotalUnder(row, ordinary, margin);
  const mayBeRemark = (row: Row): boolean =>
    isTotal(row) || ((!fits(row) || (isText(row) && lead(row) !== "")) && !leads.includes(lead(row)));
  function opensFooter(row: Row): boolean {
    if (isTotal(row)) return true;
    const words = wordCount(filledCells(row).join(" "));
    const setApart = row.afterGap && gapsAreRare;
    const [first] = filledCells(row);
    if (isRemark(first) && (setApart || !marksAreLabels)) return true;
    if (CAPTION.test(first) && (setApart || (!fits(row) && !leads.some((text) => CAPTION.test(text))))) return true;
    if (!isText(row)) return setApart && words > row.cells.length + 1;
    if (setApart) return fits(row) ? words > mostWords : /\p{L}/u.test(lead(row));
    return !isSentence(row) && words > mostWords + 2;
  }

  let start = tail.findLastIndex((row) => !mayBeRemark(row)) + 1;
  while (start < tail.length && !opensFooter(tail[start])) start++;
  return start;
}

/**
 * The decision to leave out the rows from `footerStart` on.
 * @example
 * ```js
 * import { footerDecision } from "@chimap/understand";
 * console.log(footerDecision([{ cells: ["Source: our survey"], line: 9 }]).message);
 * ```
 */
export function footerDecision(footer: readonly Row[]): Decision {
  return messages.footerLeftOut({ lines: footer.length, line: footer[0].line }, showRow(footer[0]));
}

/** With one column, every row is a lone text. */
function oneColumnFooter(tail: readonly Row[]): number {
  const start = tail.findLastIndex(({ afterGap }) => afterGap);
  return start > 0 && tail.slice(start).every((row) => isRemark(filledCells(row)[0])) ? start : tail.length;
}

function isRemark(text: string): boolean {
  return MARK.test(text) || SOURCE.test(text);
}

function wordCount(text: string): number {
  return text.split(/\s+/).length;
}

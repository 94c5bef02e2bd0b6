import { range, sum } from "@chimap/table";
import { groupBy, isFilled, looksNumeric } from "@chimap/table/internal";
import { sameCells, type Row } from "./row.js";

/** Enough to judge a row by. */
export const MOST_COLUMNS = 300;
const FEWEST_ANSWERS = 5;

/** How a row compares with the rows below it. */
export interface Likeness {
  /** The cells that were compared. */
  cells: number;
  /** The columns of numbers in which it has a number. */
  numbers: number;
  /** The columns in which its text comes again. */
  repeats: number;
  /** Those of them that also hold other text, as a tick box does not. */
  choices: number;
  /** The columns of numbers, or of a few answers, in which it has something else. */
  breaks: number;
}

/**
 * Compares a row with others, column by column.
 * @example
 * ```js
 * import { likenessOf } from "@chimap/understand";
 * const rows = (...lines) => lines.map((text, i) => ({ cells: text.split(","), line: i + 1 }));
 * const [first, ...others] = rows("drink,cups", "tea,4", "juice,7");
 * console.log(likenessOf(first, others).breaks); // 1
 * ```
 */
export function likenessOf(row: Row, others: readonly Row[]): Likeness {
  const likeness = { cells: 0, numbers: 0, repeats: 0, choices: 0, breaks: 0 };
  const below = others.filter(({ cells }) => !sameCells(cells, row.cells));
  const numbered = isSeries(row);
  for (const j of range(Math.min(row.cells.length, MOST_COLUMNS))) {
    const own = row.cells[j].trim();
    const texts = textsIn(below, j);
    if (!own || !texts.length) continue;
    likeness.cells++;
    const [kind, recurs] = [kindOfColumn(texts), texts.includes(own)];
    if (kind === "numbers") {
      if (looksNumeric(own) && !numbered) likeness.numbers++;
      else if (!recurs && !/^(?:[-–—.]|NA)$/.test(own)) likeness.breaks++;
    } else if (recurs) {
      likeness.repeats++;
      if (texts.some((text) => text !== own)) likeness.choices++;
    } else if (kind === "choices") likeness.breaks++;
  }
  return likeness;
}

/** A column's cells that are filled, trimmed. */
export function textsIn(rows: readonly Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column]?.trim()).filter(isFilled);
}

/** Whether a column's texts are mostly numbers, or a few answers that keep coming. */
export function kindOfColumn(texts: readonly string[]): "numbers" | "choices" | undefined {
  const groups = [...groupBy(texts, (text) => text).values()];
  const shareOf = (test: (group: string[]) => boolean): number =>
    sum(groups.filter(test).map(({ length }) => length)) / texts.length;
  if (shareOf(([text]) => looksNumeric(text)) > 0.5) return "numbers";
  return texts.length >= FEWEST_ANSWERS && shareOf(({ length }) => length > 1) >= 0.8 ? "choices" : undefined;
}

export function isLikeData({ numbers, repeats, breaks }: Likeness): boolean {
  return numbers + repeats > breaks;
}

/** Beyond doubt a respondent. */
export function isLikeAnswers({ cells, choices, numbers, repeats, breaks }: Likeness): boolean {
  return choices > 0 && breaks === 0 && 2 * (numbers + repeats) > cells;
}

export function isLikeNames({ numbers, repeats, breaks }: Likeness): boolean {
  return breaks > 0 && numbers + repeats === 0;
}

/** Years, or the points of a scale, which name columns although they are numbers. */
function isSeries({ cells }: Row): boolean {
  const values = cells.filter((cell) => /^\s*\d+\s*$/.test(cell)).map(Number);
  const steps = values.slice(1).map((value, i) => value - values[i]);
  const areYears = values.every((value) => value >= 1900 && value <= 2100);
  if (areYears) return steps.length > 0 && (steps.every((step) => step > 0) || steps.every((step) => step < 0));
  return steps.length > 1 && values[0] <= 1 && steps.every((step) => step === 1);
}

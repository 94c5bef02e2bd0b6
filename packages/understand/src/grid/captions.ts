import { labelKey } from "@chimap/table";
import { isFilled, looksNumeric } from "@chimap/table/internal";
import { isIdName } from "../columns/kind.js";
import { nonAnswerOf } from "../words/answers.js";
import { kindOfColumn, MOST_COLUMNS, textsIn } from "./patterns.js";
import { filledCells, sameCells, type Row } from "./row.js";

/** What a row under the names holds, where it does not hold answers. */
export type Captions = "units" | "questions" | "doubtful";

const DASHES = /^[-–—]+$/;
/** What programs and tables put for a value that is missing or withheld. */
const NO_VALUE = /^(?:[-–—*.?]+|NA|NaN|null|#N\/A|#NULL!)$/i;
/** A count or an age that is given only by its bound, such as <5 or 65+. */
const BOUNDED = /^[<>≤≥]=? ?\d[\d.,]*$|^\d[\d.,]* ?\+$/;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;
const OTHER = /^other\b/i;
const PERCENT = /%|per ?cent|pct/i;

/** Answers that differ only in their digits, as ids and dates do, are alike. */
const shapeOf = (text: string): string => labelKey(text, "case").replace(/\d+/g, "0");

/** Judges the first of `rows`, which lie under the header's last row. A single cell like those below it makes it a respondent. */
export function captionsIn(names: readonly string[], above: Row, [row, ...rest]: readonly Row[]): Captions | undefined {
  if (names.length < 2 || rest.length < 2 || sameCells(row.cells, above.cells)) return undefined;
  // Joined files have the whole header again.
  const below = rest.filter(
    ({ cells }, i) => !(i > 0 && sameCells(cells, row.cells) && sameCells(rest[i - 1].cells, above.cells)),
  );
  const cells = [];
  for (const [j, cell] of row.cells.slice(0, MOST_COLUMNS).entries()) {
    if (!isFilled(cell)) continue;
    const [text, shape, answers] = [cell.trim(), shapeOf(cell), textsIn(below, j)];
    if (looksNumeric(text) || BOUNDED.test(text) || answers.some((answer) => shapeOf(answer) === shape))
      return undefined;
    const isLong = answers.every(({ length }) => length < text.length);
    const kind = answers.length > 1 ? kindOfColumn(answers) : undefined;
    cells.push({ text, kind, isLong, asks: isQuestion(text, names[j] ?? "", answers) });
  }
  if (cells.every(({ text }) => DASHES.test(text)))
    return cells.some(({ text, kind }) => kind === "numbers" || text.length > 2) ? "units" : undefined;

  const said = cells.filter(({ text }) => !NO_VALUE.test(text) && !OTHER.test(text) && !nonAnswerOf(text));
  // Questions share their scales, so an answer that is new in its column may be usual in the next.
  const given = new Set(below.flatMap(({ cells }) => cells.slice(0, MOST_COLUMNS)));
  const strange = said.filter(({ text, kind }) => kind === "numbers" || (kind && !given.has(text)));
  const overNumbers = strange.filter(({ kind }) => kind === "numbers").length;
  const long = strange.filter(({ isLong }) => isLong).length;
  const isFull = 2 * said.length > names.filter(isFilled).length;
  if (!strange.length) return undefined;
  if (isFull && 2 * said.filter(({ asks }) => asks).length >= said.length) return "questions";

  // Words over nothing but numbers, the first column's too, are units or a respondent who spelled everything out.
  if (overNumbers === names.length && below.length >= 10 && !isIdName(names[0].trim())) return "doubtful";
  // A crosstab's second row may hold percent signs, inner headings or suppressed counts, on which its meaning rests.
  if (isCrosstab(names, below))
    return !isFilled(row.cells[0]) && new Set(filledCells(row)).size === 1 && !PERCENT.test(said[0].text)
      ? "units"
      : undefined;
  if (isFull && 2 * long > strange.length && long > overNumbers && areWordings(strange.map(({ text }) => text)))
    return "questions";
  if (overNumbers === said.length) return "units";
  // People spell out numbers too. Beside a name or a place, such words may be a respondent's.
  if (overNumbers > 1 || (overNumbers && strange.length > 2))
    return said.some(({ text, kind }) => kind !== "numbers" && CAPITALISED.test(text)) ? "doubtful" : "units";
  const signs = strange.length + Number(overNumbers > 0 || long > 1);
  return signs > 2 && below.length >= 10 ? "doubtful" : undefined;
}

/** It asks something, or spells out its column's name, and not as the answers "Brand A" and "Brand B" do. */
function isQuestion(text: string, name: string, answers: readonly string[]): boolean {
  const letters = (words: string): string => words.toLowerCase().replace(/[\s_.]+/g, "");
  const hasName = (words: string): boolean => letters(words).includes(letters(name));
  if (text.includes("?") && text.includes(" ")) return true;
  const isAnswer = letters(text) !== letters(name) && answers.some(hasName);
  return name.length > 2 && hasName(text) && !isAnswer;
}

/** Questions differ from each other. A few long texts may also be rare answers, unless most are whole phrases. */
function areWordings(texts: readonly string[]): boolean {
  const distinct = [...new Set(texts)];
  const phrases = distinct.filter((text) => text.split(" ").length > 2);
  return distinct.length > 4 || (distinct.length > 2 && 2 * phrases.length > distinct.length);
}

function isCrosstab(names: readonly string[], rows: readonly Row[]): boolean {
  const holdsAmounts = (texts: string[]): boolean => !texts.length || kindOfColumn(texts) === "numbers";
  return (
    !isIdName(names[0].trim()) &&
    kindOfColumn(textsIn(rows, 0)) !== "choices" &&
    names.slice(1, MOST_COLUMNS).every((_, j) => holdsAmounts(textsIn(rows, j + 1)))
  );
}

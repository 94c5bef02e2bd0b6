import { isFilled } from "@chimap/table/internal";
import { filledCells, type Row } from "./row.js";

/** The names that one or more header rows give. */
export interface Heading {
  rowCount: number;
  names: string[];
  /** The questions' text. */
  titles?: string[];
  /** For the note: what the extra rows are. */
  explanation?: string;
}

/** The extra header rows of a survey tool's export, if `rows` starts with them. */
export function exportHeading(rows: readonly Row[]): Heading | undefined {
  return rows.length < 2 ? undefined : (questionRows(rows) ?? optionRow(rows));
}

const IMPORT_ID = /^\s*\{\s*["']ImportId["']\s*:/;
const QUALTRICS_FIELD = /^(?:startdate|enddate|recordeddate|responseid)$/;

/** Qualtrics: short names, then the questions, then (in CSV) import ids. */
function questionRows(rows: readonly Row[]): Heading | undefined {
  const [first, second, third] = rows;
  const hasIds = (row?: Row): boolean => row !== undefined && filledCells(row).every((cell) => IMPORT_ID.test(cell));
  const names = first.cells;
  if (hasIds(second)) return { rowCount: 2, names, explanation: "Qualtrics import ids" };
  if (hasIds(third))
    return { rowCount: 3, names, titles: second.cells, explanation: "the questions' text and Qualtrics import ids" };

  const namesFields = filledCells(second).some((text) => QUALTRICS_FIELD.test(text.replaceAll(" ", "").toLowerCase()));
  const repeatsHeader = second.cells.every((cell, j) => cell === names[j]);
  return namesFields && !repeatsHeader
    ? { rowCount: 2, names, titles: second.cells, explanation: "the questions' text" }
    : undefined;
}

const NO_OPTION = /^(?:Open-Ended )?Response$/;

/** SurveyMonkey: each question once, and under it a row of its options, or "Response" when it has one column. */
function optionRow(rows: readonly Row[]): Heading | undefined {
  const [first, second, ...body] = rows;
  const options = second.cells.map((cell) => cell.trim());
  const isMarker = (text: string, j: number): boolean =>
    NO_OPTION.test(text) && isFilled(first.cells[j]) && !body.some(({ cells }) => cells[j]?.trim() === text);
  const underId = /(?:\b|_|respondent)id\b/i.test(first.cells[0]) && !options[0];
  const spans = options.some((text, j) => text && !isFilled(first.cells[j]));
  const marked = options.some(isMarker) && (!options[0] || options.every(isMarker) || spans);
  if (!marked && !(underId && spans && body.every(({ cells }) => isFilled(cells[0])))) return undefined;

  let question = "";
  const names = Array.from({ length: Math.max(first.cells.length, options.length) }, (_, j) => {
    const [own, option] = [first.cells[j]?.trim() ?? "", options[j] ?? ""];
    question = own || question;
    return !option || (own && NO_OPTION.test(option)) ? own : question ? `${question}: ${option}` : option;
  });
  return { rowCount: 2, names, explanation: "the options of SurveyMonkey questions" };
}

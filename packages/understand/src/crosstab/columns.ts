import type { Column, Decision, Label, Table } from "@chimap/table";
import { isFilled, tally } from "@chimap/table/internal";
import * as messages from "../messages/crosstab.js";
import {
  cellsOf,
  chosenColumns,
  isNumeric,
  isWordy,
  numberedRows,
  unnamedRows,
  type LiteralOptions,
} from "./literal.js";
import { recordSign } from "./records.js";

/** Five counts in a row go up by one less than once in a thousand tables. */
const FEWEST_ROW_NUMBERS = 5;

export interface CrosstabColumns {
  /** The columns that label the rows, the outermost first. */
  heads: Column[];
  columns: Column[];
  notes: Decision[];
}

/** Finds a crosstab's row labels and its columns of amounts, and sets aside row numbers and remarks. */
export function crosstabColumns(table: Table, options: LiteralOptions): CrosstabColumns {
  const chosen = chosenColumns(table, options);
  const [first] = table.columns;
  const { heads, notes } = findHeads(table, chosen[0] === first ? chosen : [first, ...chosen], options);
  const others = chosen.filter((column) => !heads.includes(column));

  const isNumbering = (column: Column): boolean =>
    column === first && heads[0] === table.columns[1]
      ? isWordy(heads[0]) && isRising(first)
      : table.rowCount >= FEWEST_ROW_NUMBERS && others.length > 2 && isRowNumbers(column);
  const numbers = options.vars ? [] : others.filter(isNumbering);
  const texts = others.filter(isWordy);
  const aside = new Set([...numbers, ...texts]);
  const columns = others.filter((column) => !aside.has(column));
  const stray = texts.find((column) => columns.length < 2 || !isWordy(heads[0]) || !isRemarks(column));
  if (stray) throw messages.notACrosstab({ column: stray.name }, String(stray.labels.find(isFilled)));
  if (numbers.length) notes.push(messages.rowNumbersLeftOut({ columns: namesOf(numbers) }));
  if (texts.length) notes.push(messages.remarksLeftOut({ columns: namesOf(texts) }));

  const isOpen = options.id === undefined && heads.length === 1 && table.columns.includes(heads[0]);
  const sign = isOpen ? recordSign(heads[0], columns) : undefined;
  // Whether these are records comes before whether their ids are labels.
  return { heads, columns, notes: sign ? [messages.mayBeRecords({ column: heads[0].name, sign })] : notes };
}

function findHeads(table: Table, kept: Column[], { id, vars }: LiteralOptions): Omit<CrosstabColumns, "columns"> {
  const found = (heads: Column[], sign: messages.LabelSign): Omit<CrosstabColumns, "columns"> => ({
    heads,
    notes: [messages.rowLabels({ columns: namesOf(heads), sign })],
  });
  const given = table.columns.find(({ name }) => name === id);
  if (given) return found([given], "given");
  const unnamed = unnamedRows(table);
  if (unnamed) return { heads: [unnamed], notes: [] };

  const [first] = kept;
  const stub = kept.slice(
    0,
    Math.max(
      0,
      kept.findIndex((column) => !isWordy(column)),
    ),
  );
  if (stub.length > 1 && kept.length > stub.length + 1 && isOutline(stub)) return found(stub, "outline");
  if (!first.labels.every((label) => !isFilled(label) || isNumeric(label))) return found([first], "words");

  // Numbers in the first column give way to labels that follow row numbers, ranks or codes, or that stand last.
  const wordy = kept.filter(isWordy);
  const words = isRising(first) && wordy[0] === kept[1] ? kept[1] : wordy.length === 1 && kept[kept.length - 1];
  if (words && kept.length > 2 && wordy.includes(words) && words.labels.length === table.rowCount)
    return found([words], "words");
  if (first.name === "column 1" || first.name === "") return found([first], "corner");
  if (kept.every(({ name }) => isNumeric(name)))
    return { heads: [first], notes: [messages.noLabels({ column: first.name })] };
  if (isSeries(cellsOf(first))) return found([first], "series");
  if (vars && chosenColumns(table, { vars }).includes(first))
    return { heads: [numberedRows(table.rowCount)], notes: [] };
  return { heads: [first], notes: [messages.noRowLabels({ column: first.name })] };
}

function namesOf(columns: readonly Column[]): string[] {
  return columns.map(({ name }) => name);
}

/** SPSS, R's ftable and Excel print a group only beside the first of its rows. pandas repeats it, and ends on a total. */
function isOutline([outer, inner]: readonly Column[]): boolean {
  const groups = cellsOf(outer);
  const members = cellsOf(inner);
  const last = groups.length - 1;
  const endsOnTotal = members.findIndex((member) => !isFilled(member)) === last && outer.labels.length < groups.length;
  return endsOnTotal || groups.some((group, i) => !isFilled(group) && isFilled(members[i]));
}

/** It never goes down. A total at its end has no number. */
function isRising(column: Column): boolean {
  const values = cellsOf(column).filter(isFilled).map(Number);
  return values.every((value, i) => value >= (values[i - 1] ?? 0));
}

/** From 0, as pandas writes them, or from 1. */
function isRowNumbers({ labels, codes }: Column): boolean {
  const start = Number(labels[codes[0]]);
  return (start === 0 || start === 1) && codes.every((code, row) => labels[code] === String(start + row));
}

/** Numbers in an order that counts would seldom have: years, steps of one size, or rising codes and round doses. */
function isSeries(labels: readonly Label[]): boolean {
  const texts = labels.filter(isFilled);
  const values = texts.map(Number);
  // No count is written 01, 2.5 or 10%.
  if (texts.some((text) => /^0\d|%$|^\d+[.,]\d\d?$/.test(text.trim()))) return true;
  if (values.every((value) => value >= 1800 && value <= 2100)) return true;
  const steps = values.slice(1).map((value, i) => value - values[i]);
  if (steps.length > 1 && steps.every((step) => step !== 0 && step === steps[0])) return true;
  if (!steps.every((step) => step > 0)) return false;
  const areRound = values.every((value) => value % 5 === 0) && (values[0] === 0 || values.length > 3);
  return (
    values.length > 5 || areRound || (values[0] <= 1 && steps[0] === 1) || steps.every((step, i) => step === values[i])
  );
}

/** Remarks are mostly blank, all different or all the same. A variable of records is filled in, and repeats. */
function isRemarks({ labels, codes }: Column): boolean {
  const blanks = tally(codes, labels.length)[labels.indexOf(null)] ?? 0;
  const texts = labels.length - Number(blanks > 0);
  return blanks >= codes.length / 2 || texts === codes.length - blanks || texts === 1;
}

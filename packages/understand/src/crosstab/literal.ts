import { labelKey, labelText, option, parseNumber, quote, range, selectNames, toTable } from "@chimap/table";
import type { Column, Crosstab, Decision, DecimalMark, Label, Table } from "@chimap/table";
import {
  badAmount,
  isAmount,
  isDash,
  isFilled,
  judgeDecimalMark,
  looksNumeric,
  MAX_CELLS,
  placeOf,
  requireAnswers,
} from "@chimap/table/internal";
import * as messages from "../messages/crosstab.js";

export interface LiteralOptions {
  decimal?: DecimalMark;
  /** The column of row labels, where that is not the first. */
  id?: string;
  /** Selection patterns for the columns to use, and to leave out. */
  vars?: readonly string[];
  drop?: readonly string[];
  values?: "counts" | "percent";
  /** Selection patterns for supplementary lines. A cell where two of them meet may hold anything: R writes NA there. */
  unread?: { rows: readonly string[]; columns: readonly string[] };
}

/**
 * Reads a table as it stands, with no guess: row labels first, then amounts.
 * @example
 * ```js
 * import { toTable } from "@chimap/table";
 * import { literalCrosstab } from "@chimap/understand";
 * const table = toTable({ sex: ["f", "m", "All"], no: [20, 35, 55], yes: [31, 15, 46] });
 * console.log(literalCrosstab(table).rowLabels); // f, m, All
 * ```
 */
export function literalCrosstab(table: Table, options: LiteralOptions = {}): Crosstab {
  const head = table.columns.find(({ name }) => name === options.id) ?? unnamedRows(table) ?? table.columns[0];
  const columns = chosenColumns(table, options).filter((column) => column !== head);
  const stray = columns.find(isWordy);
  if (stray) throw messages.notACrosstab({ column: stray.name }, String(stray.labels.find(isFilled)));
  const { crosstab, signs, notes } = readAmounts(table, head.name, cellsOf(head), columns, options);
  requireAnswers(notes);
  refuseRepeatedRows(crosstab);
  return { ...crosstab, percent: options.values ? options.values === "percent" : signs !== undefined };
}

export function chosenColumns({ columns }: Table, { vars, drop = [] }: LiteralOptions): Column[] {
  const names = columns.map(({ name }) => name);
  const chosen = new Set(vars ? selectNames(names, vars, option("vars")) : names);
  const dropped = new Set(selectNames(names, drop, option("drop")));
  return columns.filter(({ name }) => chosen.has(name) && !dropped.has(name));
}

/** Numbers for the rows of a bare block of counts, which has no header either. */
export function unnamedRows({ columns, rowCount }: Table): Column | undefined {
  const isBare = columns.every(({ name }, j) => name === `column ${j + 1}`) && columns[0].labels.every(isNumeric);
  return isBare ? numberedRows(rowCount) : undefined;
}

export function numberedRows(rowCount: number): Column {
  return toTable({ row: range(rowCount).map((i) => i + 1) }).columns[0];
}

export function cellsOf({ labels, codes }: Column): Label[] {
  return Array.from(codes, (code) => labels[code]);
}

/** The cells as numbers. `signs` is 1 where a cell has a percent sign, if any has. The notes may hold a question. */
export function readAmounts(
  table: Table,
  rowName: string,
  rowLabels: Label[],
  columns: readonly Column[],
  options: LiteralOptions,
): { crosstab: Crosstab; signs?: Crosstab; notes: Decision[] } {
  if (table.rowCount * columns.length > MAX_CELLS) throw messages.tooManyCells({ limit: MAX_CELLS });
  const texts = columns.map(({ labels }) => labels.map(withoutFootnoteMark));
  const hints = { decimal: options.decimal ?? table.decimal, delimiter: table.delimiter, counts: true };
  const { decimal, notes } = judgeDecimalMark(texts.flat(), hints);
  const labelled = { rowName, rowLabels, columnLabels: columns.map(({ name }) => name) };
  let unread: Set<number>[] | undefined;
  function isUnread(i: number, j: number): boolean {
    unread ??= supplementaryLines(labelled, options.unread);
    return unread[0].has(i) && unread[1].has(j);
  }

  const values = new Float64Array(table.rowCount * columns.length);
  let signs: Float64Array | undefined;
  for (const [j, { name, labels, codes }] of columns.entries()) {
    const signed = texts[j].map((text) => text?.endsWith("%"));
    const amounts = texts[j].map((text) => (isFilled(text) && !isDash(text) ? parseNumber(text, decimal) : 0));
    for (let i = 0; i < codes.length; i++) {
      const code = codes[i];
      if (signed[code]) (signs ??= new Float64Array(values.length))[i * columns.length + j] = 1;
      if (isAmount(amounts[code])) values[i * columns.length + j] = amounts[code];
      else if (!isUnread(i, j)) {
        const place = `${placeOf(table, i)} (row ${quote(labelText(rowLabels[i]))}, column ${quote(name)})`;
        throw badAmount(place, String(labels[code]), amounts[code], "count");
      }
    }
  }
  const crosstab = { ...labelled, values };
  return { crosstab, signs: signs && { ...crosstab, values: signs }, notes };
}

/** The positions of the rows and of the columns that the user made supplementary. */
export function supplementaryLines(
  { rowLabels, columnLabels }: Pick<Crosstab, "rowLabels" | "columnLabels">,
  { rows = [], columns = [] }: Partial<LiteralOptions["unread"]> = {},
): Set<number>[] {
  const key = (label: Label): string => labelKey(labelText(label), "case");
  function select(labels: readonly Label[], patterns: readonly string[], name: string): Set<number> {
    if (!patterns.length) return new Set();
    const keys = labels.map(key);
    const chosen = new Set(selectNames(keys, patterns.map(key), option(name), "label"));
    return new Set(range(keys.length).filter((i) => chosen.has(keys[i])));
  }
  return [select(rowLabels, rows, "supRows"), select(columnLabels, columns, "supColumns")];
}

/** The very same label twice is a sign of stacked tables, or of records. */
export function refuseRepeatedRows({ rowLabels, columnLabels: { length: width }, values }: Crosstab): void {
  const seen = new Set<Label>();
  for (const [i, label] of rowLabels.entries()) {
    if (!values.subarray(i * width, (i + 1) * width).some(Boolean)) continue;
    if (seen.has(label)) throw messages.repeatedRow(labelText(label));
    seen.add(label);
  }
}

export function isNumeric(label: Label): boolean {
  return label !== null && looksNumeric(withoutFootnoteMark(label) ?? "");
}

/** It holds text, and no number. */
export function isWordy({ labels }: Column): boolean {
  return !labels.some(isNumeric) && labels.some((label) => isFilled(label) && !isDash(label));
}

/** "95*", "95†", "95 (a)", "95[1]", "95 (57%)", "95 (57.1)" and "57% (95)" are all 95. In "57% AB", the letters mark a test. */
function withoutFootnoteMark(label: Label): Label {
  return (
    label
      ?.trimEnd()
      .replace(/^([\d.,]+) ?\([\d.,]+ ?%\)$|^(\d+) \([\d.,]+\)$|^[\d.,]+ ?% ?\((?:n ?= ?)?([\d.,]+)\)$/, "$1$2$3")
      .replace(/(?<=\d ?%) ?[a-z]{1,12}$/i, "")
      .replace(/(?<=[\d%])\s?(?:[*†‡§]{1,3}|[¹²³⁴ᵃᵇᶜ]|\([a-z]\)|\[\w\])$/, "") ?? null
  );
}

import {
  formatCount,
  InputError,
  labelKey,
  labelText,
  margins,
  parseNumber,
  quote,
  range,
  selectNames,
  subtable,
  type Column,
  type Crosstab,
  type DecimalMark,
  type Label,
  type Note,
  type Table,
} from "@chimap/table";
import {
  badAmount,
  decimalMarkOf,
  isAmount,
  isDash,
  isFilled,
  MAX_CELLS,
  placeOf,
  requireAnswers,
} from "@chimap/table/internal";
import { cleanLabels, type CleanOptions } from "../columns/labels.js";
import { crosstabColumns, RECORDS_ADVICE, withoutFootnoteMark } from "./columns.js";
import { withoutDerivedLines } from "./derived.js";
import { withoutTotals } from "./totals.js";

export interface CrosstabOptions extends CleanOptions {
  decimal?: DecimalMark;
  /** The column of row labels, where that is not the first. */
  id?: string;
  /** Selection patterns for the columns to use, and to leave out. */
  vars?: readonly string[];
  drop?: readonly string[];
  totals?: "keep" | "drop";
  values?: "counts" | "percent";
  /** Selection patterns. A cell where these rows and columns meet may hold anything: R writes NA there for supplementary points. */
  unread?: { rows: readonly string[]; columns: readonly string[] };
}

/** Reads a table whose first column labels the rows and whose other cells are amounts, as published. */
export function readCrosstab(table: Table, options: CrosstabOptions): { crosstab: Crosstab; notes: Note[] } {
  const { head, columns, notes: columnNotes } = crosstabColumns(table, options);
  if (table.rowCount * columns.length > MAX_CELLS)
    throw new InputError(
      "too-many-cells",
      `The crosstab has over ${formatCount(MAX_CELLS)} cells, which is the limit.`,
    );

  const rowLabels = Array.from(head.codes, (code) => head.labels[code]);
  const texts = columns.flatMap(({ labels }) => labels.map(withoutFootnoteMark));
  const decimal = decimalMarkOf(texts, {
    decimal: options.decimal ?? table.decimal,
    delimiter: table.delimiter,
    counts: true,
  });
  const isUnread = unreadTest(rowLabels, columns, options.unread);
  const values = new Float64Array(table.rowCount * columns.length);
  const marked = new Uint8Array(values.length);
  for (const [j, column] of columns.entries()) {
    const signs = column.labels.map((label) => Number(withoutFootnoteMark(label)?.endsWith("%")));
    const amounts = column.labels.map((label) =>
      isFilled(label) && !isDash(label) ? parseNumber(withoutFootnoteMark(label), decimal) : 0,
    );
    for (const [i, code] of column.codes.entries()) {
      marked[i * columns.length + j] = signs[code];
      if (isAmount(amounts[code])) values[i * columns.length + j] = amounts[code];
      else if (!isUnread(i, column.name)) {
        const place = `${placeOf(table, i)} (row ${quote(labelText(rowLabels[i]))}, column ${quote(column.name)})`;
        throw badAmount(place, String(column.labels[code]), amounts[code], "count");
      }
    }
  }

  const printed: Crosstab = { rowName: head.name, rowLabels, columnLabels: columns.map(({ name }) => name), values };
  // Totals are a matter of how files are printed. A program's table is taken as it is.
  const totals = options.totals ?? (options.clean ? undefined : "keep");
  const asPrinted = { crosstab: { ...printed, percent: marked.includes(1) }, notes: [] };
  const plain = totals === "keep" ? asPrinted : withoutDerivedLines(printed, marked);
  const rounding = roundingOf(plain.crosstab.values);
  const trimmed =
    totals === "keep" ? asPrinted : withoutBase(withoutTotals(plain.crosstab, rounding, totals), rounding);
  const { crosstab, notes } = mergeRepeatedRows(trimmed.crosstab, options);
  const percent = options.values
    ? options.values === "percent"
    : crosstab.percent || (options.clean === true && sumsToWhole(crosstab, rounding));
  return { crosstab: { ...crosstab, percent }, notes: [...columnNotes, ...plain.notes, ...trimmed.notes, ...notes] };
}

/** A last row, under rows that sum to 100 in three or more columns, is the base of those percentages, whatever it is called. */
function withoutBase(
  read: { crosstab: Crosstab; notes: Note[] },
  rounding: number,
): { crosstab: Crosstab; notes: Note[] } {
  const { rowLabels, columnLabels, values } = read.crosstab;
  const last = values.subarray(-columnLabels.length);
  const above = margins(read.crosstab).columns.map((total, j) => total - last[j]);
  const isBase =
    rowLabels.length > 2 &&
    above.length > 2 &&
    above.every((total, j) => last[j] > 10 && Math.abs(total - 100) <= Math.min(1, rounding * rowLabels.length) + 1e-6);
  if (!isBase) return read;
  const message = `Left out the row ${quote(labelText(rowLabels[rowLabels.length - 1]))}, as the base of the percentages above it. Use --totals keep to analyse it.`;
  return {
    crosstab: subtable(read.crosstab, range(rowLabels.length - 1), range(columnLabels.length)),
    notes: [...read.notes, { code: "derived-left-out", message }],
  };
}

function unreadTest(
  rowLabels: readonly Label[],
  columns: readonly Column[],
  unread: CrosstabOptions["unread"],
): (row: number, column: string) => boolean {
  if (!unread?.rows.length || !unread.columns.length) return () => false;
  const key = (label: Label): string => labelKey(labelText(label), "case");
  const select = (labels: readonly Label[], patterns: readonly string[], flag: string): Set<string> =>
    new Set(selectNames(labels.map(key), patterns.map(key), flag, "label"));
  const [inRows, inColumns] = [
    select(rowLabels, unread.rows, "--sup-rows"),
    select(
      columns.map(({ name }) => name),
      unread.columns,
      "--sup-columns",
    ),
  ];
  return (row, column) => inRows.has(key(rowLabels[row])) && inColumns.has(key(column));
}

/** Half of the last printed digit. */
function roundingOf(values: Float64Array): number {
  const digits = range(7).find((d) =>
    values.every((value) => Math.abs(value * 10 ** d - Math.round(value * 10 ** d)) < 1e-6),
  );
  return digits === undefined ? 0 : 0.5 / 10 ** digits;
}

/** Every row, or every column, sums to 100 (or to 1, as shares do); or fractional cells do so all together. */
function sumsToWhole(table: Crosstab, rounding: number): boolean {
  const { rows, columns } = margins(table);
  const fractional = rounding < 0.5;
  const allAre = (sums: Iterable<number>, parts: number): boolean =>
    (fractional ? [100, 1] : [100]).some((whole) =>
      [...sums].every(
        (total) => total === 0 || Math.abs(total - whole) <= Math.min(rounding * parts, 0.03 * whole) + 1e-6,
      ),
    );
  const overall = rows.reduce((a, b) => a + b, 0);
  return (
    overall > 0 &&
    (allAre(rows, columns.length) ||
      allAre(columns, rows.length) ||
      (fractional && allAre([overall], table.values.length)))
  );
}

/** Spellings of one label are one row. The very same label twice is a sign of stacked tables, or of records. */
function mergeRepeatedRows(table: Crosstab, options: CleanOptions): { crosstab: Crosstab; notes: Note[] } {
  const seen = new Set<Label>();
  const repeated = table.rowLabels.find((label, i) => {
    const empty = !table.values
      .subarray(i * table.columnLabels.length, (i + 1) * table.columnLabels.length)
      .some(Boolean);
    return !empty && seen.size === seen.add(label).size;
  });
  if (repeated !== undefined)
    throw new InputError(
      "repeated-row",
      `The row label ${quote(labelText(repeated))} stands more than once, but each row of a crosstab needs its own. ${RECORDS_ADVICE}`,
    );

  const name = table.rowName ?? "rows";
  const { cleaned, notes } = cleanLabels(name, table.rowLabels, margins(table).rows, {
    ...options,
    na: options.na ?? [],
  });
  requireAnswers(notes);
  const positions = new Map([...new Set(cleaned)].map((label, i) => [label, i]));
  if (positions.size === cleaned.length) return { crosstab: { ...table, rowLabels: cleaned }, notes };
  const width = table.columnLabels.length;
  const values = new Float64Array(positions.size * width);
  for (const [i, label] of cleaned.entries()) {
    const start = (positions.get(label) as number) * width;
    for (let j = 0; j < width; j++) values[start + j] += table.values[i * width + j];
  }
  return { crosstab: { ...table, rowLabels: [...positions.keys()], values }, notes };
}

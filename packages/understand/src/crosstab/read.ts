import { margins, subtable, type Column, type Crosstab, type Label, type Note, type Table } from "@chimap/table";
import { isFilled, requireAnswers } from "@chimap/table/internal";
import { cleanLabels, type CleanOptions } from "../columns/labels.js";
import { lettersLeftOut } from "../messages/crosstab.js";
import { crosstabColumns } from "./columns.js";
import { findDerived } from "./derived/find.js";
import { emptiedAt, letterRows } from "./letters.js";
import {
  cellsOf,
  literalCrosstab,
  readAmounts,
  refuseRepeatedRows,
  supplementaryLines,
  type LiteralOptions,
} from "./literal.js";
import { refuseOverlap } from "./overlap.js";
import { judgeValues } from "./percent.js";

export interface CrosstabOptions extends CleanOptions, LiteralOptions {
  totals?: "keep" | "drop";
  /** The cells are to be tested, so they must count each case once. */
  forTest?: boolean;
}

/**
 * Reads a crosstab as it was published. The notes hold every decision, and an error every open question.
 * @example
 * ```js
 * import { toTable } from "@chimap/table";
 * import { readCrosstab } from "@chimap/understand";
 * const table = toTable({ sex: ["f", "m", "All"], no: [20, 35, 55], yes: [31, 15, 46] });
 * console.log(readCrosstab(table, { clean: true }).crosstab.rowLabels); // f, m
 * ```
 */
export function readCrosstab(table: Table, options: CrosstabOptions): { crosstab: Crosstab; notes: Note[] } {
  // Totals and remarks are a matter of how files are printed. A program's table is taken as it is.
  if (!options.clean && options.totals !== "drop") return mergeSpellings(literalCrosstab(table, options), options);

  const { heads, columns, notes: columnNotes } = crosstabColumns(table, options);
  const paths = pathsOf(heads);
  const letters = letterRows(heads, columns);
  const amounts = columns.map((column) => emptiedAt(column, letters));
  const printed = readAmounts(table, heads[0].name, labelsOf(paths), amounts, options);
  const notes: Note[] = [...columnNotes, ...printed.notes];
  if (letters.size) notes.push(lettersLeftOut({ leftOut: letters.size }));
  // Until the cells are known, their sums say nothing.
  requireAnswers(notes);

  // An outline's labels are not final until its derived rows are gone.
  const spared = supplementaryLines(
    printed.crosstab,
    heads.length > 1 ? { ...options.unread, rows: [] } : options.unread,
  );
  const found = findDerived(printed.crosstab, { totals: options.totals, signs: printed.signs, spared }, options.values);
  const kept = { ...found, rows: found.rows.filter((i) => !letters.has(i)) };
  const plain = {
    ...subtable(printed.crosstab, kept.rows, kept.columns),
    rowLabels: labelsOf(kept.rows.map((i) => paths[i])),
  };
  refuseRepeatedRows(plain);
  const merged = mergeSpellings(plain, options);
  const signed = printed.signs !== undefined && subtable(printed.signs, kept.rows, kept.columns).values.includes(1);
  const { percent, notes: valueNotes } = judgeValues(merged.crosstab, signed, options);
  notes.push(...kept.notes, ...merged.notes, ...valueNotes);
  requireAnswers(notes);
  if (options.forTest && !percent && !options.values) refuseOverlap(merged.crosstab);
  return { crosstab: { ...merged.crosstab, percent }, notes };
}

/** Each row's label at each level. A blank before the row's own label goes on with the group above. */
function pathsOf(heads: readonly Column[]): Label[][] {
  const levels = heads.map(cellsOf);
  let above: Label[] = [];
  return levels[0].map((_, i) => {
    const own = levels.map((cells) => cells[i]);
    const start = own.findIndex(isFilled);
    return (above = own.map((label, level) => (level < start ? (above[level] ?? null) : label)));
  });
}

/** A level that is the same in every row, such as a variable's name or SPSS's "Count", tells no two apart. */
function labelsOf(paths: readonly Label[][]): Label[] {
  if (paths[0]?.length === 1) return paths.flat();
  const varies = paths[0].map((label, level) => paths.some((path) => path[level] !== label));
  return paths.map((path) => path.filter((label, level) => varies[level] && isFilled(label)).join(": ") || null);
}

/** Spellings of one label are one row. */
function mergeSpellings(table: Crosstab, options: CleanOptions): { crosstab: Crosstab; notes: Note[] } {
  const cleaning = { ...options, na: options.na ?? [] };
  const { cleaned, notes } = cleanLabels(table.rowName ?? "rows", table.rowLabels, margins(table).rows, cleaning);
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

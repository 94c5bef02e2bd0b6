// The layout is that of ECMA-376, part 1, 18.3.
import { looksNumeric } from "@chimap/table/internal";
import { spellNumber, withoutMidnight, type Format } from "./formats.js";
import { createTextCollector } from "./strings.js";
import { walkXml } from "./xml.js";

/** What the cells of all sheets refer to. */
export interface Lookups {
  strings: readonly string[];
  formats: readonly Format[];
  dayZero: number;
}

export interface Cells {
  /** Texts by row and column, counted from 0. Empty rows and cells are holes. */
  rows: (string | undefined)[][];
  filledCells: number;
  /** How far the filled cells reach. */
  height: number;
  width: number;
  hasFractions: boolean;
  /** The first formula that was saved without its value. */
  uncalculated?: string;
}

/** A sheet's cells. A label that is merged down a column belongs to each of its rows. */
export function readCells(xml: Uint8Array, { strings, formats, dayZero }: Lookups): Cells {
  const cells: Cells = { rows: [], filledCells: 0, height: 0, width: 0, hasFractions: false };
  const collector = createTextCollector();
  const merges: [first: string, last: string][] = [];
  // A row or a cell without a reference follows the one before.
  let [row, column, hasFormula] = [-1, -1, false];
  let cell: Partial<Record<string, string>> = {};

  function textOf(value: string): string {
    const { t: type = "n", s: style } = cell;
    if (type === "s") return strings[Number(value)] ?? invalid();
    if (type === "b") return String(value === "1" || value === "true");
    if (type === "d") return withoutMidnight(value);
    if (type !== "n") return value;
    const [number, format] = [Number(value), formats[Number(style ?? 0)] ?? "plain"];
    if (Number.isNaN(number)) invalid();
    cells.hasFractions ||= !Number.isInteger(number) && (format === "plain" || format === "percent");
    return spellNumber(number, format, dayZero);
  }

  const place = (): string => cell.r ?? `${column + 1} in row ${row + 1}`;
  function invalid(): never {
    throw new Error(`cell ${place()} is not valid`);
  }

  function endCell(): void {
    const value = collector.take();
    if (!value.trim() && hasFormula && cell.t !== "str") cells.uncalculated ??= place();
    const text = value.trim() && textOf(value);
    if (!text) return;
    if (!(row >= 0 && column >= 0)) invalid();
    (cells.rows[row] ??= [])[column] = text;
    cells.filledCells++;
    cells.height = Math.max(cells.height, row + 1);
    cells.width = Math.max(cells.width, column + 1);
  }

  walkXml(xml, {
    open(tag, attributes) {
      if (tag === "c") {
        cell = attributes();
        if (cell.r) [row, column] = addressOf(cell.r);
        else column++;
        hasFormula = false;
      } else if (tag === "row") [row, column] = [Number(attributes().r ?? row + 2) - 1, -1];
      else if (tag === "f") hasFormula = true;
      else if (tag === "mergeCell") merges.push((attributes().ref ?? "").split(":") as [string, string]);
      else collector.open(tag);
    },
    close: (tag) => (tag === "c" ? endCell() : collector.close(tag)),
    text: collector.text,
  });
  for (const [first, last = first] of new Map(merges)) fillMerge(cells.rows, first, last);
  return cells;
}

/** Beyond the first column, a merged number is an amount for all its rows together, so it stays in the first of them. */
function fillMerge(rows: Cells["rows"], first: string, last: string): void {
  const [[top, left], [bottom, right]] = [first, last].map(addressOf);
  const label = rows[top]?.[left];
  if (left !== right || label === undefined || (left > 0 && looksNumeric(label))) return;
  for (let i = top + 1; i <= bottom && i < rows.length && rows[i]?.[left] === undefined; i++)
    if (rows[i]) rows[i][left] = label;
}

function addressOf(reference: string): [row: number, column: number] {
  let [column, at] = [0, 0];
  for (; reference.charCodeAt(at) >= 65; at++) column = 26 * column + reference.charCodeAt(at) - 64;
  return [Number(reference.slice(at)) - 1, column - 1];
}

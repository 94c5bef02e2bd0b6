// Columns as the variables of an SPSS file.
import { sortLabels, type Cell, type Column } from "@chimap/table";
import { recogniseScale } from "@chimap/understand";
import type { StoredColumn, Value, ValueLabels } from "../../binary/labelled.js";
import * as messages from "../../messages/writing.js";
import { formatOf } from "../../spss/formats.js";
import { utf8 } from "./bytes.js";

export interface Variable extends Pick<StoredColumn, "valueLabels" | "missingValues" | "missingRange"> {
  name: string;
  title?: string;
  level: NonNullable<Column["level"]>;
  /** A string's bytes, or 0 for a number. */
  width: number;
  /** For a number. */
  format: number;
  /** An empty number is NaN. */
  valueAt(row: number): Value;
}

type Cells = ArrayLike<Cell | undefined>;

// SPSS's own limits, in bytes.
const MAX_STRING = 32_767;
export const MAX_VALUE_LABEL = 120;
/** Text with more distinct values than this stays text. */
const MOST_CATEGORIES = 100;
const PLAIN_FORMAT = 5;

/** A column of a file that has codes, as that file stores it. */
export function storedVariable({ name, title, level, ordered }: Column, stored: StoredColumn): Variable {
  const { values, codes, valueLabels, missingValues, missingRange, format } = stored;
  const variable = {
    name,
    title,
    valueLabels,
    missingValues,
    missingRange,
    valueAt: (row: number) => values[codes[row]],
  };
  if (typeof values[0] !== "string")
    return {
      ...variable,
      level: level ?? (ordered ? "nominal" : "scale"),
      width: 0,
      format: format || numberFormat(values as number[]),
    };
  // UTF-8 may need more bytes than the file's own encoding did.
  const declaredWidth = ((format ?? 0) >> 8) & 0xff;
  const width = Math.max(
    declaredWidth,
    widthOf(name, [...values, ...valueLabels.keys(), ...missingValues] as string[]),
  );
  return { ...variable, level: level ?? "nominal", width, format: 0 };
}

/** Numbers stay numbers, answers become codes with value labels, and other text stays text. `column` is where the cells were read. */
export function plainVariable(name: string, cells: Cells, rowCount: number, column?: Column): Variable {
  const numbers = new Set<number>();
  const words = new Set<string>();
  let filled = 0;
  for (let row = 0; row < rowCount; row++) {
    const cell = cells[row] ?? "";
    if (cell === "") continue;
    filled++;
    if (typeof cell !== "number") words.add(String(cell));
    // So many show the digits that the format needs.
    else if (Number.isFinite(cell) && numbers.size < 10_000) numbers.add(cell);
  }
  // R writes this for an empty number.
  if (numbers.size && words.size === 1) words.delete("NA");

  const bare = { name, title: column?.title, valueLabels: new Map(), missingValues: [] };
  const areAnswers = words.size + numbers.size <= MOST_CATEGORIES && words.size <= filled / 2;
  if (
    words.size &&
    !(areAnswers && [...words].every((word) => utf8(word).length <= MAX_VALUE_LABEL && !/^\d+$/.test(word)))
  ) {
    const valueAt = (row: number): string => String(cells[row] ?? "");
    const width = widthOf(
      name,
      Array.from({ length: rowCount }, (_, row) => valueAt(row)),
    );
    return { ...bare, level: "nominal", width, format: 0, valueAt };
  }

  // Numbers among words keep their values, and the words come after them.
  const firstCode = Math.floor(Math.max(0, ...numbers)) + 1;
  const ranked = column?.ordered ? column.labels : recogniseScale([...words])?.steps;
  const order = [...new Set([...(ranked ?? []), ...sortLabels([...words])])].filter(
    (label): label is string => label !== null && words.has(label),
  );
  const codeOf = new Map(order.map((word, i) => [word, firstCode + i]));
  const valueLabels: ValueLabels = new Map(order.map((word, i) => [firstCode + i, word]));
  const levelOfWords = ranked ? "ordinal" : "nominal";
  return {
    ...bare,
    valueLabels,
    level: words.size ? levelOfWords : "scale",
    width: 0,
    format: numberFormat([...numbers]),
    valueAt(row) {
      const cell = cells[row];
      return typeof cell === "number" ? cell : (codeOf.get(String(cell ?? "")) ?? NaN);
    },
  };
}

function numberFormat(values: readonly number[]): number {
  const finite = values.filter(Number.isFinite);
  const decimals = finite.every(Number.isInteger) ? 0 : 3;
  const width = finite.reduce((most, value) => Math.max(most, value.toFixed(decimals).length), 8);
  return formatOf(PLAIN_FORMAT, Math.min(40, width), decimals);
}

function widthOf(column: string, texts: readonly string[]): number {
  // A character takes three bytes at most, so most texts need no measuring.
  const width = texts.reduce((most, text) => (3 * text.length > most ? Math.max(most, utf8(text).length) : most), 1);
  if (width > MAX_STRING) throw messages.tooLongForSpss({ column, limit: MAX_STRING });
  return width;
}

// The two look-up tables that follow the rows.
import { roughText } from "../binary/decoder.js";
import { byteString, fieldsOf, type Fields } from "../binary/fields.js";
import type { Input } from "../binary/input.js";
import { cellTooLong, MAX_CELL_LENGTH } from "../limits.js";
import * as messages from "../messages/labelled.js";
import { expectTag, skipTag, untilZero, type Layout } from "./layout.js";

export type RawLabels = Map<number, Uint8Array>;

const BINARY = 129;
/** Stata's own limit. */
const MAX_LABEL_BYTES = 32_000;

/** The texts of a strL variable's cells, each of which names the variable and the row that first had its text. */
export function lookUpStrls(
  cells: readonly Uint8Array[],
  strls: ReadonlyMap<string, Uint8Array>,
  layout: Layout,
  littleEndian: boolean,
): Uint8Array[] {
  for (const size of layout.strlVariable) {
    const texts = cells.map((cell) => {
      const fields = fieldsOf(cell, littleEndian);
      return strls.get(`${fields.unsigned(size)}:${fields.unsigned(8 - size)}`);
    });
    if (texts.every((text) => text !== undefined)) return texts;
  }
  throw messages.damaged({ flaw: "missingLongString" });
}

/** By variable and row. */
export async function readStrls(input: Input, layout: Layout): Promise<Map<string, Uint8Array>> {
  input.part = "longStrings";
  const texts = new Map<string, Uint8Array>([["0:0", new Uint8Array(0)]]);
  while (await skipTag(input, "GSO")) {
    const head = await input.fields(4 + layout.rowCount + 1 + 4);
    const variable = head.unsigned(4);
    const row = head.unsigned(layout.rowCount);
    const key = `${variable}:${row}`;
    const type = head.unsigned(1);
    const bytes = await input.take(head.unsigned(4));
    const isBinary = type === BINARY && bytes.subarray(0, -1).includes(0);
    const text = isBinary ? new TextEncoder().encode(`(binary value ${key})`) : untilZero(bytes);
    if (text.length > MAX_CELL_LENGTH && roughText(text.subarray(0, 4 * MAX_CELL_LENGTH + 1)).length > MAX_CELL_LENGTH)
      throw cellTooLong({ row });
    texts.set(key, text);
  }
  return texts;
}

/** The sets that are `wanted`, by name. */
export async function readValueLabels(
  input: Input,
  layout: Layout,
  wanted: ReadonlySet<string>,
): Promise<Map<string, RawLabels>> {
  input.part = "valueLabels";
  if (layout.version <= 105) return readShortLabels(input);
  const sets = new Map<string, RawLabels>();
  while (layout.tagged ? await skipTag(input, "<lbl>") : (await input.peek(1)).length) {
    const length = await input.unsigned(4);
    const name = byteString(untilZero((await input.take(layout.name + 3)).subarray(0, layout.name)));
    const table = await input.fields(length);
    const [count, textSize] = [table.unsigned(4), table.unsigned(4)];
    if (8 * count + textSize > table.left()) throw messages.damaged({ flaw: "shortLabels" });
    if (wanted.has(name)) sets.set(name, labelsOf(table, count, textSize));
    if (layout.tagged) await expectTag(input, "</lbl>");
  }
  return sets;
}

/** The oldest versions list each set's 2-byte codes, and then its labels of 8 bytes. */
async function readShortLabels(input: Input): Promise<Map<string, RawLabels>> {
  const sets = new Map<string, RawLabels>();
  while ((await input.peek(1)).length) {
    const count = await input.unsigned(2);
    const name = byteString(untilZero((await input.take(10)).subarray(0, 9)));
    const table = await input.fields((2 + 8) * count);
    const codes = Array.from({ length: count }, () => (table.unsigned(2) << 16) >> 16);
    sets.set(name, new Map(codes.map((code) => [code, untilZero(table.bytes(8))])));
  }
  return sets;
}

function labelsOf(table: Fields, count: number, textSize: number): RawLabels {
  const starts = Array.from({ length: count }, () => table.unsigned(4));
  const values = Array.from({ length: count }, table.int32);
  const text = table.bytes(textSize);
  const labelAt = new Map<number, Uint8Array>();
  let used = 0;
  for (const start of new Set(starts)) {
    const label = untilZero(text.subarray(start, start + MAX_LABEL_BYTES));
    // Labels that overlap would let a small file spell out a vast amount of text.
    if (start >= textSize || (used += label.length) > textSize) throw messages.damaged({ flaw: "labelMisplaced" });
    labelAt.set(start, label);
  }
  return new Map(values.map((value, i) => [value, labelAt.get(starts[i]) as Uint8Array]));
}

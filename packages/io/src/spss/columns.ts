import { roughText, type Decoder } from "../binary/decoder.js";
import { viewOf } from "../binary/fields.js";
import type { LabelledColumn, Value, ValueLabels } from "../binary/labelled.js";
import { bytesCoder, numberCoder, type Coded, type Coder } from "../binary/rows.js";
import { SYSTEM_MISSING } from "./bytecode.js";
import { SLOT_BYTES, type RawLabels } from "./dictionary.js";
import { spellNumber } from "./formats.js";
import { SEGMENT_BYTES, type Variable } from "./variables.js";

/** A string stays as bytes until the encoding is known. */
export type RawValue = number | Uint8Array;

export interface Reading {
  decoder: Decoder;
  littleEndian: boolean;
  /** The file's own number for an empty cell. */
  systemMissing?: number;
}

/** Without the padding, which is spaces, or zero bytes from some writers. */
function paddedLength(bytes: Uint8Array, at: number, length: number): number {
  while (length > 0 && (bytes[at + length - 1] | 0x20) === 0x20) length--;
  return length;
}

/** A zero byte is padding wherever it stands: writers put them where a character would straddle two segments. */
export function unpadded(bytes: Uint8Array): Uint8Array {
  const text = bytes.subarray(0, paddedLength(bytes, 0, bytes.length));
  return text.includes(0) ? text.filter((byte) => byte !== 0) : text;
}

/** A very long string's cell has a byte of padding after each segment. */
function textOfCell(cell: Uint8Array): Uint8Array {
  return unpadded(cell.length > SEGMENT_BYTES ? cell.filter((_, i) => i % (SEGMENT_BYTES + 1) < SEGMENT_BYTES) : cell);
}

export function coderOf({ name, slot, width }: Variable, littleEndian: boolean): Coder<RawValue> {
  if (!width) return numberCoder(roughText(name), slot * SLOT_BYTES, "float64", littleEndian);
  const span = width + Math.floor((width - 1) / SEGMENT_BYTES);
  const { add, finish } = bytesCoder(roughText(name), slot * SLOT_BYTES, (bytes, at) => paddedLength(bytes, at, span));
  return {
    add,
    finish() {
      const { values, codes } = finish();
      return { values: values.map(textOfCell), codes };
    },
  };
}

export function* textsOf(variables: readonly Variable[], cells: readonly Coded<RawValue>[]): Generator<Uint8Array> {
  for (const { name, title } of variables) yield* [unpadded(name), unpadded(title)];
  for (const set of new Set(variables.flatMap(({ labelSets }) => labelSets)))
    for (const [, label] of set) yield unpadded(label);
  for (const [i, { width }] of variables.entries()) if (width) yield* cells[i].values as Uint8Array[];
}

export function labelledColumns(
  variables: readonly Variable[],
  names: readonly string[],
  cells: readonly Coded<RawValue>[],
  { decoder, littleEndian, systemMissing }: Reading,
): LabelledColumn[] {
  const decode = (bytes: Uint8Array): string => decoder.decode(unpadded(bytes));
  const isEmpty = (value: number): boolean =>
    value === SYSTEM_MISSING || value === systemMissing || !Number.isFinite(value);
  const numericSets = new Map<RawLabels, ValueLabels>();

  return variables.map((variable, i) => {
    const { width, format, level, labelSets } = variable;
    // A code that is wider than its variable is read whole, and so matches no cell.
    const valueOf = (bytes: Uint8Array): Value => (width ? decode(bytes) : viewOf(bytes).getFloat64(0, littleEndian));
    const decodeSet = (set: RawLabels): ValueLabels =>
      new Map(set.map(([value, label]) => [valueOf(value), decode(label)]));
    // A battery of questions shares one set, which is decoded once.
    const [first] = labelSets;
    const shareable = !width && labelSets.length === 1;
    const valueLabels = (shareable && numericSets.get(first)) || decodeSet(labelSets.flat());
    if (shareable) numericSets.set(first, valueLabels);

    const missingValues = variable.missingValues.map(valueOf);
    const missingRange =
      width || !variable.missingRange.length ? undefined : (variable.missingRange.map(valueOf) as [number, number]);
    const [low, high] = missingRange ?? [NaN, NaN];
    const values = cells[i].values.map((raw) => {
      if (typeof raw !== "number") return decoder.decode(raw);
      return isEmpty(raw) ? NaN : raw;
    });
    return {
      name: names[i],
      title: decode(variable.title),
      level,
      values,
      codes: cells[i].codes,
      valueLabels,
      isMissing: (value) =>
        missingValues.includes(value) ||
        (typeof value === "number" && (Number.isNaN(value) || (value >= low && value <= high))),
      spell: (value) => spellNumber(value, format),
      stored: { values, valueLabels, missingValues, missingRange, format },
    };
  });
}

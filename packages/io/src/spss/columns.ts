import type { Decoder } from "../binary/decoder.js";
import { viewOf } from "../binary/fields.js";
import type { LabelledColumn, Value, ValueLabels } from "../binary/labelled.js";
import { bytesCoder, numberCoder, type Coder } from "../binary/rows.js";
import { SYSTEM_MISSING } from "./bytecode.js";
import { SLOT_BYTES, type RawLabels } from "./dictionary.js";
import { spellNumber } from "./formats.js";
import { SEGMENT_BYTES, type Variable } from "./variables.js";

export interface ColumnReader {
  coder: Coder<Value>;
  finish(): LabelledColumn;
}

/** Without the padding, which is spaces, or zero bytes from some writers. */
function paddedLength(bytes: Uint8Array, at: number, length: number): number {
  while (length > 0 && (bytes[at + length - 1] | 0x20) === 0x20) length--;
  return length;
}

export function decodePadded(bytes: Uint8Array, decoder: Decoder): string {
  return decoder.decode(bytes.subarray(0, paddedLength(bytes, 0, bytes.length)));
}

/** A very long string's cell has a byte of padding after each segment. */
function stringCoder(name: string, offset: number, width: number, decoder: Decoder): Coder<string> {
  const span = width + Math.floor((width - 1) / SEGMENT_BYTES);
  const isText = (_: number, i: number): boolean => i % (SEGMENT_BYTES + 1) < SEGMENT_BYTES;
  return bytesCoder(
    name,
    offset,
    (bytes, at) => paddedLength(bytes, at, span),
    (cell) => decodePadded(cell.length > SEGMENT_BYTES ? cell.filter(isText) : cell, decoder),
  );
}

export function columnReaders(
  variables: readonly Variable[],
  names: readonly string[],
  decoder: Decoder,
  littleEndian: boolean,
): ColumnReader[] {
  const numericSets = new Map<RawLabels, ValueLabels>();
  return variables.map(({ slot, width, title, formatType, labelSets, missingValues, missingRange }, i) => {
    const [name, offset] = [names[i], slot * SLOT_BYTES];
    const valueOf = (bytes: Uint8Array): Value =>
      width ? decodePadded(bytes.subarray(0, width), decoder) : viewOf(bytes).getFloat64(0, littleEndian);
    const decodeSet = (set: RawLabels): ValueLabels =>
      new Map(set.map(([value, label]) => [valueOf(value), decodePadded(label, decoder)]));
    // A battery of questions shares one set, which is decoded once.
    const [first] = labelSets;
    const shareable = !width && labelSets.length === 1;
    if (shareable && !numericSets.has(first)) numericSets.set(first, decodeSet(first));
    const valueLabels = shareable ? numericSets.get(first) : decodeSet(labelSets.flat());

    const missing = new Set(missingValues.map(valueOf));
    const [low, high] = width || !missingRange.length ? [NaN, NaN] : (missingRange.map(valueOf) as number[]);
    const isMissing = (value: Value): boolean =>
      missing.has(value) ||
      (typeof value === "number" &&
        (value === SYSTEM_MISSING || !Number.isFinite(value) || (value >= low && value <= high)));

    const coder = width
      ? stringCoder(name, offset, width, decoder)
      : numberCoder(name, offset, "float64", littleEndian);
    const spell = (value: number): string => spellNumber(value, formatType);
    return {
      coder,
      finish: () => ({
        ...coder.finish(),
        name,
        title: decodePadded(title, decoder),
        valueLabels,
        isMissing,
        hasMissingCodes: missing.size + missingRange.length > 0,
        spell,
      }),
    };
  });
}

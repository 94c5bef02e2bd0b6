// The layout is that of "System File Format" in the GNU PSPP Developers Guide.
import type { Column } from "@chimap/table";
import { fieldsOf } from "../binary/fields.js";
import type { Input } from "../binary/input.js";
import * as messages from "../messages/labelled.js";

/** A row is made of slots of this size: one for a number, and as many as it needs for a string. */
export const SLOT_BYTES = 8;

export type RawLabels = [value: Uint8Array, label: Uint8Array][];

/** Text stays as bytes here, because the record that names the encoding comes later. */
export interface VariableRecord {
  /** Its first slot, counted from 0. */
  slot: number;
  /** A string's bytes, or 0 for a number. */
  width: number;
  shortName: Uint8Array;
  title: Uint8Array;
  /** Its type, width and decimals, a byte each. */
  format: number;
  level?: Column["level"];
  missingValues: Uint8Array[];
  /** The low and the high end, or nothing. */
  missingRange: Uint8Array[];
  labelSets: RawLabels[];
}

export interface Dictionary {
  compression: "none" | "bytecode" | "zlib";
  bias: number;
  /** Absent where the writer did not know it. */
  rowCount?: number;
  slotCount: number;
  weightSlot?: number;
  /** By first slot, in the file's order. */
  variables: Map<number, VariableRecord>;
  /** By subtype. */
  extensions: Map<number, Uint8Array[]>;
}

export const RECORD = { variable: 2, valueLabels: 3, labelledVariables: 4, document: 6, extension: 7, end: 999 };
export const CONTINUATION = -1;
const DOCUMENT_LINE_BYTES = 80;

export async function readDictionary(input: Input): Promise<Dictionary> {
  const dictionary = await readHeader(input);
  input.part = "variables";
  for (let type; (type = await input.unsigned(4)) !== RECORD.end;) {
    if (type === RECORD.variable) await readVariable(input, dictionary);
    else if (type === RECORD.valueLabels) await readValueLabels(input, dictionary);
    else if (type === RECORD.document) await input.take(DOCUMENT_LINE_BYTES * (await input.unsigned(4)));
    else if (type === RECORD.extension) await readExtension(input, dictionary);
    else throw messages.damaged({ flaw: "recordType", byte: input.offset - 4 });
  }
  await input.take(4);
  return dictionary;
}

async function readHeader(input: Input): Promise<Dictionary> {
  const bytes = await input.take(176);
  // The layout code is 2 or 3, which shows the byte order.
  input.littleEndian = bytes[64] !== 0;
  const header = fieldsOf(bytes.subarray(64), input.littleEndian);
  const [layout, , method, weightIndex, rowCount] = Array.from({ length: 5 }, header.int32);
  const compression = (["none", "bytecode", "zlib"] as const)[method];
  if ((layout !== 2 && layout !== 3) || !compression) throw messages.damaged({ flaw: "spssHeader" });
  return {
    compression,
    bias: header.float64(),
    rowCount: rowCount > 0 ? rowCount : undefined,
    slotCount: 0,
    weightSlot: weightIndex ? weightIndex - 1 : undefined,
    variables: new Map(),
    extensions: new Map(),
  };
}

async function readVariable(input: Input, dictionary: Dictionary): Promise<void> {
  const fields = await input.fields(28);
  const [width, hasTitle, missingCode, format] = Array.from({ length: 5 }, fields.int32);
  const shortName = fields.bytes(8);
  const slot = dictionary.slotCount++;
  if (width < CONTINUATION || width > 255 || hasTitle >>> 0 > 1 || Math.abs(missingCode) > 3 || missingCode === -1)
    throw messages.damaged({ flaw: "variableRecord", variable: slot + 1 });

  const titleLength = hasTitle ? await input.unsigned(4) : 0;
  const title = (await input.take(4 * Math.ceil(titleLength / 4))).subarray(0, titleLength);
  const missingValues: Uint8Array[] = [];
  while (missingValues.length < Math.abs(missingCode)) missingValues.push(await input.take(SLOT_BYTES));
  if (width === CONTINUATION) return;
  const missingRange = missingValues.splice(0, missingCode < 0 ? 2 : 0);
  dictionary.variables.set(slot, {
    slot,
    width,
    shortName,
    title,
    format,
    missingValues,
    missingRange,
    labelSets: [],
  });
}

async function readValueLabels(input: Input, { variables }: Dictionary): Promise<void> {
  const labels: RawLabels = [];
  for (let left = await input.unsigned(4); left > 0; left--) {
    const head = await input.take(SLOT_BYTES + 1);
    const length = head[SLOT_BYTES];
    // With its length byte, a label fills a multiple of 8 bytes.
    labels.push([head.subarray(0, SLOT_BYTES), (await input.take(length | 7)).subarray(0, length)]);
  }
  if ((await input.unsigned(4)) !== RECORD.labelledVariables)
    throw messages.damaged({ flaw: "labelsWithoutVariables" });
  const indexes = await input.fields(4 * (await input.unsigned(4)));
  while (indexes.left()) {
    const variable = variables.get(indexes.int32() - 1);
    if (!variable) throw messages.damaged({ flaw: "labelsOfNoVariable" });
    variable.labelSets.push(labels);
  }
}

async function readExtension(input: Input, { extensions }: Dictionary): Promise<void> {
  const head = await input.fields(12);
  const subtype = head.int32();
  const records = extensions.get(subtype) ?? [];
  records.push(await input.take(head.unsigned(4) * head.unsigned(4)));
  extensions.set(subtype, records);
}

import { byteString } from "../binary/fields.js";
import type { Input } from "../binary/input.js";
import type { NumberType } from "../binary/rows.js";
import { checkColumnCount } from "../limits.js";
import { empty } from "../messages/file.js";
import * as messages from "../messages/labelled.js";
import { characteristicsOf } from "./design.js";
import { expectTag, layoutOf, section, skipTag, untilZero, type Layout } from "./layout.js";

export interface Storage {
  type: NumberType | "string" | "strL";
  size: number;
  /** Numbers from here up stand for . and .a to .z */
  firstMissing?: number;
}

export interface Variable extends Storage {
  name: Uint8Array;
  title: Uint8Array;
  format: string;
  /** The name of its value labels, as a key. */
  labelSet: string;
}

interface Header {
  layout: Layout;
  variableCount: number;
  rowCount: number;
}

/** Their codes run up from 251 in the untagged versions, and down from 65530 in the others. */
const NUMBERS: Storage[] = [
  { type: "int8", size: 1, firstMissing: 101 },
  { type: "int16", size: 2, firstMissing: 32_741 },
  { type: "int32", size: 4, firstMissing: 2_147_483_621 },
  { type: "float32", size: 4, firstMissing: 2 ** 127 },
  { type: "float64", size: 8, firstMissing: 2 ** 1023 },
];
const STRL_CODE = 32_768;

/** Up to version 110, a type is a letter (byte, int, long, float, double), or 127 and the width of a string. */
const OLD_LETTERS = "bilfd";
/** Up to version 111, only the greatest value of a whole type is missing. */
const OLD_FIRST_MISSING = [127, 32_767, 2_147_483_647];

function storageOf(code: number, layout: Layout): Storage {
  const { version } = layout;
  if (version <= 110 && code > 127) return { type: "string", size: code - 127 };
  const storage = modernStorage(version <= 110 ? 251 + OLD_LETTERS.indexOf(String.fromCharCode(code)) : code, layout);
  if (version > 111) return storage;
  return { ...storage, firstMissing: OLD_FIRST_MISSING[NUMBERS.indexOf(storage)] ?? storage.firstMissing };
}

function modernStorage(code: number, { tagged }: Layout): Storage {
  if (code >= 1 && code <= (tagged ? 2045 : 244)) return { type: "string", size: code };
  if (code === STRL_CODE) return { type: "strL", size: 8 };
  const storage = NUMBERS[tagged ? 65_530 - code : code - 251];
  if (!storage) throw messages.damaged({ flaw: "variableType" });
  return storage;
}

/** Reads all that comes before the rows. */
export async function readDictionary(
  input: Input,
): Promise<Header & { variables: Variable[]; characteristics: Map<string, string> }> {
  const tagged = (await input.peek(1))[0] === "<".charCodeAt(0);
  const header = await (tagged ? readTaggedHeader(input) : readPlainHeader(input));
  const { layout, variableCount } = header;
  if (!variableCount) throw empty({ what: "variables" });
  checkColumnCount(variableCount);

  input.part = "variables";
  async function texts(name: string, size: number): Promise<Uint8Array[]> {
    const fields = await section(input, layout, name, () => input.fields(size * variableCount));
    return Array.from({ length: variableCount }, () => untilZero(fields.bytes(size)));
  }
  const typeSize = tagged ? 2 : 1;
  const types = await section(input, layout, "variable_types", () => input.fields(typeSize * variableCount));
  const names = await texts("varnames", layout.name);
  await section(input, layout, "sortlist", () => input.take(layout.variableCount * (variableCount + 1)));
  const formats = await texts("formats", layout.format);
  const labelSets = await texts("value_label_names", layout.name);
  const titles = await texts("variable_labels", layout.title);
  const entries = await section(input, layout, "characteristics", () => readCharacteristics(input, layout));

  const variables = names.map((name, i) => ({
    ...storageOf(types.unsigned(typeSize), layout),
    name,
    title: titles[i],
    format: byteString(formats[i]),
    labelSet: byteString(labelSets[i]),
  }));
  return { ...header, variables, characteristics: characteristicsOf(entries, layout.name) };
}

async function readPlainHeader(input: Input): Promise<Header> {
  const [version, byteOrder] = await input.take(4);
  const layout = layoutOf(version, false);
  input.littleEndian = byteOrder === 2;
  // The file's title and its time stamp follow the counts.
  const fields = await input.fields(2 + 4 + layout.fileTitle);
  return { layout, variableCount: fields.unsigned(2), rowCount: fields.unsigned(4) };
}

async function readTaggedHeader(input: Input): Promise<Header> {
  await expectTag(input, "<stata_dta><header><release>");
  const layout = layoutOf(Number(byteString(await input.take(3))), true);
  await expectTag(input, "</release>");
  input.littleEndian = byteString(await section(input, layout, "byteorder", () => input.take(3))) === "LSF";
  const variableCount = await section(input, layout, "K", () => input.unsigned(layout.variableCount));
  const rowCount = await section(input, layout, "N", () => input.unsigned(layout.rowCount));
  await section(input, layout, "label", async () => input.take(await input.unsigned(layout.titleLength)));
  await section(input, layout, "timestamp", async () => input.take(await input.unsigned(1)));
  await expectTag(input, "</header>");
  // The sections are read in turn, so the map of their offsets is not needed.
  await section(input, layout, "map", () => input.take(14 * 8));
  return { layout, variableCount, rowCount };
}

async function readCharacteristics(input: Input, { tagged, characteristicLength }: Layout): Promise<Uint8Array[]> {
  const entries: Uint8Array[] = [];
  if (tagged) {
    while (await skipTag(input, "<ch>")) {
      entries.push((await input.take(await input.unsigned(4))).slice());
      await expectTag(input, "</ch>");
    }
  } else if (characteristicLength) {
    for (let type = 1; type !== 0;) {
      type = await input.unsigned(1);
      entries.push((await input.take(await input.unsigned(characteristicLength))).slice());
    }
  }
  return entries;
}

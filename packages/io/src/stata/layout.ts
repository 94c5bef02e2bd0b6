// The layouts are those of Stata's help pages dta_113 to dta_119. The older ones are as pandas reads them.
import type { Input } from "../binary/input.js";
import { hasMark } from "../marks.js";
import * as messages from "../messages/labelled.js";

/** What differs between versions. The numbers are sizes in bytes. */
export interface Layout {
  /** Each section stands between tags. */
  tagged: boolean;
  version: number;
  encoding?: string;
  variableCount: number;
  rowCount: number;
  titleLength: number;
  /** In the untagged versions: the file's title and its time stamp. */
  fileTitle: number;
  /** The length of a characteristic. The oldest version has none. */
  characteristicLength: number;
  name: number;
  format: number;
  title: number;
  /** Of the 8 bytes that point to a strL, those that give its variable, in each way that writers count them. */
  strlVariable: number[];
}

type Sizes = Omit<Layout, "version">;

const V104: Sizes = {
  tagged: false,
  variableCount: 2,
  rowCount: 4,
  titleLength: 1,
  fileTitle: 32,
  characteristicLength: 0,
  name: 9,
  format: 7,
  title: 32,
  strlVariable: [4],
};
const V105: Sizes = { ...V104, fileTitle: 32 + 18, characteristicLength: 2, format: 12 };
const V108: Sizes = { ...V105, fileTitle: 81 + 18, title: 81 };
const V110: Sizes = { ...V108, characteristicLength: 4, name: 33 };
const V114: Sizes = { ...V110, format: 49 };
const V118: Sizes = {
  ...V114,
  tagged: true,
  encoding: "utf-8",
  rowCount: 8,
  titleLength: 2,
  name: 129,
  format: 57,
  title: 321,
  strlVariable: [2],
};
const LAYOUTS: Partial<Record<number, Sizes>> = {
  104: V104,
  105: V105,
  108: V108,
  110: V110,
  111: V110,
  113: V110,
  114: V114,
  115: V114,
  117: { ...V114, tagged: true },
  118: V118,
  // Stata gives the variable 3 bytes. haven keeps to 2.
  119: { ...V118, variableCount: 4, strlVariable: [3, 2] },
};

export function layoutOf(version: number, tagged: boolean): Layout {
  const layout = LAYOUTS[version];
  if (layout?.tagged === tagged) return { ...layout, version };
  if (layout || Number.isNaN(version)) throw messages.damaged({ flaw: "stataHeader" });
  throw messages.unknownStataVersion({ version });
}

export async function expectTag(input: Input, tag: string): Promise<void> {
  if (!hasMark(await input.take(tag.length), tag))
    throw messages.damaged({ flaw: "missingTag", byte: input.offset - tag.length });
}

/** Passes a tag if it comes next. */
export async function skipTag(input: Input, tag: string): Promise<boolean> {
  if (!hasMark(await input.peek(tag.length), tag)) return false;
  await input.take(tag.length);
  return true;
}

/** Reads a section, with its tags in the versions that have them. */
export async function section<Value>(
  input: Input,
  { tagged }: Layout,
  name: string,
  read: () => Promise<Value>,
): Promise<Value> {
  if (tagged) await expectTag(input, `<${name}>`);
  const value = await read();
  if (tagged) await expectTag(input, `</${name}>`);
  return value;
}

/** Text ends at a zero byte, or else with its field. What follows the zero is arbitrary. */
export function textLength(bytes: Uint8Array, at: number, width: number): number {
  let length = 0;
  while (length < width && bytes[at + length] !== 0) length++;
  return length;
}

export function untilZero(bytes: Uint8Array): Uint8Array {
  return bytes.subarray(0, textLength(bytes, 0, bytes.length));
}

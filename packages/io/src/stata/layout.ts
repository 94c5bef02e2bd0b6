// The layouts are those of Stata's help pages dta_114, dta_115, dta_117, dta and dta_119.
import type { Input } from "../binary/input.js";
import { hasMark } from "../marks.js";
import * as messages from "../messages/labelled.js";

/** What differs between versions. The numbers are sizes in bytes. */
export interface Layout {
  /** Each section stands between tags. */
  tagged: boolean;
  encoding?: string;
  variableCount: number;
  rowCount: number;
  titleLength: number;
  name: number;
  format: number;
  title: number;
  /** Of the 8 bytes that point to a strL, those that give its variable, in each way that writers count them. */
  strlVariable: number[];
}

const V114: Layout = {
  tagged: false,
  variableCount: 2,
  rowCount: 4,
  titleLength: 1,
  name: 33,
  format: 49,
  title: 81,
  strlVariable: [4],
};
const V118: Layout = {
  tagged: true,
  encoding: "utf-8",
  variableCount: 2,
  rowCount: 8,
  titleLength: 2,
  name: 129,
  format: 57,
  title: 321,
  strlVariable: [2],
};
const LAYOUTS: Partial<Record<number, Layout>> = {
  114: V114,
  115: V114,
  117: { ...V114, tagged: true },
  118: V118,
  // Stata gives the variable 3 bytes. haven keeps to 2.
  119: { ...V118, variableCount: 4, strlVariable: [3, 2] },
};

export function layoutOf(version: number, tagged: boolean): Layout {
  const layout = LAYOUTS[version];
  if (layout?.tagged === tagged) return layout;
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

import { byteString, fieldsOf, type Fields } from "../binary/fields.js";
import type { Dictionary, RawLabels, VariableRecord } from "./dictionary.js";

export const SUBTYPE = {
  machine: 3,
  specialNumbers: 4,
  responseSets: 7,
  display: 11,
  longNames: 13,
  veryLongStrings: 14,
  rowCount: 16,
  newerResponseSets: 19,
  encoding: 20,
  longStringLabels: 21,
  longStringMissing: 22,
};

function recordsOf({ extensions }: Dictionary, subtype: number, littleEndian: boolean): Fields[] {
  return (extensions.get(subtype) ?? []).map((record) => fieldsOf(record, littleEndian));
}

/** The Windows code pages that iconv-lite does not know as "cp" and the number. */
const CODE_PAGES: Record<number, string> = {
  10000: "macintosh",
  51932: "euc-jp",
  51949: "euc-kr",
  54936: "gb18030",
  65001: "utf-8",
};

export function declaredEncoding(dictionary: Dictionary, littleEndian: boolean): string | undefined {
  const [record] = dictionary.extensions.get(SUBTYPE.encoding) ?? [];
  const name = record && byteString(record.subarray(0, 64)).replaceAll("\0", "").trim();
  // Old versions claim ASCII, by name or as code 2, 3 or 20127, whatever they hold.
  if (name) return /ascii/i.test(name) ? undefined : name;
  const [machine] = recordsOf(dictionary, SUBTYPE.machine, littleEndian);
  if (!machine) return undefined;
  machine.bytes(28);
  const codePage = machine.int32();
  return codePage <= 4 || codePage === 20127 ? undefined : (CODE_PAGES[codePage] ?? `cp${codePage}`);
}

/** The header's count, or else that of the record that has 64 bits for it. */
export function declaredRowCount(dictionary: Dictionary, littleEndian: boolean): number | undefined {
  const [record] = recordsOf(dictionary, SUBTYPE.rowCount, littleEndian);
  if (dictionary.rowCount !== undefined || !record) return dictionary.rowCount;
  record.bytes(8);
  const count = record.unsigned(8);
  return count > 0 && Number.isSafeInteger(count) ? count : undefined;
}

/** The number that stands for an empty cell, where the file declares one. */
export function declaredSystemMissing(dictionary: Dictionary, littleEndian: boolean): number | undefined {
  return recordsOf(dictionary, SUBTYPE.specialNumbers, littleEndian)[0]?.float64();
}

export const LEVELS = [undefined, "nominal", "ordinal", "scale"] as const;

/** Each variable record has a measurement level, perhaps a display width, and an alignment. */
export function addLevels(dictionary: Dictionary, littleEndian: boolean): void {
  const [record] = recordsOf(dictionary, SUBTYPE.display, littleEndian);
  const size = (record?.left() ?? 0) / dictionary.variables.size;
  if (size !== 8 && size !== 12) return;
  for (const variable of dictionary.variables.values()) {
    variable.level = LEVELS[record.int32()];
    record.bytes(size - 4);
  }
}

/** Short names are cut at 8 bytes, even within a character, so they are matched as bytes. */
export function nameKey(name: Uint8Array): string {
  return byteString(name.subarray(0, 64))
    .replace(/[ \0]/g, "")
    .replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/** The entries of the records that list SHORTNAME=value, with tabs between them. */
export function valuesByShortName({ extensions }: Dictionary, subtype: number): Map<string, Uint8Array> {
  const values = new Map<string, Uint8Array>();
  for (const record of extensions.get(subtype) ?? []) {
    for (let start = 0, end; start < record.length; start = end + 1) {
      end = record.indexOf(0x09, start);
      if (end < 0) end = record.length;
      const entry = record.subarray(start, end);
      const equals = entry.indexOf(0x3d);
      if (equals > 0) values.set(nameKey(entry.subarray(0, equals)), entry.subarray(equals + 1));
    }
  }
  return values;
}

/** Strings of over 8 bytes have their value labels and missing values in records of their own. */
export function addLongStringRecords(
  dictionary: Dictionary,
  littleEndian: boolean,
  named: (name: Uint8Array) => VariableRecord,
): void {
  for (const record of recordsOf(dictionary, SUBTYPE.longStringLabels, littleEndian)) {
    const counted = (): Uint8Array => record.bytes(record.int32());
    while (record.left()) {
      const labels: RawLabels = [];
      named(counted()).labelSets.push(labels);
      record.bytes(4);
      for (let left = record.int32(); left > 0; left--) labels.push([counted(), counted()]);
    }
  }
  for (const record of recordsOf(dictionary, SUBTYPE.longStringMissing, littleEndian)) {
    while (record.left()) {
      const { missingValues } = named(record.bytes(record.int32()));
      const [count, length] = [record.unsigned(1), record.int32()];
      for (let i = 0; i < count; i++) {
        const value = record.bytes(length);
        // Some writers repeat the length before each value.
        const repeated = i > 0 && length >= 4 && fieldsOf(value, littleEndian).int32() === length;
        missingValues.push(repeated ? Uint8Array.from([...value.subarray(4), ...record.bytes(4)]) : value);
      }
    }
  }
}

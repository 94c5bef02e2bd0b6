import { byteString } from "../binary/fields.js";
import * as messages from "../messages/labelled.js";
import { SLOT_BYTES, type Dictionary, type VariableRecord } from "./dictionary.js";
import { addLevels, addLongStringRecords, nameKey, SUBTYPE, valuesByShortName } from "./extensions.js";

export interface Variable extends VariableRecord {
  name: Uint8Array;
}

/** A very long string is stored as several variables, each with this many bytes of it and one of padding. */
export const SEGMENT_BYTES = 255;
/** Their number, though, is reckoned as if each held this many. */
export const NOMINAL_SEGMENT_BYTES = 252;

/** `width` is 0 for a number. */
export function slotsOf(width: number): number {
  return Math.ceil(width / SLOT_BYTES) || 1;
}

/** The variables that the user sees: with their long names, and each very long string as one. */
export function variablesOf(dictionary: Dictionary, littleEndian: boolean): Variable[] {
  const records = [...dictionary.variables.values()];
  if (!records.length) throw messages.damaged({ flaw: "noVariables" });
  for (const [i, { slot, width }] of records.entries())
    if ((i === 0 && slot > 0) || slot + slotsOf(width) !== (records[i + 1]?.slot ?? dictionary.slotCount))
      throw messages.damaged({ flaw: "variableWidth", variable: i + 1 });

  addLevels(dictionary, littleEndian);
  const longNames = valuesByShortName(dictionary, SUBTYPE.longNames);
  const longWidths = valuesByShortName(dictionary, SUBTYPE.veryLongStrings);
  const variables: Variable[] = [];
  for (let i = 0; i < records.length;) {
    const record = records[i];
    const key = nameKey(record.shortName);
    const digits = longWidths.get(key);
    const width = digits ? parseInt(byteString(digits.subarray(0, 16)), 10) : record.width;
    const count = width > SEGMENT_BYTES ? Math.ceil(width / NOMINAL_SEGMENT_BYTES) : 1;
    const segments = records.slice(i, (i += count));
    const whole = segments.length === count && segments.slice(0, -1).every((part) => part.width === SEGMENT_BYTES);
    const room = segments.reduce((bytes, part) => bytes + part.width, 0);
    if (!whole || !(width >= record.width && width <= room))
      throw messages.damaged({ flaw: "longStringParts", variable: variables.length + 1 });
    variables.push({ ...record, width, name: longNames.get(key) ?? record.shortName });
  }

  const strings = variables.filter(({ width }) => width > 0);
  const byName = new Map(
    (["shortName", "name"] as const).flatMap((field) => strings.map((one) => [nameKey(one[field]), one] as const)),
  );
  addLongStringRecords(dictionary, littleEndian, (name) => {
    const variable = byName.get(nameKey(name));
    if (!variable) throw messages.damaged({ flaw: "labelsOfNoString" });
    return variable;
  });
  return variables;
}

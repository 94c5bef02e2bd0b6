// The layout is that of "System File Format" in the GNU PSPP Developers Guide.
import { range, sum } from "@chimap/table";
import type { Value } from "../../binary/labelled.js";
import { joinBytes } from "../../bytes.js";
import { BIAS, SYSTEM_MISSING } from "../../spss/bytecode.js";
import { CONTINUATION, RECORD, SLOT_BYTES } from "../../spss/dictionary.js";
import { LEVELS, SUBTYPE } from "../../spss/extensions.js";
import { formatOf } from "../../spss/formats.js";
import type { ResponseSet } from "../../spss/response-sets.js";
import { NOMINAL_SEGMENT_BYTES, SEGMENT_BYTES, slotsOf } from "../../spss/variables.js";
import { counted, cutTo, float64, int32, padded, utf8 } from "./bytes.js";
import { spssNames } from "./names.js";
import type { Variable } from "./variables.js";

export interface Dataset {
  variables: readonly Variable[];
  rowCount: number;
  weight?: string;
  responseSets?: readonly ResponseSet[];
}

/** A variable, with its place in the file. */
interface Placed extends Variable {
  longName: string;
  /** Its first, counted from 1. */
  slot: number;
  segments: { shortName: string; width: number }[];
}

const STRING_FORMAT = 1;
const MAX_LABEL_BYTES = 255;
const UTF8_CODE_PAGE = 65_001;

/** The widths of the parts in which a variable is stored. Only a very long string has several. */
export function segmentWidths(width: number): number[] {
  if (width <= SEGMENT_BYTES) return [width];
  const whole = Math.ceil(width / NOMINAL_SEGMENT_BYTES) - 1;
  return [...range(whole).map(() => SEGMENT_BYTES), width - whole * NOMINAL_SEGMENT_BYTES];
}

/** All that comes before the rows. */
export function dictionaryBytes({ variables, rowCount, weight, responseSets = [] }: Dataset): Uint8Array {
  const longNames = spssNames(variables.map(({ name }) => name));
  let slotCount = 0;
  const placed = variables.map((variable, i): Placed => {
    const slot = slotCount + 1;
    // A segment's name starts as that of its variable does.
    const stem = `V${i.toString(36).toUpperCase().padStart(4, "0")}`;
    const segments = segmentWidths(variable.width).map((width, k) => ({ shortName: k ? `${stem}${k}` : stem, width }));
    slotCount += sum(segments.map(({ width }) => slotsOf(width)));
    // A name that had to change is kept as the label.
    const title = variable.title ?? (longNames[i] === variable.name ? undefined : variable.name);
    return { ...variable, title, longName: longNames[i], slot, segments };
  });
  const weightSlot = placed.find(({ name }) => name === weight)?.slot ?? 0;
  const longStrings = placed.filter(({ width }) => width > SLOT_BYTES);
  const veryLong = placed.filter(({ segments }) => segments.length > 1);
  return joinBytes([
    padded("$FL2@(#) SPSS DATA FILE chimap", 64),
    int32(2, slotCount, 1, weightSlot, rowCount),
    float64(BIAS),
    // The same input must give the same bytes on any day.
    padded("01 Jan 0000:00:00", 9 + 8 + 64 + 3),
    ...placed.flatMap(variableRecords),
    ...placed.filter(({ width, valueLabels }) => width <= SLOT_BYTES && valueLabels.size).flatMap(valueLabelRecords),
    ...extension(SUBTYPE.machine, 4, [int32(1, 0, 0, -1, 1, 1, 2, UTF8_CODE_PAGE)]),
    ...extension(SUBTYPE.specialNumbers, 8, [SYSTEM_MISSING, Number.MAX_VALUE, -1.7976931348623155e308].map(float64)),
    ...extension(
      SUBTYPE.responseSets,
      1,
      responseSets.map((set) => responseSetLine(set, placed)),
    ),
    ...extension(
      SUBTYPE.display,
      4,
      placed.flatMap(({ level, width, segments }) =>
        segments.map(() => int32(LEVELS.indexOf(level), 8, width ? 0 : 1)),
      ),
    ),
    ...extension(SUBTYPE.longNames, 1, [
      utf8(placed.map(({ segments, longName }) => `${segments[0].shortName}=${longName}`).join("\t")),
    ]),
    ...extension(
      SUBTYPE.veryLongStrings,
      1,
      veryLong.map(({ segments, width }) => utf8(`${segments[0].shortName}=${width}\0\t`)),
    ),
    ...extension(SUBTYPE.encoding, 1, [utf8("UTF-8")]),
    ...extension(SUBTYPE.longStringLabels, 1, longStrings.flatMap(longStringLabels)),
    ...extension(SUBTYPE.longStringMissing, 1, longStrings.flatMap(longStringMissing)),
    int32(RECORD.end, 0),
  ]);
}

function slotOf(value: Value): Uint8Array {
  return typeof value === "number" ? float64(value) : padded(value, SLOT_BYTES);
}

function variableRecords({
  segments,
  title = "",
  missingValues,
  missingRange,
  format,
  width: fullWidth,
}: Placed): Uint8Array[] {
  return segments.flatMap(({ shortName, width }, k) => {
    const label = k ? "" : cutTo(title, MAX_LABEL_BYTES);
    const labelLength = utf8(label).length;
    const missing = fullWidth > SLOT_BYTES ? [] : [...(missingRange ?? []), ...missingValues];
    const shown = width ? formatOf(STRING_FORMAT, width) : format;
    return [
      int32(RECORD.variable, width, label ? 1 : 0, missingRange ? -missing.length : missing.length, shown, shown),
      padded(shortName, 8),
      ...(label ? [int32(labelLength), padded(label, 4 * Math.ceil(labelLength / 4))] : []),
      ...missing.map(slotOf),
      ...range(slotsOf(width) - 1).flatMap(() => [int32(RECORD.variable, CONTINUATION, 0, 0, 0, 0), padded("", 8)]),
    ];
  });
}

function valueLabelRecords({ valueLabels, slot }: Placed): Uint8Array[] {
  const labels = [...valueLabels].flatMap(([value, whole]) => {
    const label = cutTo(whole, MAX_LABEL_BYTES);
    const { length } = utf8(label);
    // With its length byte, a label fills a multiple of 8 bytes.
    return [slotOf(value), Uint8Array.of(length), padded(label, length | 7)];
  });
  return [int32(RECORD.valueLabels, valueLabels.size), ...labels, int32(RECORD.labelledVariables, 1, slot)];
}

function longStringLabels({ longName, width, valueLabels }: Placed): Uint8Array[] {
  if (!valueLabels.size) return [];
  const labels = [...valueLabels].flatMap(([value, label]) =>
    [padded(String(value), width), utf8(cutTo(label, MAX_LABEL_BYTES))].map(counted),
  );
  return [counted(utf8(longName)), int32(width, valueLabels.size), ...labels];
}

function longStringMissing({ longName, missingValues }: Placed): Uint8Array[] {
  if (!missingValues.length) return [];
  return [
    counted(utf8(longName)),
    Uint8Array.of(missingValues.length),
    int32(SLOT_BYTES),
    ...missingValues.map(slotOf),
  ];
}

function responseSetLine(
  { name, title = "", columns, counted: value }: ResponseSet,
  placed: readonly Placed[],
): Uint8Array {
  const withLength = (text: string): string => `${utf8(text).length} ${text}`;
  const kind = value === undefined ? "C" : `D${withLength(String(value))}`;
  const members = columns.flatMap(
    (column) => placed.find((one) => one.name === column)?.segments[0].shortName.toLowerCase() ?? [],
  );
  return utf8(`$${name}=${kind} ${withLength(title)} ${members.join(" ")}\n`);
}

/** Nothing, where there is nothing to say. `size` is that of one of its elements. */
function extension(subtype: number, size: number, parts: readonly Uint8Array[]): Uint8Array[] {
  const body = joinBytes(parts);
  return body.length ? [int32(RECORD.extension, subtype, size, body.length / size), body] : [];
}

import { isoDate, isoDateTime, isoTime } from "../binary/iso-time.js";

/** SPSS counts seconds from the eve of the Gregorian calendar. */
export const EPOCH_MS = Date.UTC(1582, 9, 14);

/** A format is a type, a width and a number of decimals, a byte each. */
export function formatOf(type: number, width: number, decimals = 0): number {
  return (type << 16) | (width << 8) | decimals;
}

// SDATE10, TIME8 and DATETIME20.
export const DATE_FORMAT = formatOf(39, 10);
export const TIME_FORMAT = formatOf(21, 8);
export const DATE_TIME_FORMAT = formatOf(22, 20);

type Spelling = (seconds: number) => string | undefined;

const date: Spelling = (seconds) => isoDate(EPOCH_MS + 1000 * seconds);
const dateTime: Spelling = (seconds) => isoDateTime(EPOCH_MS + 1000 * seconds);
const time: Spelling = (seconds) => isoTime(1000 * seconds);
const month: Spelling = (seconds) => date(seconds)?.slice(0, 7);
const quarter: Spelling = (seconds) => month(seconds)?.replace(/\d\d$/, (mm) => `Q${Math.ceil(Number(mm) / 3)}`);

const SPELLINGS: Partial<Record<number, Spelling>> = {
  20: date, // DATE
  21: time, // TIME
  22: dateTime, // DATETIME
  23: date, // ADATE
  24: date, // JDATE
  25: time, // DTIME
  28: month, // MOYR
  29: quarter, // QYR
  30: date, // WKYR
  38: date, // EDATE
  39: date, // SDATE
  40: time, // MTIME
  41: dateTime, // YMDHMS
};

/** Numbers keep all their digits, whatever the format shows. */
export function spellNumber(value: number, format: number): string {
  return SPELLINGS[(format >> 16) & 0xff]?.(value) ?? String(value);
}

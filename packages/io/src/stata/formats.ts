import { spellFloat32 } from "../binary/float32.js";
import { DAY_MS, isoDate, isoDateTime, isoTime } from "../binary/iso-time.js";

const EPOCH_YEAR = 1960;
export const EPOCH_MS = Date.UTC(EPOCH_YEAR, 0, 1);

/** The midnights that followed a leap second (IERS Bulletin C). */
const LEAPS = [
  ...[1973, 1974, 1975, 1976, 1977, 1978, 1979, 1980, 1988, 1990, 1991, 1996, 1999, 2006, 2009, 2017].map((year) =>
    Date.UTC(year, 0, 1),
  ),
  ...[1972, 1981, 1982, 1983, 1985, 1992, 1993, 1994, 1997, 2012, 2015].map((year) => Date.UTC(year, 6, 1)),
].sort((a, b) => a - b);

type Spelling = (value: number) => string | undefined;

/** Periods are counted from the first of 1960. */
function period(perYear: number, prefix: string): Spelling {
  return (value) => {
    const years = Math.floor(value / perYear);
    const within = String(Math.floor(value) - years * perYear + 1).padStart(String(perYear).length, "0");
    return years > -1000 && years < 8000 ? `${EPOCH_YEAR + years}-${prefix}${within}` : undefined;
  };
}

/** By the letter after %t. Years (%ty) are plain numbers, and business days (%tb) need a calendar from outside the file. */
const SPELLINGS: Partial<Record<string, Spelling>> = {
  c: (ms) => isoDateTime(EPOCH_MS + ms),
  C: (ms) => isoDateTime(LEAPS.reduce((time, leap) => (time >= leap ? time - 1000 : time), EPOCH_MS + ms)),
  d: (days) => isoDate(EPOCH_MS + days * DAY_MS),
  w: period(52, "W"),
  m: period(12, ""),
  q: period(4, "Q"),
  h: period(2, "H"),
};

/** The letter after %t, if this is the format of a time. %d is the old form of %td. */
export function timeLetterOf(format: string): string | undefined {
  const match = /^%-?(?:t(.)|d)/.exec(format);
  return match ? (match[1] ?? "d") : undefined;
}

/** Whether a format shows only the time of day. */
export function showsClock(format: string): boolean {
  return /^%-?tc[Hh][^CcYyNnDdJj]*$/.test(format);
}

export function spellingOf(format: string, isFloat32: boolean): (value: number) => string {
  const isClock = showsClock(format);
  const spelling = SPELLINGS[timeLetterOf(format) ?? ""];
  return (value) => {
    const time = isClock && value >= 0 && value < DAY_MS ? isoTime(value) : spelling?.(value);
    return time ?? (isFloat32 ? spellFloat32(value) : String(value));
  };
}

import { DAY_MS, isoDateTime, isoTime } from "../binary/iso-time.js";

/** How a cell's style shows a number. */
export type Format = "plain" | "percent" | "date" | "duration" | "boolean";

/** The time, in Unix milliseconds, from which a workbook counts its days. */
export function dayZeroOf(countsFrom1904: boolean): number {
  // Excel takes 1900 for a leap year, so its days count from 30 December.
  return countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
}

export function isFraction(value: number, format: Format): boolean {
  return !Number.isInteger(value) && (format === "plain" || format === "percent");
}

/** ECMA-376, 18.8.30. The higher runs are East Asian and Thai dates. */
export function builtInFormat(id: number): Format {
  const within = (first: number, last: number): boolean => id >= first && id <= last;
  if (within(9, 10)) return "percent";
  if (id === 46) return "duration";
  return within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58) || within(71, 81) ? "date" : "plain";
}

export function customFormat(code: string): Format {
  // How LibreOffice saves a logical value.
  if (code === '"TRUE";"TRUE";"FALSE"') return "boolean";
  // Quoted and escaped characters are only shown. Brackets hold a colour, a locale, or the unit of a duration.
  const unquoted = code.replace(/"[^"]*"|[\\_*]./g, "");
  if (/\[(?:h+|m+|s+)\]/i.test(unquoted)) return "duration";
  const symbols = unquoted.replace(/\[[^[\]]*\]/g, "");
  if (symbols.includes("%")) return "percent";
  return /[dmyhs]/i.test(symbols) && !/[#?]|General|(?<!s\.0*)0/i.test(symbols) ? "date" : "plain";
}

export function spellNumber(value: number, format: Format, dayZero: number): string {
  if (format === "boolean") return String(value !== 0);
  if (format === "percent") return `${spellPlain(100 * value)}%`;
  if (format === "plain") return spellPlain(value);
  const ms = 1000 * Math.round((value * DAY_MS) / 1000);
  // A time of day lies on day zero.
  const text = format === "duration" || (value >= 0 && value < 1) ? isoTime(ms) : isoDateTime(dayZero + ms);
  return text === undefined ? spellPlain(value) : withoutMidnight(text);
}

export function withoutMidnight(dateTime: string): string {
  return dateTime.replace(/T00:00:00(?:\.0+)?Z?$/, "");
}

/** Excel keeps 15 digits; those beyond are the noise of binary fractions. */
function spellPlain(value: number): string {
  const text = String(value);
  return text.length <= 15 || Number.isInteger(value) ? text : String(Number(value.toPrecision(15)));
}

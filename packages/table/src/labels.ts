import { narrow } from "./words.js";

/** When two labels are the same: as given, apart from spacing and Unicode form, or apart from letter case as well. */
export type LabelMatch = "exact" | "spacing" | "case";

const PLAIN_WORD = /^[!-~]*$/;

/**
 * Labels with the same key are one category. A closing full stop, like a capital, is a matter of how an answer was typed.
 * @example
 * ```js
 * import { labelKey } from "@chimap/table";
 * console.log(labelKey("Tea", "case") === labelKey("TEA", "case")); // true
 * ```
 */
export function labelKey(label: string, match: LabelMatch): string {
  if (match === "exact") return label;
  const spaced = PLAIN_WORD.test(label) ? label : narrow(tidy(label)).replace(/\s+/g, " ").replace(/[‘’]/g, "'");
  return match === "case" ? spaced.toLowerCase().replace(/(?<=\p{L}{2})\.$/u, "") : spaced;
}

/** A terminal's colour codes, control characters that are not spaces, and marks of no width. */
const INVISIBLE = /\p{Cc}(?<!\s)(?:\[[\d;]*m)?|[\u200B\uFEFF]/gu;

/** Without outer spaces or invisible marks, in composed form. */
export function tidy(label: string): string {
  return PLAIN_WORD.test(label) ? label : label.replace(INVISIBLE, "").trim().normalize();
}

/** What statistics packages and spreadsheets write for a missing value, and nobody types as an answer. */
export const MACHINE_MISSING = ["#N/A", "#NULL!", "NaN", "<NA>", "\\N"];

import { BOLD, REGULAR } from "./advance-widths.js";

/**
 * The width in pixels of a line of text in Arimo, whose widths are also those of Arial and Liberation Sans.
 * @example
 * ```js
 * import { textWidth } from "@chimap/viz";
 * console.log(textWidth("Strongly agree", 11));
 * ```
 */
export function textWidth(text: string, fontSize: number, bold = false): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character, bold);
  return ems * fontSize;
}

function emsOf(character: string, bold: boolean): number {
  const code = character.codePointAt(0) as number;
  for (const [first, widths] of bold ? BOLD : REGULAR) {
    const at = 2 * (code - first);
    if (at >= 0 && at < widths.length) return parseInt(widths.slice(at, at + 2), 36) / 512;
  }
  if (/[\p{Mn}\p{Cf}]/u.test(character)) return 0;
  // Some other font draws the rest. Chinese, Japanese and Korean characters are an em wide, and few others are wider.
  return /\p{Extended_Pictographic}/u.test(character) ? 1.4 : 1.02;
}

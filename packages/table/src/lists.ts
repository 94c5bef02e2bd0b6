import { labelKey, type LabelMatch } from "./labels.js";

/** One yes/no variable of a multi-select column. With `besides`, it is yes for a cell that lists anything but those. */
export interface Split {
  option: string;
  separator: string;
  besides?: string[];
}

export function isTicked(cell: string, { option, separator, besides }: Split, match: LabelMatch): boolean {
  const spell = (text: string): string =>
    partsOf(text, separator)
      .map((part) => `<${labelKey(part, match)}\0`)
      .join("\0");
  const whole = `\0${spell(cell)}`;
  if (!besides) return whole.includes(`\0${spell(option)}`);
  // The longest first, as one option can open with another.
  const known = besides.map((text) => `\0${spell(text)}`).sort((a, b) => b.length - a.length);
  return known.reduce((rest, text) => rest.replaceAll(text, ""), whole).includes("<");
}

/** A separator in brackets, or a comma between thousands, is part of an option. */
export function partsOf(cell: string, separator: string): string[] {
  const parts = [""];
  const [lastBracket, hasWords] = [cell.lastIndexOf(")"), /[\p{L}\p{Sc}]/u.test(cell)];
  let depth = 0;
  for (let i = 0; i < cell.length; i++) {
    if (cell[i] === "(" && i < lastBracket) depth++;
    else if (cell[i] === ")" && depth > 0) depth--;
    const inNumber = cell[i] === "," && hasWords && /^\d,\d{3}(?!\d)/.test(cell.slice(Math.max(0, i - 1), i + 5));
    if (cell[i] === separator && depth === 0 && !inNumber) parts.push("");
    else parts[parts.length - 1] += cell[i];
  }
  return parts.map((part) => part.trim()).filter((part) => part !== "");
}

import { labelKey, type LabelMatch } from "./labels.js";

/** One yes/no variable of a multi-select column. With `besides`, it is yes for a cell that lists anything but those. */
export interface Split {
  option: string;
  separator: string;
  /** The list stands in square brackets, and its options in quotes. */
  quoted?: boolean;
  besides?: string[];
  /** The cell is a ranking of these options, and the variable is the place of its own. */
  ranked?: string[];
}

/** What a cell says of one option: yes or no, or in a ranking, its place. */
export function answerIn(cell: string, split: Split, match: LabelMatch): string | null {
  const { option, besides, ranked } = split;
  // Each part stands between marks that no text holds, so an option matches only as whole parts.
  const spell = (text: string): string =>
    partsOf(text, split)
      .map((part) => `\0<${labelKey(part, match)}\0`)
      .join("");
  const whole = spell(cell);
  if (besides) {
    // The longest first, as one option can open with another.
    const known = besides.map(spell).sort((a, b) => b.length - a.length);
    return known.reduce((rest, text) => rest.replaceAll(text, ""), whole) === "" ? "no" : "yes";
  }
  const at = whole.indexOf(spell(option));
  if (!ranked) return at < 0 ? "no" : "yes";
  const earlier = ranked.map((text) => whole.indexOf(spell(text))).filter((place) => place >= 0 && place < at);
  return at < 0 ? null : String(earlier.length + 1);
}

/** A separator in brackets, or a comma between thousands, is part of an option. */
export function partsOf(given: string, { separator, quoted }: Pick<Split, "separator" | "quoted">): string[] {
  const cell = quoted ? given.replace(/^\[|\]$/g, "") : given;
  const parts = [""];
  const lastBracket = cell.lastIndexOf(")");
  const hasWords = /[\p{L}\p{Sc}]/u.test(cell);
  let depth = 0;
  for (let i = 0; i < cell.length; i++) {
    if (cell[i] === "(" && i < lastBracket) depth++;
    else if (cell[i] === ")" && depth > 0) depth--;
    const inNumber = cell[i] === "," && hasWords && /^\d,\d{3}(?!\d)/.test(cell.slice(Math.max(0, i - 1), i + 5));
    if (cell[i] === separator && depth === 0 && !inNumber) parts.push("");
    else parts[parts.length - 1] += cell[i];
  }
  const bare = (part: string): string => (quoted ? part.trim().replace(/^["']|["']$/g, "") : part.trim());
  return parts.map(bare).filter((part) => part !== "");
}

// What a codebook says of a question, and which of the data's columns hold that question.
import type { Column } from "@chimap/table";

/** A sheet's texts, by row and column. */
export type Rows = readonly (readonly (string | undefined)[])[];

export interface Holder {
  column?: Column;
  /** For a multi-select: a column for each option, by its code. */
  boxes: Map<string, Column>;
}

export interface Description {
  holder: Holder;
  title?: string;
  /** Labels by code, in the codebook's order. */
  labels: Map<string, string>;
  /** A cell lists several codes, with spaces between them. */
  isList?: boolean;
}

/** One option's column, as ODK, KoboToolbox and REDCap name it: `drinks/tea`, `drinks___2`. */
const BOX_NAME = /^(.+)(?:\/|___)([^/]+)$/;

/** Finds a question by its name: as spelled, or else in any case and after any groups, as in `home/rooms`. */
export function holdersOf(columns: readonly Column[]): (name: string | undefined) => Holder | undefined {
  const exact = new Map<string, Holder>(columns.map((column) => [column.name, { column, boxes: new Map() }]));
  for (const column of columns) {
    const [, question, code] = BOX_NAME.exec(column.name) ?? [];
    if (!question) continue;
    const holder = exact.get(question) ?? { boxes: new Map<string, Column>() };
    exact.set(question, holder);
    holder.boxes.set(code, column);
  }
  // A loose name that would fit two questions fits neither.
  const loose = new Map<string, Holder | undefined>();
  for (const [name, holder] of exact)
    for (const key of new Set([name, name.replace(/^\S*[/-](?=\w+$)/, "")].map((one) => one.toLowerCase())))
      loose.set(key, loose.has(key) ? undefined : holder);
  return (name = "") => exact.get(name.trim()) ?? loose.get(name.trim().toLowerCase());
}

/** A spreadsheet may spell the code 1 as 1.0 or 01. */
export function codeKey(code: string): string {
  const text = code.trim();
  return isNumber(text) ? String(Number(text)) : text;
}

export function isNumber(text: string): boolean {
  return /^-?\d{1,15}(?:\.\d+)?$/.test(text);
}

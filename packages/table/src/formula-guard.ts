import type { Column, Label } from "./table.js";

/** A spreadsheet runs such a cell as a formula, also after leading spaces. A plain number is only a number. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@])/;
const NUMBER = /^-\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i;

/** A cell whose first apostrophe is a guard. An engine reads it by the same pattern. */
export const GUARDED = /^'+(?:[\t\r]|\s*[=+\-@])/;

/** A leading apostrophe keeps a CSV cell text. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) && !NUMBER.test(text) ? `'${text}` : text;
}

/** Columns read from CSV, without the apostrophes that `guardFormula` adds. */
export function withoutGuards(columns: readonly Column[]): Column[] {
  const names = unguarded(columns.map(({ name }) => name));
  return columns.map((column, j) => ({ ...column, name: names[j], labels: unguarded(column.labels) }));
}

/** Distinct texts stay distinct. */
function unguarded<Text extends Label>(texts: Text[]): Text[] {
  const isGuarded = (text: Label): text is string => text !== null && GUARDED.test(text);
  if (!texts.some(isGuarded)) return texts;
  const bare = texts.map((text) => (isGuarded(text) ? (text.slice(1) as Text) : text));
  return new Set(bare).size === texts.length ? bare : texts;
}

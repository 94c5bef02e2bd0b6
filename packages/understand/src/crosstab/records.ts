import type { Column } from "@chimap/table";
import { isIdName, MAX_NUMERIC_CATEGORIES } from "../columns/kind.js";
import type { RecordSign } from "../messages/crosstab.js";

/** So many small counts would hold a zero, and so many rows with nothing but a number are no categories. */
const MANY_ROWS = 20;
const MEASUREMENT =
  /(?:^|[\W_])(?:[aâ]ge|alter|edad|età|height|größe|taille|altura|weight|gewicht|poids|peso|length|width|bmi|income|einkommen|revenu|ingresos?|salary|score|year|zip|population|gdp|area|revenue|duration|distance|temperature)(?:$|[\W_])/i;

/** What suggests that a table of numbers has one row a case. It is only ever a reason to ask. */
export function recordSign(head: Column, columns: readonly Column[]): RecordSign | undefined {
  const rows = head.codes.length;
  // Where labels repeat, that is the plainer fault.
  if (head.labels.length < rows || columns.length < 2) return undefined;
  const isCode = (label: string | null): boolean => label === null || /^(?:[1-9]|1[0-2]|9[7-9])$/.test(label.trim());
  const areCodes = ({ labels }: Column): boolean => labels.length <= MAX_NUMERIC_CATEGORIES && labels.every(isCode);
  if ((rows >= MANY_ROWS || isIdName(head.name)) && columns.every(areCodes) && !columns.every(isMostlyBlank))
    return "codes";

  const isNumbered = head.labels.every((label) => /^\d+$/.test(label ?? ""));
  const isIndex = head.name === "column 1" && rows >= MANY_ROWS;
  if (isNumbered && (isIdName(head.name) || isIndex)) return "ids";

  // "Age 18-24" and "Score 5" are groups.
  const measured = columns
    .filter(({ name }) => !/\d/.test(name))
    .flatMap(({ name }) => MEASUREMENT.exec(name)?.[0] ?? []);
  const kinds = new Set(measured.map((word) => word.toLowerCase().replace(/[\W_]/g, "")));
  return kinds.size > 1 && 2 * measured.length >= columns.length ? "measurements" : undefined;
}

/** Pivot tables leave a zero blank. */
function isMostlyBlank({ labels, codes }: Column): boolean {
  return 5 * codes.filter((code) => labels[code] === null).length > codes.length;
}

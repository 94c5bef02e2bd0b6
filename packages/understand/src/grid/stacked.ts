import { range } from "@chimap/table";
import { isFilled, looksNumeric } from "@chimap/table/internal";
import { kindOfColumn, MOST_COLUMNS, textsIn } from "./patterns.js";
import type { Row } from "./row.js";

/**
 * The names that two header rows give over columns of amounts, where the upper spans groups of the lower, as "Men" does
 * "n" and "%". SPSS, pandas and most printed tables have them.
 */
export function stackedNames([upper, lower, ...body]: readonly Row[]): string[] | undefined {
  const width = upper?.cells.length;
  if (body.length < 2 || lower.cells.length !== width || width > MOST_COLUMNS) return undefined;
  const above = upper.cells.map((cell) => cell.trim());
  const below = lower.cells.map((cell) => cell.trim());
  const used = range(width).filter((j) => textsIn(body, j).length);
  const lastWords = used.findLast((j) => kindOfColumn(textsIn(body, j)) !== "numbers") ?? used[0];
  const amounts = used.filter((j) => j > lastWords);
  if (amounts.length < 2 || !above[amounts[0]]) return undefined;

  const isSpanned = (j: number): boolean => j > amounts[0] && (!above[j] || above[j] === above[j - 1]);
  const spanned = amounts.filter(isSpanned);
  const inner = amounts.map((j) => below[j]);
  // A lower row that names every column needs no other, unless the upper one fills its spans and so is no title.
  const isNeeded = !inner.every(isFilled) || new Set(inner).size < inner.length || spanned.some((j) => above[j]);
  const hasNoLabel = !below.slice(0, amounts[0]).some(isFilled);
  const areNames = !inner.some(looksNumeric) || (hasNoLabel && inner.every((name) => /^\d{0,4}$/.test(name)));
  if (!spanned.length || !isNeeded || !areNames || !spanned.every((j) => below[j] && below[j - 1])) return undefined;

  const groups = [...above];
  for (const j of spanned) groups[j] = groups[j - 1];
  // One group alone is the variable's name, which tells no two columns apart.
  const isOneGroup = new Set(amounts.filter((j) => below[j]).map((j) => groups[j])).size === 1;
  return groups.map((group, j) =>
    group && below[j] && j >= amounts[0] && !isOneGroup ? `${group}: ${below[j]}` : below[j] || group,
  );
}

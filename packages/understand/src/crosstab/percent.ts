import { margins, sum, type Crosstab, type Decision, type Label } from "@chimap/table";
import * as messages from "../messages/crosstab.js";
import { lastDigit } from "./derived/lines.js";
import { namesPercent } from "./derived/names.js";

/** Whether the cells are percentages. `signed` says that some carry the sign. The notes may hold a question. */
export function judgeValues(
  table: Crosstab,
  signed: boolean,
  { values, forTest }: { values?: "counts" | "percent"; forTest?: boolean },
): { percent: boolean; notes: Decision[] } {
  const found = (sign: messages.PercentSign): ReturnType<typeof judgeValues> => ({
    percent: true,
    notes: [messages.percentages({ sign })],
  });
  if (values) return values === "percent" ? found("given") : { percent: false, notes: [] };
  const sign = signed ? "signs" : wholeOf(table);
  if (sign) return found(sign);

  const isHeading = (labels: readonly Label[]): boolean =>
    labels.length > 1 && labels.every((label) => namesPercent(label ?? ""));
  const headings = [table.rowLabels, table.columnLabels].find(isHeading);
  if (table.values.some((value) => value > 100)) return { percent: false, notes: [] };
  if (headings?.every((label) => label?.includes("%"))) return found("headings");
  // A map of weighted counts and a map of scores are the same map. A test is right only for counts.
  const fractions = forTest ? table.values.filter((value) => !Number.isInteger(value)).length : 0;
  const doubt = headings ? "headings" : 2 * fractions > table.values.filter(Boolean).length && "fractions";
  return { percent: false, notes: doubt ? [messages.mayNotBeCounts({ sign: doubt })] : [] };
}

/** Every row, or every column, sums to 100 (or to 1, as shares do); or fractional cells do so all together. */
function wholeOf(table: Crosstab): "rows" | "columns" | "overall" | undefined {
  const { rows, columns } = margins(table);
  if (!sum(rows)) return undefined;
  const unit = lastDigit(table.values);
  if (areWholes(rows, columns.length, unit)) return "rows";
  if (areWholes(columns, rows.length, unit)) return "columns";
  return unit < 1 && areWholes([sum(rows)], table.values.length, unit) ? "overall" : undefined;
}

/** Whether sums of so many `parts`, each rounded to the `unit`, are all 100%. */
export function areWholes(sums: ArrayLike<number>, parts: number, unit: number): boolean {
  return (unit < 1 ? [100, 1] : [100]).some((whole) => {
    const tolerance = Math.min((unit / 2) * parts, 0.03 * whole) + 1e-6;
    return Array.from(sums).every((total) => total === 0 || Math.abs(total - whole) <= tolerance);
  });
}

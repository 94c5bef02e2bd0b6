import { wait, type Source, type Steps } from "@chimap/source";
import type { Label } from "@chimap/table";
import { looksNumeric } from "@chimap/table/internal";
import { isIdName, MAX_NUMERIC_CATEGORIES } from "@chimap/understand";
import type { Layout } from "../report.js";

const hasNoWords = (label: Label): boolean => label === null || !/\p{L}/u.test(label);

/**
 * Whether an input is a crosstab or records. A crosstab labels each row once, and its other columns hold amounts. So does
 * a survey with an id and coded answers, but codes are few and repeat, and counts do not. `sure` is set when that is plain.
 */
export function* layoutOf(source: Source): Steps<{ likely: Layout; sure?: Layout }> {
  const records = { likely: "records", sure: "records" } as const;
  const { count, weight } = source.settings;
  if (source.names.length < 3 || count !== undefined || weight !== undefined) return records;
  const [{ rows }, [first]] = [yield* wait(source.totals()), yield* wait(source.variables(source.names.slice(0, 1)))];
  if (first.labels.length < rows || isIdName(first.name)) return records;
  const others = yield* wait(source.variables(source.names.slice(1)));
  const hasAmounts = (labels: Label[]): boolean => labels.filter(hasNoWords).length >= 0.7 * labels.length;
  // R and pandas write row numbers before the labels.
  const labelled =
    others[0].labels.length === rows && !others[0].labels.some(hasNoWords) && first.labels.every(hasNoWords);
  const amounts = labelled ? others.slice(1) : others;
  if (!amounts.every(({ labels }) => hasAmounts(labels))) return records;

  const varied =
    2 * amounts.filter(({ kind, labels }) => kind === "number" || labels.length > 0.75 * rows).length > amounts.length;
  if (!labelled && first.labels.every((label) => label === null || looksNumeric(label)))
    return {
      likely: varied && rows <= 40 && first.labels.every((label) => /^\d+$/.test(label ?? "")) ? "crosstab" : "records",
    };
  if (varied) return { likely: "crosstab", sure: "crosstab" };
  const values = new Set(amounts.flatMap(({ labels }) => labels)).size;
  const serial = first.labels.every((label) => /\d/.test(label ?? ""));
  return { likely: values > 2 * MAX_NUMERIC_CATEGORIES || (rows < 30 && !serial) ? "crosstab" : "records" };
}

import type { Decision, Label, Plan } from "@chimap/table";
import { looksNumeric } from "@chimap/table/internal";
import { isIdName, MAX_NUMERIC_CATEGORIES, type ColumnKind } from "./columns/kind.js";
import * as messages from "./messages/layout.js";

type Layout = Plan["layout"];

export interface LayoutJudgement {
  likely: Layout;
  /** Set when the structure leaves no doubt. */
  sure?: Layout;
  /** A question, where either reading is plausible. An analysis that takes only one layout need not ask it. */
  decision: Decision;
}

interface Described {
  name: string;
  labels: readonly Label[];
  counts: ArrayLike<number>;
  kind: ColumnKind;
}

/** Nobody analyses so few cases, nearly every survey has so many, and no printed table has more rows than this. */
const FEW_ROWS = 10;
const MANY_ROWS = 30;
const MOST_PRINTED_ROWS = 200;

const hasNoWords = (label: Label): boolean => label === null || !/\p{L}/u.test(label);
const holdsAmounts = ({ labels }: Described): boolean => labels.filter(hasNoWords).length >= 0.7 * labels.length;
const blanksIn = ({ labels, counts }: Described): number => counts[labels.indexOf(null)] ?? 0;

/**
 * Where this is false, `judgeLayout` needs no column but the first. A printed table leaves some labels blank.
 * @example
 * ```js
 * import { mayLabelRows } from "@chimap/understand";
 * console.log(mayLabelRows(90, { name: "sex", labels: ["f", "m"], counts: [50, 40], kind: "categorical" })); // false
 * ```
 */
export function mayLabelRows(rows: number, first: Described): boolean {
  if (rows > MOST_PRINTED_ROWS) return first.labels.length >= rows && !isIdName(first.name);
  return first.labels.every((label, i) => label === null || first.counts[i] <= 1);
}

/**
 * Whether an input is a crosstab or records. A crosstab labels each row once, and its other columns hold amounts. So does
 * a survey with an id and coded answers, but codes are few and repeat, and counts do not.
 * @example
 * ```js
 * import { judgeLayout } from "@chimap/understand";
 * const column = (name, ...labels) => ({ name, labels, counts: labels.map(() => 1), kind: "categorical" });
 * const columns = [column("sex", "f", "m"), column("no", "20", "35"), column("yes", "31", "15")];
 * console.log(judgeLayout(2, columns).likely); // crosstab
 * ```
 */
export function judgeLayout(rows: number, [first, ...others]: readonly Described[]): LayoutJudgement {
  if (!mayLabelRows(rows, first)) return sure("records", first.labels.length < rows ? "repeats" : "ids");
  if (others.length < 2) return sure("records", "narrow");
  // R and pandas write row numbers before the labels.
  const numbered = first.labels.every((label) => label === null || looksNumeric(label));
  const labelled = numbered && others[0].labels.length === rows && !others[0].labels.some(hasNoWords);
  const rest = labelled ? others.slice(1) : others;
  const amounts = rest.filter(holdsAmounts);
  const isVaried = ({ kind, labels }: Described): boolean => kind === "number" || labels.length > 0.75 * rows;
  const varied = 2 * amounts.filter(isVaried).length > amounts.length;

  if (amounts.length < rest.length || first.labels.length < rows) {
    // Besides its amounts, a printed table may have the inner labels of an outline, and remarks.
    const isPrinted = (column: Described, j: number): boolean =>
      holdsAmounts(column) || (j < 2 && blanksIn(first) > 0) || 2 * blanksIn(column) > rows;
    const isTable = varied && amounts.length > 1 && rows <= MOST_PRINTED_ROWS && rest.every(isPrinted);
    return isTable
      ? likely("crosstab", "amounts")
      : sure("records", amounts.length < rest.length ? "words" : "repeats");
  }
  const isCase = isIdName(first.name) || (numbered && !labelled);
  if (varied && !isCase) return sure("crosstab", "amounts");
  if (varied) return isIdName(first.name) || rows > 40 ? likely("records", "ids") : likely("crosstab", "amounts");
  return judgeSmallNumbers(rows, amounts, isCase || first.labels.every((label) => /\d/.test(label ?? "")), first.name);
}

/** Small counts are often zero, and now and then large. Codes start at 1, or stop soon. */
function judgeSmallNumbers(
  rows: number,
  amounts: readonly Described[],
  isSerial: boolean,
  column: string,
): LayoutJudgement {
  const isZero = (label: Label): boolean => label === null || Number(label) === 0;
  const isMostlyZero = ({ labels, counts }: Described): boolean =>
    3 * labels.reduce((cases, label, i) => cases + (isZero(label) ? counts[i] : 0), 0) > rows;
  const values = new Set(amounts.flatMap(({ labels }) => labels)).size;
  const inDoubt: LayoutJudgement = { likely: "records", decision: messages.layoutInDoubt({ column }) };

  if (rows < FEW_ROWS) return isIdName(column) ? likely("records", "ids") : likely("crosstab", "few");
  const areFew = values <= MAX_NUMERIC_CATEGORIES;
  if (rows < MANY_ROWS) {
    if (isSerial) return likely("records", "codes");
    return areFew && !amounts.some(isMostlyZero) ? inDoubt : likely("crosstab", "few");
  }
  if (areFew || isIdName(column) || amounts.filter(isMostlyZero).length < 0.8 * amounts.length)
    return likely("records", "codes");
  // Codes of yes and no are mostly zero too, beside the one column that holds an age.
  const counting = amounts.filter(({ labels }) => labels.length > 3).length;
  if (2 * counting < amounts.length) return likely("records", "codes");
  return values > 2 * MAX_NUMERIC_CATEGORIES ? likely("crosstab", "sparse") : inDoubt;
}

function sure(layout: Layout, sign: messages.LayoutSign): LayoutJudgement {
  return { likely: layout, sure: layout, decision: messages.layoutFound({ layout, sign }) };
}

function likely(layout: Layout, sign: messages.LayoutSign): LayoutJudgement {
  return { likely: layout, decision: messages.layoutGuessed({ layout, sign }) };
}

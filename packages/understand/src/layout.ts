import type { Decision, Label, Plan } from "@chimap/table";
import { looksNumeric } from "@chimap/table/internal";
import { isIdName, MAX_NUMERIC_CATEGORIES, type ColumnKind } from "./columns/kind.js";
import * as messages from "./messages/layout.js";

type Layout = Plan["layout"];

export interface LayoutJudgement {
  likely: Layout;
  /** Set when the structure leaves no doubt. */
  sure?: Layout;
  decision: Decision;
}

interface Described {
  name: string;
  labels: readonly Label[];
  kind: ColumnKind;
}

const hasNoWords = (label: Label): boolean => label === null || !/\p{L}/u.test(label);

/** Where this is false, `judgeLayout` needs no column but the first. */
export function mayLabelRows(rows: number, first: Described): boolean {
  return first.labels.length >= rows && !isIdName(first.name);
}

/**
 * Whether an input is a crosstab or records. A crosstab labels each row once, and its other columns hold amounts. So does
 * a survey with an id and coded answers, but codes are few and repeat, and counts do not.
 */
export function judgeLayout(rows: number, [first, ...others]: readonly Described[]): LayoutJudgement {
  const sure = (layout: Layout, sign: messages.LayoutSign): LayoutJudgement => ({
    likely: layout,
    sure: layout,
    decision: messages.layoutFound({ layout, sign }),
  });
  const likely = (isCrosstab: boolean): LayoutJudgement => {
    const layout = isCrosstab ? "crosstab" : "records";
    const sign = isCrosstab ? "small" : "codes";
    return { likely: layout, decision: messages.layoutGuessed({ layout, sign, column: first.name }) };
  };
  if (!mayLabelRows(rows, first)) return sure("records", first.labels.length < rows ? "repeats" : "codes");
  if (others.length < 2) return sure("records", "narrow");
  // R and pandas write row numbers before the labels.
  const labelled =
    others[0].labels.length === rows && !others[0].labels.some(hasNoWords) && first.labels.every(hasNoWords);
  const amounts = labelled ? others.slice(1) : others;
  if (!amounts.every(({ labels }) => labels.filter(hasNoWords).length >= 0.7 * labels.length))
    return sure("records", "words");

  const varied =
    2 * amounts.filter(({ kind, labels }) => kind === "number" || labels.length > 0.75 * rows).length > amounts.length;
  if (!labelled && first.labels.every((label) => label === null || looksNumeric(label)))
    return likely(varied && rows <= 40 && first.labels.every((label) => /^\d+$/.test(label ?? "")));
  if (varied) return sure("crosstab", "amounts");
  const values = new Set(amounts.flatMap(({ labels }) => labels)).size;
  const serial = first.labels.every((label) => /\d/.test(label ?? ""));
  return likely(values > 2 * MAX_NUMERIC_CATEGORIES || (rows < 30 && !serial));
}

// What a result gains from a control variable, or from a multi-select.
import type { Label } from "@chimap/table";
import type { CommonOdds } from "../inference/mantel-haenszel.js";

export type ControlSummary = CommonOdds & {
  control: string;
  /** That of the table of everyone, with nothing held fixed. */
  crudePValue: number | null;
  /** Whether the link within the groups, taken together, runs against that of everyone. */
  reverses: boolean;
};

export type ControlGroup = {
  group: Label;
  n: number;
  cramersV: number | null;
  oddsRatio: number | null;
  pValue: number | null;
  /** How its link runs, beside that of everyone. */
  direction: "same" | "opposite" | null;
};

/** One box's own test. `row` or `column` is null on a side that is a single choice. */
export type ItemRecord = {
  row: Label;
  column: Label;
  n: number;
  df: number;
  chiSquare: number;
  cramersV: number | null;
  pValue: number | null;
  pAdjusted: number | null;
};

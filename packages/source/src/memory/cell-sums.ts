import type { CellSums } from "@chimap/table";
import { isWeighted } from "../design/design.js";
import type { KeptTable } from "./kept-table.js";

/** What to sum over rows. Undefined counts the rows. */
export type Amounts = Float64Array | undefined;

/** The weights; and for the `moments` of a weighted sample, the cases and the squared weights too. */
export function amountsOf({ settings, counts, weights }: KeptTable, moments?: boolean): Amounts[] {
  if (!moments || !isWeighted(settings)) return [weights];
  // A row's weight is that of all the cases that it stands for.
  return [weights, counts, weights?.map((weight, row) => (weight * weight) / (counts?.[row] ?? 1))];
}

/** Names the sums of those amounts. */
export function asCellSums({ settings }: KeptTable, [weights, cases, squares]: readonly Float64Array[]): CellSums {
  const otherwise = isWeighted(settings) ? new Float64Array(0) : weights;
  return { weights, cases: cases ?? otherwise, squares: squares ?? otherwise };
}

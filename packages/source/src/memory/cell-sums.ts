import type { CellSums } from "@chimap/table";
import { isWeighted } from "../design/design.js";
import * as messages from "../messages/memory.js";
import type { Weighting } from "../rows/weighting.js";
import type { SourceSettings } from "../source.js";

/** What to sum over rows. Undefined counts the rows. */
export type Amounts = Float64Array | undefined;

/** The weights; and for the `moments` of a weighted sample, the cases and the squared weights too. */
export function amountsOf(
  { settings, counts, weights }: Weighting & { settings: SourceSettings },
  moments?: boolean,
): Amounts[] {
  if (!moments || !isWeighted(settings)) return [weights];
  // A row's weight is that of all the cases that it stands for.
  return [weights, counts, weights?.map((weight, row) => (weight * weight) / (counts?.[row] ?? 1))];
}

/** Names the sums of those amounts. */
export function asCellSums(
  { settings }: { settings: SourceSettings },
  [weights, cases, squares]: readonly Float64Array[],
): CellSums {
  const otherwise = isWeighted(settings) ? new Float64Array(0) : weights;
  return { weights, cases: cases ?? otherwise, squares: squares ?? otherwise };
}

/** A ready crosstab has no records to weigh, choose or recode. */
export function refuseRecordSettings(settings: SourceSettings): void {
  const forRecords = ["count", "weight", "strata", "psu", "where", "bin", "lump", "split", "recode", "order"] as const;
  const option = forRecords.find((key) => settings[key] !== undefined);
  if (option) throw messages.notForCrosstab({ option });
}

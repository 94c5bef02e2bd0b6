import type { ColumnTable, Result } from "@chimap/table";
import type { MarginShare } from "./rake.js";

export type WeightResult = Result<
  {
    n: number;
    effectiveSize: number;
    /** The effective size over n. */
    efficiency: number;
    minWeight: number;
    maxWeight: number;
    /** Cases whose weight is at a limit. */
    trimmed: number;
    iterations: number;
    baseWeight: string | null;
  },
  { margins: MarginShare[]; individuals?: ColumnTable }
>;

import type { Label, Result } from "@chimap/table";
import type { Adjustment } from "../inference/adjust.js";
import type { PairedTestName } from "./test.js";

type Outcome = {
  n: number;
  /** The cases that did not give the same answer to every question. */
  changed: number;
  test: PairedTestName | null;
  pValue: number | null;
};

export type PairedResult = Result<
  Outcome & {
    /** Then the statistic is an F ratio, with the correction of Rao and Scott. */
    weighted: boolean;
    df: number;
    statistic: number | null;
    numeratorDf: number | null;
    denominatorDf: number | null;
    adjust: Adjustment;
    alpha: number;
  },
  {
    shares: { variable: string; label: Label; share: number }[];
    /** Empty when there are only two questions. */
    pairs: (Outcome & { a: string; b: string; pAdjusted: number | null })[];
  }
>;

import type { Dimension, PerAxis } from "@chimap/core";
import type { Label, Result } from "@chimap/table";

/** A row or a column, in principal coordinates. `inertia` is its part of the log-ratio variance. */
export type LogRatioPoint = {
  label: Label;
  role: "active";
  mass: number;
  inertia: number;
  /** How many people it has, where records were crossed. */
  cases?: number;
} & PerAxis<"dim", number> &
  PerAxis<"cos2Dim" | "contribDim">;

export type LogRatioSummary = {
  /** The weighted variance of the double-centred logarithms. */
  totalInertia: number;
  dims: number;
  zeroCells: number;
  /** What was added to every cell. */
  pseudocount: number;
  masses: "margins" | "equal";
  rowName: string | null;
  columnName: string | null;
};

/** The tables have the shapes of CA's, which is all that the standard charts ask for. */
export type LogRatioResult = Result<
  LogRatioSummary,
  { dimensions: Dimension[]; rows: LogRatioPoint[]; columns: LogRatioPoint[] }
>;

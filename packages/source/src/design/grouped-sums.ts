import type { CellSums, Score } from "@chimap/table";

/** What rows are grouped by. */
export type GroupKey =
  /** A variable's category. */
  | string
  /** A variable's value as a number, which is NaN where it is missing. */
  | { number: string }
  /** The position of the highest score, as in `group`. */
  | { variables: readonly string[]; scores: readonly Score[] }
  /** The sampling weight of each of the row's cases. */
  | { caseWeight: true };

export interface GroupedRequest {
  /** Each set of keys gives one answer. */
  sets: readonly (readonly GroupKey[])[];
  /** Under strata or clusters, keep the design's units apart too. */
  byUnit?: boolean;
}

/** Sums for each combination of keys that some row has. All its arrays have one value for each such group. */
export interface GroupedSums extends CellSums {
  keys: ArrayLike<number>[];
  /** In rising order. */
  units?: Uint32Array;
}

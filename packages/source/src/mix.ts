import type { Score } from "@chimap/table";

/** Divides each row among groups, in proportion to the exponentials of its scores: the E step of a mixture. */
export interface MixRequest {
  variables: readonly string[];
  /** One for each group, over the categories of `variables`. */
  scores: readonly Score[];
}

export interface MixedSums {
  /** Each group's weight. */
  sizes: Float64Array;
  /** For each group, its weight in each category. */
  counts: Float64Array[];
  /** The weighted sum, over the rows, of the logarithm of the sum of those exponentials. */
  logLikelihood: number;
}

import { distinctRows, dot } from "@chimap/numeric";
import type { RowFacts } from "@chimap/source";
import { sum, type Coded, type Codes } from "@chimap/table";
import { rowsWhere } from "@chimap/table/internal";
import { designOf, type Design } from "./design.js";

/** The distinct rows that have a class, in an order that does not depend on the input's. */
export interface Patterns {
  design: Design;
  classes: Codes;
  /** How many cases have each pattern. */
  cases: Float64Array;
  /** Scaled to sum to the number of cases, so that Firth's penalty does not depend on the weights' unit. */
  weights: Float64Array;
}

export function patternsOf(columns: readonly Coded[], classes: Coded, missingClass: number, facts: RowFacts): Patterns {
  const known = rowsWhere(classes.codes.length, (i) => classes.codes[i] !== missingClass);
  const {
    columns: [outcome, ...predictors],
    cases,
    caseWeights,
  } = distinctRows([classes, ...columns], known, facts);
  const scale = sum(cases) / dot(cases, caseWeights);
  return {
    design: designOf(predictors),
    classes: outcome.codes,
    cases,
    weights: cases.map((count, i) => count * caseWeights[i] * scale),
  };
}

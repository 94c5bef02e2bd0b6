import { dot } from "@chimap/numeric";
import type { Covariance } from "@chimap/source";
import { sum } from "@chimap/table";
import { mainEffects, residualOf } from "./main-effects.js";

/** What the second-order correction of Rao and Scott (1984) needs to know of a table's generalised design effects. */
export interface DesignEffects {
  /** Their mean: how many times the design inflates the chi-square. */
  mean: number;
  /** Satterthwaite's degrees of freedom, which are fewer than the table's as far as the effects differ. */
  df: number;
}

/** Under this, a design effect is rounding error: the strata fix the table, and there is nothing to test against. */
const NO_VARIANCE = 1e-9;

/**
 * The design effects are the eigenvalues of HW, of which only two traces are needed. H projects on the interactions.
 * W = (I - uu')M(I - uu') is the covariance of the standardised shares, where u holds the roots of the shares, and M is
 * the cells' covariance over the roots of their totals.
 */
export function designEffectsOf(
  observed: readonly number[],
  width: number,
  df: number,
  covariance: Covariance,
): DesignEffects {
  const n = sum(observed);
  const filled = [...observed.keys()].filter((cell) => observed[cell] > 0);
  const roots = filled.map((cell) => Math.sqrt(observed[cell]));
  const u = roots.map((root) => root / Math.sqrt(n));
  const effects = mainEffects(observed, width, n);
  const project = (vector: readonly number[]): number[] => {
    const along = dot(u, vector);
    return residualOf(
      effects,
      vector.map((value, k) => value - along * u[k]),
    );
  };
  const once = filled.map((a, k) =>
    project(filled.map((b, l) => covariance.matrix[a * covariance.size + b] / (roots[k] * roots[l]))),
  );
  const twice = filled.map((_, k) => project(once.map((row) => row[k])));
  const trace = sum(twice.map((row, k) => row[k]));
  const traceOfSquare = sum(twice.map((row) => dot(row, row)));
  // Empty cells can hide some interactions. Those are taken to be like the others.
  const seen = Math.min(df, filled.length - effects.rank);
  const mean = trace / seen;
  if (!(mean > NO_VARIANCE && mean < Infinity)) return { mean: 0, df };
  return { mean, df: df === 1 ? 1 : (trace ** 2 / traceOfSquare) * (df / seen) };
}

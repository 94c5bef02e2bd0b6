import { dot, squaredDistances } from "@chimap/numeric";
import type { SparseTwoWay } from "@chimap/plugin";
import { sum } from "@chimap/table";
import { pick, rowSums, transposed, type SparseTable } from "@chimap/table/internal";
import { countAbove } from "../axes/suggest.js";
import { effectiveCases } from "../uncertainty/bootstrap.js";
import type { CaFit } from "./fit.js";
import { activeTable, type CaLayout } from "./layout.js";
import type { CaPoint, CaSummary } from "./result.js";
import type { Variant } from "./variant.js";

/** The whole table's inertia: by default in the chi-square metric. */
export function inertiaOf(table: SparseTable, { rows, columns: { masses } }: CaFit, metric?: Float64Array): number {
  return dot(rows.masses, squaredDistances(table, { masses, metric }, rowSums(table)));
}

export function variantFacts(
  table: SparseTable,
  fit: CaFit,
  variant: Variant,
  inertia: number,
): Pick<CaSummary, "tau" | "subsetShare"> {
  const { masses } = fit.columns;
  const whole = inertiaOf(table, fit, variant.nonsymmetric ? masses.map(() => 1) : undefined);
  const isSubset = variant.rows.length < table.height || variant.columns.length < table.width;
  return {
    ...(variant.nonsymmetric && { tau: whole / (1 - dot(masses, masses)) }),
    ...(isSubset && { subsetShare: whole && Math.min(1, inertia / whole) }),
  };
}

/** Under independence, sqrt(n x inertia) of the first axis is near sqrt(rows - 1) + sqrt(columns - 1), and seldom much above. */
export function axesAboveNoise({ eigenvalues, rows, columns }: CaFit, size: number, variant?: Variant): number {
  const height = Math.min(rows.masses.length - 1, variant?.rows.length ?? Infinity);
  const width = Math.min(columns.masses.length - 1, variant?.columns.length ?? Infinity);
  // Equal weights shrink each column's part by its mass, so the largest mass bounds the effect.
  const shrinkage = variant?.nonsymmetric ? columns.masses.reduce((a, b) => Math.max(a, b)) : 1;
  return countAbove(eigenvalues, (k) => (shrinkage * (Math.sqrt(height - k) + Math.sqrt(width - k)) ** 2) / size);
}

/** Under sampling weights, or where it counts ticks, a point's mass does not tell how many people it has. */
export function withCases(
  points: CaPoint[],
  side: 0 | 1,
  { crosstab, sampling, people: ticking }: SparseTwoWay,
  layout: CaLayout,
): CaPoint[] {
  if (ticking) return points.map((point, i) => ({ ...point, cases: ticking[side][layout.kept[side][i]] }));
  if (!sampling) return points;
  const people = { ...crosstab.cells, values: sampling.cases };
  const across = (side ? layout.rows : layout.columns).active.map((i) => layout.kept[1 - side][i]);
  const cases = rowSums(pick(side ? transposed(people) : people, layout.kept[side], across));
  return points.map((point, i) => ({ ...point, cases: cases[i] }));
}

/** The number of cases in the active cells, and its effective size under sampling weights. */
export function sampleSize(
  { crosstab, sampling }: SparseTwoWay,
  { rows, columns, kept }: CaLayout,
): { n: number; effective: number } {
  const weight = sum(activeTable(rows).values);
  if (!sampling) return { n: weight, effective: weight };
  const activeSum = (values: Float64Array): number =>
    sum(
      pick(
        { ...crosstab.cells, values },
        rows.active.map((i) => kept[0][i]),
        columns.active.map((j) => kept[1][j]),
      ).values,
    );
  return { n: activeSum(sampling.cases), effective: effectiveCases(weight, activeSum(sampling.squares)) };
}

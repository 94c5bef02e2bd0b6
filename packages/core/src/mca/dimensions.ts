import { range, sum } from "@chimap/table";
import { dimensionRecords, ZERO_INERTIA } from "../axes/fields.js";
import { countAbove, suggestAxes, type AxisAdvice } from "../axes/suggest.js";
import type { McaMap } from "./cloud.js";
import { coefficientsOf } from "./fit.js";
import type { McaDimension } from "./result.js";

/** Every axis with its raw share, and the two adjusted shares that discount each variable's cross-table with itself. */
export function mcaDimensions({ design: { passive }, weights, plain, fit }: McaMap): McaDimension[] {
  const q = weights.length;
  const indicator = (plain && fit.indicatorEigenvalues) || [];
  const adjusted = indicator.map((value) => (value > 1 / q + ZERO_INERTIA ? ((q * value - 1) / (q - 1)) ** 2 : 0));
  const benzecri = sum(adjusted);
  // The mean inertia of the cross-tables of two different variables.
  const greenacre = (q / (q - 1)) * (sum(indicator.map((value) => value * value)) - (passive.length - q) / q ** 2);
  const hasGreenacre = benzecri > 0 && greenacre > ZERO_INERTIA && !passive.includes(true);
  return dimensionRecords(fit.eigenvalues, fit.totalInertia).map((dimension, k) => ({
    ...dimension,
    benzecriShare: benzecri > 0 ? adjusted[k] / benzecri : null,
    greenacreShare: hasGreenacre ? Math.min(1, adjusted[k] / greenacre) : null,
  }));
}

export function adviseMca(map: McaMap, dimensions: readonly McaDimension[]): AxisAdvice {
  const { indicatorEigenvalues } = map.fit;
  if (!indicatorEigenvalues)
    return {
      suggestedDims: dimensions.length,
      suggestion: "The axes of a joint analysis are fitted together: read them all, and refit to keep fewer.",
    };
  const noise = noiseRatio(map);
  if (map.plain) {
    const shares = dimensions.map(({ benzecriShare }) => benzecriShare ?? 0);
    return suggestAxes(
      shares,
      countAbove(indicatorEigenvalues, () => noise / map.weights.length),
      "adjusted (Benzécri) inertia",
    );
  }
  const own = ownVariances(map);
  const shares = own.map((_, k) => dimensions[k].share);
  return suggestAxes(
    shares,
    countAbove(map.variances, (k) => noise * own[k]),
    "inertia",
  );
}

/**
 * How many times its own variance an axis can seem to have when the variables are independent: the Marchenko-Pastur
 * edge, less the within-variable terms, with a margin for its fluctuation.
 */
function noiseRatio({ design, weights }: McaMap): number {
  let next = 0;
  const freedom = design.active.map(({ labels }) => {
    const flags = design.passive.slice(next, (next += labels.length));
    return Math.min(flags.length - 1, flags.filter((flag) => !flag).length);
  });
  const total = sum(freedom) + design.activeNumbers.length;
  const q = weights.length;
  return (1 + (Math.sqrt((total * (q - 1)) / q) + 0.25) / Math.sqrt(design.totals.effectiveSize)) ** 2;
}

/** The variance that each kept axis would have if the variables were independent. In plain MCA it is 1 / Q. */
function ownVariances({ moments: { offsets, covariances }, fit }: McaMap): number[] {
  const width = fit.weights.length;
  return coefficientsOf(fit).map((axis) => {
    let variance = 0;
    for (const q of range(offsets.length - 1))
      for (let j = offsets[q]; j < offsets[q + 1]; j++)
        for (let l = offsets[q]; l < offsets[q + 1]; l++) variance += axis[j] * axis[l] * covariances[j * width + l];
    return variance;
  });
}

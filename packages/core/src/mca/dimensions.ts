import { sum } from "@chimap/table";
import { dimensionRecords, ZERO_INERTIA } from "../axes/fields.js";
import { countAbove, suggestAxes, type AxisAdvice } from "../axes/suggest.js";
import type { Burt, McaFit } from "./fit.js";
import type { McaDimension } from "./result.js";

/** Every axis with its raw share, and the two adjusted shares that discount each variable's cross-table with itself. */
export function mcaDimensions({ offsets, passive }: Burt, fit: McaFit): McaDimension[] {
  const q = offsets.length - 1;
  const indicator = fit.indicatorEigenvalues ?? [];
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

export function adviseMca(
  { offsets, passive }: Burt,
  fit: McaFit,
  dimensions: readonly McaDimension[],
  effectiveSize: number,
): AxisAdvice {
  if (!fit.indicatorEigenvalues)
    return {
      suggestedDims: dimensions.length,
      suggestion: "The axes of a joint analysis are fitted together: read them all, and refit to keep fewer.",
    };
  const q = offsets.length - 1;
  const freedom = offsets.slice(1).map((end, i) => {
    const flags = passive.slice(offsets[i], end);
    return Math.min(flags.length - 1, flags.filter((flag) => !flag).length);
  });
  // The Marchenko-Pastur edge for independent answers, less the within-variable terms, with a margin for its fluctuation.
  const noise = (1 + (Math.sqrt((sum(freedom) * (q - 1)) / q) + 0.25) / Math.sqrt(effectiveSize)) ** 2 / q;
  const shares = dimensions.map(({ benzecriShare }) => benzecriShare ?? 0);
  return suggestAxes(
    shares,
    countAbove(fit.indicatorEigenvalues, () => noise),
    "adjusted (Benzécri) inertia",
  );
}

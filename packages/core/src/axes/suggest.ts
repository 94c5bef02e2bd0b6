import { formatShare, plural } from "@chimap/table";

export type AxisAdvice = { suggestedDims: number; suggestion: string };

/** A common stopping rule for adjusted shares (Le Roux and Rouanet). */
const ENOUGH = 0.8;

/**
 * Keep the fewest axes that hold most of the inertia, but none that sampling noise alone could have made.
 * `aboveNoise` is how many leading axes are stronger than that, where the sample size is known.
 */
export function suggestAxes(
  shares: readonly number[],
  aboveNoise: number | undefined,
  inertiaName: string,
): AxisAdvice {
  if (!shares.some((share) => share > 0)) return { suggestedDims: 0, suggestion: "There is no association to map." };
  if (aboveNoise === 0)
    return {
      suggestedDims: 0,
      suggestion:
        "No axis is clearly stronger than chance alone makes in a sample of this size, so the map may show only noise.",
    };
  let dims = 0;
  let held = 0;
  while (held < ENOUGH && dims < Math.min(shares.length, aboveNoise ?? Infinity)) held += shares[dims++];
  const later = dims < shares.length ? "not clearly stronger than chance" : "not computed";
  const rest = held < ENOUGH ? `, and later ones are ${later}` : "";
  const holding = dims === 1 ? "it holds" : "they hold";
  return {
    suggestedDims: dims,
    suggestion: `Keep ${plural(dims, "axis", "axes")}: ${holding} ${formatShare(held, 0)} of the ${inertiaName}${rest}.`,
  };
}

/** How many leading eigenvalues pass their bound. */
export function countAbove(eigenvalues: readonly number[], bound: (k: number) => number): number {
  const first = eigenvalues.findIndex((value, k) => value <= bound(k));
  return first < 0 ? eigenvalues.length : first;
}

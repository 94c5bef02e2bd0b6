import type { OptionDeclarations } from "@chimap/plugin";

const alpha = { type: "number", default: 0.05, min: 0, max: 1, help: "The significance level." } as const;

export const alphaOptions = { alpha } as const satisfies OptionDeclarations;

export const adjustOptions = {
  adjust: {
    type: "choice",
    choices: ["bh", "holm", "bonferroni", "none"],
    default: "bh",
    help: "How to allow for many tests. bh limits the share of false findings; holm and bonferroni, the chance of any.",
  },
  // A spread here would keep these options in a bundle that does not use them.
  alpha,
} as const satisfies OptionDeclarations;

export type Adjustment = (typeof adjustOptions.adjust.choices)[number];

/**
 * P-values adjusted for their number. A null stays null, and is not counted.
 * @example
 * ```js
 * import { adjustPValues } from "@chimap/stats";
 * console.log(adjustPValues([0.01, 0.04, null], "holm")); // 0.02, 0.04, null
 * ```
 */
export function adjustPValues(pValues: readonly (number | null)[], method: Adjustment = "bh"): (number | null)[] {
  if (method === "none") return [...pValues];
  const sorted = new Float64Array(pValues.filter((p) => p !== null)).sort();
  const m = sorted.length;
  const adjusted = new Float64Array(m);
  if (method === "bh")
    for (let i = m - 1, least = 1; i >= 0; i--) adjusted[i] = least = Math.min(least, (sorted[i] * m) / (i + 1));
  else
    for (let i = 0, most = 0; i < m; i++)
      adjusted[i] = most = Math.min(1, Math.max(most, sorted[i] * (method === "holm" ? m - i : m)));
  return pValues.map((p) => (p === null ? null : adjusted[rankOf(sorted, p)]));
}

/** Equal p-values are adjusted alike, so the first of them serves for all. */
function rankOf(sorted: Float64Array, p: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < p) low = middle + 1;
    else high = middle;
  }
  return low;
}

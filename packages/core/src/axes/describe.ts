import type { Block } from "@chimap/plugin";
import { formatShare, range } from "@chimap/table";
import type { Dimension } from "./fields.js";

/** The axes to put in words: the two that are drawn, and a third if it matters. There are none on a map of noise. */
export function axesToRead({ dims, suggestedDims }: { dims: number; suggestedDims: number }): number[] {
  return range(suggestedDims && Math.min(dims, suggestedDims > 2 ? 3 : 2)).map((k) => k + 1);
}

/** The first axes, with the shares that are named: by default their own and the cumulative one. */
export function inertiaTable<Axis extends Dimension>(
  dimensions: readonly Axis[],
  shares: Record<string, keyof Axis> = { Share: "share", Cumulative: "cumulativeShare" },
): Block {
  const shareText = (share: unknown): string => (typeof share === "number" ? formatShare(share) : "–");
  return {
    type: "table",
    head: ["Axis", "Inertia", ...Object.keys(shares)],
    rows: dimensions
      .slice(0, 5)
      .map((axis) => [
        String(axis.dim),
        axis.eigenvalue.toFixed(4),
        ...Object.values(shares).map((field) => shareText(axis[field])),
      ]),
  };
}

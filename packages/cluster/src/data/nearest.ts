import type { Score } from "@chimap/table";
import { sumAt } from "./numbers.js";
import type { Patterns } from "./patterns.js";

/** For each pattern, which score is greatest, the first on a tie, and its value. */
export function bestOf(
  { size, width, cells }: Patterns,
  scores: readonly Score[],
): { clusters: Uint8Array; values: Float64Array } {
  const clusters = new Uint8Array(size);
  const values = new Float64Array(size).fill(-Infinity);
  for (const [c, score] of scores.entries())
    for (let i = 0; i < size; i++) {
      const value = score.constant + sumAt(score.values, cells, i * width, (i + 1) * width);
      if (value <= values[i]) continue;
      values[i] = value;
      clusters[i] = c;
    }
  return { clusters, values };
}

import { logFTail, normalQuantile } from "./tails.js";

/**
 * How many standard errors a 95% interval reaches on each side: the 97.5th percentile of Student's t.
 * @example
 * ```js
 * import { intervalReach } from "@chimap/stats";
 * console.log(intervalReach(10), intervalReach(Infinity)); // 2.228..., 1.9599...
 * ```
 */
export function intervalReach(df: number): number {
  const excess = (t: number): number => logFTail(t * t, 1, df) - Math.log(0.05);
  // The secant method, from the normal's value. The log tail is so nearly straight that a few steps do.
  let before = normalQuantile(0.975);
  let excessBefore = excess(before);
  let t = before * (1 + 2 / df);
  for (let step = 0; step < 50 && Math.abs(t - before) > 1e-12 * t; step++) {
    const now = excess(t);
    if (now === excessBefore) break;
    const next = t - (now * (t - before)) / (now - excessBefore);
    before = t;
    excessBefore = now;
    t = next;
  }
  return t;
}

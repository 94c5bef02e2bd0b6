import { finiteOrNull, sum } from "@chimap/table";
import { intervalReach } from "../distributions/student.js";
import type { Contingency } from "./contingency.js";

/** The normal quantile for a 95% interval. */
const Z_95 = 1.959963984540054;

/**
 * The correlation of a 2 x 2 table: positive when the second row and the second column go together. Otherwise null.
 * @example
 * ```js
 * import { contingency, signedPhi } from "@chimap/stats";
 * console.log(signedPhi(contingency({ width: 2, values: [20, 30, 35, 15] }))); // -0.3015...
 * ```
 */
export function signedPhi({ observed, n, df, chiSquare }: Contingency): number | null {
  if (df !== 1) return null;
  return Math.sign(observed[0] * observed[3] - observed[1] * observed[2]) * Math.min(1, Math.sqrt(chiSquare / n));
}

/**
 * The strength of an association, from 0 to 1: the root of the chi-square over the most that it could be.
 * @example
 * ```js
 * import { contingency, cramersV } from "@chimap/stats";
 * console.log(cramersV(contingency({ width: 2, values: [20, 30, 35, 15] }))); // 0.3015...
 * ```
 */
export function cramersV({ rows, columns, n, df, chiSquare }: Contingency): number | null {
  return df ? Math.min(1, Math.sqrt(chiSquare / n / (Math.min(rows.length, columns.length) - 1))) : null;
}

/**
 * Cramér's V less what chance alone gives a table of this shape (Bergsma 2013), at the effective sample size.
 * @example
 * ```js
 * import { contingency, correctedV } from "@chimap/stats";
 * console.log(correctedV(contingency({ width: 2, values: [20, 30, 35, 15] }))); // 0.2857...
 * ```
 */
export function correctedV({ rows, columns, n, effectiveSize, df, chiSquare }: Contingency): number | null {
  const k = Math.min(rows.length, columns.length) - 1;
  const most = k - (k * k) / (effectiveSize - 1);
  if (!df || effectiveSize <= 1 || most <= 0) return null;
  return Math.min(1, Math.sqrt(Math.max(0, chiSquare / n - df / (effectiveSize - 1)) / most));
}

export type OddsRatio = {
  /** Null when it is infinite, or the table is not 2 x 2. So is the upper end. */
  oddsRatio: number | null;
  oddsRatioLow: number | null;
  oddsRatioHigh: number | null;
};

/**
 * The sample odds ratio with Woolf's 95% interval, whose variance is design-based under sampling weights. With an empty
 * cell, one end is 0 or infinite, and the other comes from adding half a case to every cell.
 * @example
 * ```js
 * import { contingency, oddsRatio } from "@chimap/stats";
 * console.log(oddsRatio(contingency({ width: 2, values: [20, 30, 35, 15] })).oddsRatio); // 0.2857...
 * ```
 */
export function oddsRatio({ observed, squares, design, n, effectiveSize, df }: Contingency): OddsRatio {
  if (df !== 1) return { oddsRatio: null, oddsRatioLow: null, oddsRatioHigh: null };
  const ratioOf = ([a, b, c, d]: number[]): number => (a * d) / (b * c);
  const ratio = ratioOf(observed);
  const added = observed.includes(0) ? 0.5 : 0;
  const caseWeight = n / effectiveSize;
  const cells = observed.map((value) => value + added * caseWeight);
  const weighted = sum(cells.map((value, k) => ((squares ?? observed)[k] + added * caseWeight ** 2) / value ** 2));
  let reach = Z_95 * Math.sqrt(weighted * (squares ? n / (n - 1) : 1));
  if (design?.covariance && design.effects?.mean)
    reach = intervalReach(design.covariance.df) * Math.sqrt(design.effects.mean * sum(cells.map((value) => 1 / value)));
  const factor = Math.exp(reach);
  return {
    oddsRatio: finiteOrNull(ratio),
    oddsRatioLow: ratio === 0 ? 0 : finiteOrNull(ratioOf(cells) / factor),
    oddsRatioHigh: ratio === Infinity ? null : finiteOrNull(ratioOf(cells) * factor),
  };
}

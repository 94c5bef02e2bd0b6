import { dot } from "@chimap/numeric";
import { sum } from "@chimap/table";
import { logFTail } from "../distributions/tails.js";
import type { Contingency } from "./contingency.js";
import { mainEffects } from "./main-effects.js";

export interface RaoScott {
  f: number;
  numeratorDf: number;
  denominatorDf: number;
  /** The mean of the generalised design effects: how many times the weights inflate the chi-square. */
  designEffect: number;
  pValue: number;
  logPValue: number;
}

/**
 * The second-order F test of Rao and Scott (1984), for cases that were sampled one by one with unequal weights.
 *
 * The design effects are the eigenvalues of HW, of which only two traces are needed. H = I - P projects on the
 * interactions. W = (I - uu')M(I - uu') is the covariance of the standardised shares, where u holds the roots of the
 * shares, and the diagonal M each cell's squared weights over its weights.
 * @example
 * ```js
 * import { contingency, raoScott } from "@chimap/stats";
 * const sampling = { cases: [20, 30, 35, 15], squares: [30, 45, 50, 25] };
 * console.log(raoScott(contingency({ width: 2, values: [20, 30, 35, 15], sampling })).designEffect); // about 1.5
 * ```
 */
export function raoScott({ observed, squares = observed, columns, n, df, chiSquare }: Contingency): RaoScott {
  const shares = observed.map((value) => value / n);
  const m = squares.map((square, cell) => square / observed[cell]).filter((_, cell) => observed[cell] > 0);
  const mSquared = m.map((value) => value * value);
  const effects = mainEffects(shares, columns.length);
  const [pm, pmpm] = effects.traces(m);
  let trace = sum(m) - pm;
  let traceOfSquare = sum(mSquared) - 2 * effects.traces(mSquared)[0] + pmpm;

  // Empty cells can hide some interactions. Those are taken to be like the others.
  const seen = m.length - effects.rank;
  if (m.length < observed.length && seen === df) {
    // Hu is zero unless a cell is empty. W = M - ug' - gu', with g = Mu - (u'Mu / 2)u.
    const u = shares.filter((share) => share > 0).map(Math.sqrt);
    const half = sum(squares) / n / 2;
    const [hu, hg] = [u, u.map((root, k) => root * (m[k] - half))].map(effects.residual);
    const cross = dot(hu, hg);
    // Where one answer all but fixes the other, this would leave no variance to test against.
    if (2 * cross < trace / 2) {
      const mhg = hg.map((value, k) => value * m[k]);
      trace -= 2 * cross;
      traceOfSquare += 2 * cross ** 2 + 2 * dot(hu, hu) * dot(hg, hg) - 4 * dot(hu, mhg);
    }
  }

  const designEffect = (trace / seen) * (n / (n - 1));
  const numeratorDf = df === 1 ? 1 : (trace ** 2 / traceOfSquare) * (df / seen);
  const denominatorDf = numeratorDf * (n - 1);
  const f = chiSquare / (designEffect * df);
  const logPValue = logFTail(f, numeratorDf, denominatorDf);
  return { f, numeratorDf, denominatorDf, designEffect, pValue: Math.exp(logPValue), logPValue };
}

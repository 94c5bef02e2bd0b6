import { dot } from "@chimap/numeric";
import { logFTail } from "../distributions/tails.js";
import type { Contingency } from "./contingency.js";
import type { DesignEffects } from "./design-effects.js";
import { leveragesOf, mainEffects, residualOf, squaredTrace, type MainEffects } from "./main-effects.js";

export interface RaoScott {
  f: number;
  numeratorDf: number;
  denominatorDf: number;
  /** The mean of the generalised design effects: how many times the weights and the design inflate the chi-square. */
  designEffect: number;
  pValue: number;
  logPValue: number;
}

/**
 * The second-order F test of Rao and Scott (1984): the chi-square over what the weights and the design would make of it by
 * chance.
 * @example
 * ```js
 * import { contingency, raoScott } from "@chimap/stats";
 * const sampling = { cases: [20, 30, 35, 15], squares: [30, 45, 50, 25] };
 * console.log(raoScott(contingency({ width: 2, values: [20, 30, 35, 15], sampling })).designEffect); // about 1.5
 * ```
 */
export function raoScott(table: Contingency): RaoScott {
  const { design, n, df, chiSquare } = table;
  return correctedTest(chiSquare, df, design?.effects ?? weightEffects(table), design?.covariance?.df ?? n - 1);
}

/** Any chi-square on `df` degrees of freedom, corrected for its design effects. `designDf` is that of their estimate. */
export function correctedTest(chiSquare: number, df: number, effects: DesignEffects, designDf: number): RaoScott {
  const numeratorDf = effects.df;
  const denominatorDf = numeratorDf * designDf;
  const f = chiSquare / (effects.mean * df);
  const logPValue = effects.mean > 0 ? logFTail(f, numeratorDf, denominatorDf) : NaN;
  return { f, numeratorDf, denominatorDf, designEffect: effects.mean, pValue: Math.exp(logPValue), logPValue };
}

/**
 * `designEffectsOf` for cases that were sampled one by one. M is then diagonal, with each cell's squared weights over its
 * weights, so that no matrix of all the cells is needed.
 */
function weightEffects(table: Contingency): DesignEffects {
  const { observed, squares = observed, columns, n, df } = table;
  if (df === 1 && !observed.includes(0)) return { mean: oddsRatioEffect(observed, squares, n), df };
  const effects = mainEffects(observed, columns.length, n);
  const leverages = leveragesOf(effects);
  const m: number[] = [];
  let trace = 0;
  let traceOfSquare = 0;
  for (let cell = 0; cell < observed.length; cell++) {
    if (!(observed[cell] > 0)) continue;
    const value = squares[cell] / observed[cell];
    trace += value * (1 - leverages[m.length]);
    traceOfSquare += value * value * (1 - 2 * leverages[m.length]);
    m.push(value);
  }
  traceOfSquare += squaredTrace(effects, m);

  // Empty cells can hide some interactions. Those are taken to be like the others.
  const seen = m.length - effects.rank;
  if (m.length < observed.length && seen === df) {
    const change = centring(effects, m);
    // Where one answer all but fixes the other, this would leave no variance to test against.
    if (-change.trace < trace / 2) {
      trace += change.trace;
      traceOfSquare += change.traceOfSquare;
    }
  }
  return { mean: (trace / seen) * (n / (n - 1)), df: df === 1 ? 1 : (trace ** 2 / traceOfSquare) * (df / seen) };
}

/** The one design effect of a 2 x 2 table is that of its log odds ratio. Empty cells are passed over. */
export function oddsRatioEffect(weights: readonly number[], squares: readonly number[], n: number): number {
  let weighted = 0;
  let simple = 0;
  for (let k = 0; k < 4; k++) {
    if (weights[k] <= 0) continue;
    weighted += squares[k] / (weights[k] * weights[k]);
    simple += 1 / weights[k];
  }
  return (weighted / simple) * (n / (n - 1));
}

/** What the traces gain as W = M - ug' - gu', with g = Mu - (u'Mu / 2)u. Hu is zero unless a cell is empty. */
function centring(effects: MainEffects, m: readonly number[]): { trace: number; traceOfSquare: number } {
  const u = effects.shares.map(Math.sqrt);
  const half = dot(effects.shares, m) / 2;
  const [hu, hg] = [u, u.map((root, k) => root * (m[k] - half))].map((vector) => residualOf(effects, vector));
  const cross = dot(hu, hg);
  const mhg = hg.map((value, k) => value * m[k]);
  return { trace: -2 * cross, traceOfSquare: 2 * cross ** 2 + 2 * dot(hu, hu) * dot(hg, hg) - 4 * dot(hu, mhg) };
}

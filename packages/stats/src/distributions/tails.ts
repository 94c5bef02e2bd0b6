import { logPoisson } from "./factorials.js";

const PRECISION = 1e-15;
const TINY = 1e-300;

/**
 * The chance of a chi-square of x or more. It keeps its digits down to 1e-300.
 * @example
 * ```js
 * import { chiSquareTail } from "@chimap/stats";
 * console.log(chiSquareTail(3.841, 1)); // 0.0500...
 * ```
 */
export function chiSquareTail(x: number, df: number): number {
  return Math.exp(logChiSquareTail(x, df));
}

/** The upper incomplete gamma ratio: its series below the mean, its continued fraction above (DLMF 8.7.1, 8.9.2). */
export function logChiSquareTail(chiSquare: number, df: number): number {
  const a = df / 2;
  const x = chiSquare / 2;
  if (x <= 0) return 0;
  if (x === Infinity) return -Infinity;
  if (x < a + 1) {
    let total = 1;
    for (let k = 1, term = 1; term > PRECISION * total; k++) total += term *= x / (a + k);
    return Math.log1p(-Math.exp(logPoisson(a, x)) * total);
  }
  const fraction = continuedFraction(
    x - a + 1,
    (k) => k * (a - k),
    (k) => x - a + 1 + 2 * k,
  );
  return logPoisson(a, x) + Math.log(a / fraction);
}

/**
 * The chance of an F ratio of f or more. The degrees of freedom need not be whole.
 * @example
 * ```js
 * import { fTail } from "@chimap/stats";
 * console.log(fTail(4.964, 1, 10)); // 0.0500...
 * ```
 */
export function fTail(f: number, df1: number, df2: number): number {
  return Math.exp(logFTail(f, df1, df2));
}

export function logFTail(f: number, df1: number, df2: number): number {
  // Past this size, rounding costs more digits than the limit does.
  if (f <= 0 || f === Infinity || df2 > 1e11) return logChiSquareTail(f * df1, df1);
  const a = df2 / 2;
  const b = df1 / 2;
  const x = a / (a + b * f);
  const y = (b * f) / (a + b * f);
  return y > (b + 1) / (a + b + 2) ? logBetaRatio(a, b, x, y) : Math.log1p(-Math.exp(logBetaRatio(b, a, y, x)));
}

/** The incomplete beta ratio at x, where y is 1 - x (DLMF 8.17.22). */
function logBetaRatio(a: number, b: number, x: number, y: number): number {
  const n = a + b;
  const numerator = (k: number): number => {
    const m = Math.floor(k / 2);
    return (x * (k % 2 ? -(a + m) * (n + m) : m * (b - m))) / ((a + k - 1) * (a + k));
  };
  const logBinomial = logPoisson(a, n * x) + logPoisson(b, n * y) - logPoisson(n, n);
  return logBinomial + Math.log(b / n / continuedFraction(1, numerator, () => 1));
}

/** start + a1 / (b1 + a2 / (b2 + ...)), by Lentz's method. */
function continuedFraction(start: number, a: (k: number) => number, b: (k: number) => number): number {
  let value = start;
  for (let k = 1, c = start, d = 0, change = 0; Math.abs(change - 1) > PRECISION; k++) {
    const top = a(k);
    const bottom = b(k);
    c = bottom + top / c || TINY;
    d = 1 / (bottom + top * d || TINY);
    value *= change = c * d;
  }
  return value;
}

/**
 * The chance of a standard normal value of z or more.
 * @example
 * ```js
 * import { normalTail } from "@chimap/stats";
 * console.log(normalTail(1.96)); // 0.02499...
 * ```
 */
export function normalTail(z: number): number {
  const half = chiSquareTail(z * z, 1) / 2;
  return z < 0 ? 1 - half : half;
}

/**
 * The standard normal value that has this share of the distribution below it.
 * @example
 * ```js
 * import { normalQuantile } from "@chimap/stats";
 * console.log(normalQuantile(0.975)); // 1.95996...
 * ```
 */
export function normalQuantile(p: number): number {
  return Math.sign(p - 0.5) * normalScore(Math.log(2 * Math.min(p, 1 - p)));
}

/** The z >= 0 whose two-sided p-value has this logarithm, so that it is finite even where the p-value underflows. */
export function normalScore(logP: number): number {
  if (logP >= 0) return 0;
  let z = Math.sqrt(-2 * logP);
  if (z > 1e6) return z;
  // The log tail is concave, so Newton's steps fall to the root from above.
  for (let step = Infinity; step > 1e-13 * (1 + z); z -= step) {
    const logTail = logChiSquareTail(z * z, 1);
    step = (logP - logTail) * Math.sqrt(Math.PI / 2) * Math.exp(logTail + (z * z) / 2);
  }
  return Math.max(z, 0);
}

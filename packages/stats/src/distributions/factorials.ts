const LOG_TWO_PI = Math.log(2 * Math.PI);

/** Below this, factorials are looked up, and differences of their logarithms keep ten digits. */
export const SMALL = 16_384;

/** Filled on first use. As a constant, it lets the compiler drop its checks. */
const TABLE = /* @__PURE__ */ new Float64Array(SMALL);

/** log x! less Stirling's approximation of it, for any real x > 0. */
function stirlingError(x: number): number {
  let steps = 0;
  for (; x < 15; x++) steps += (x + 0.5) * Math.log1p(1 / x) - 1;
  const s = 1 / (x * x);
  return steps + (1 / 12 - s * (1 / 360 - s * (1 / 1260 - s * (1 / 1680 - s / 1188)))) / x;
}

function stirling(x: number): number {
  return x < 2 ? 0 : (x + 0.5) * Math.log(x) - x + LOG_TWO_PI / 2 + stirlingError(x);
}

function logFactorials(): Float64Array {
  if (TABLE[2] === 0) fillTable();
  return TABLE;
}

function fillTable(): void {
  for (let n = 2; n < SMALL; n++) TABLE[n] = stirling(n);
}

export function logFactorial(n: number): number {
  return n < SMALL ? logFactorials()[n] : stirling(n);
}

export function logChoose(n: number, k: number): number {
  if (n < SMALL) return logFactorials()[n] - TABLE[k] - TABLE[n - k];
  const few = Math.min(k, n - k);
  if (few === 0) return 0;
  const rest = n - few;
  const errors = stirlingError(n) - stirlingError(few) - stirlingError(rest);
  return few * Math.log(n / few) - rest * Math.log1p(-few / n) - (LOG_TWO_PI + Math.log((few * rest) / n)) / 2 + errors;
}

/**
 * log(mean^x e^-mean / x!), for real x. This is the saddle-point form (Loader 2000), in which no large terms cancel, so
 * the other densities are built from it.
 */
export function logPoisson(x: number, mean: number): number {
  if (x === 0) return -mean;
  const gap = x - mean;
  const logRatio = Math.abs(gap) < mean / 2 ? Math.log1p(gap / mean) : Math.log(x / mean);
  return gap - x * logRatio - stirlingError(x) - (LOG_TWO_PI + Math.log(x)) / 2;
}

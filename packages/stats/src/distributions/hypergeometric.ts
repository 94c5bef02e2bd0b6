import { logChoose, logPoisson, SMALL } from "./factorials.js";

// Throughout, x is a cell of a 2 x 2 table of n cases, whose row sums to `row` and whose column sums to `column`.

export function logHypergeometric(x: number, row: number, column: number, n: number): number {
  if (n < SMALL) return logChoose(row, x) + logChoose(n - row, column - x) - logChoose(n, column);
  const share = column / n;
  const rest = (n - column) / n;
  const logBinomial = (k: number, size: number): number =>
    logPoisson(k, size * share) + logPoisson(size - k, size * rest) - logPoisson(size, size);
  return logBinomial(x, row) + logBinomial(column - x, n - row) - logBinomial(column, n);
}

export function modeOf(row: number, column: number, n: number): number {
  return Math.min(Math.floor(((row + 1) * (column + 1)) / (n + 2)), row, column);
}

/** The chance of x + 1 over that of x. */
export function ratioUp(x: number, row: number, column: number, n: number): number {
  return ((row - x) * (column - x)) / ((x + 1) * (n - row - column + x + 1));
}

/** The chance of x - 1 over that of x. */
export function ratioDown(x: number, row: number, column: number, n: number): number {
  return (x * (n - row - column + x)) / ((row - x + 1) * (column - x + 1));
}

/** The chance of x and all beyond it, over that of x. `step` (1 or -1) must lead away from the mean. */
export function tailRatio(x: number, row: number, column: number, n: number, step: number): number {
  const ratio = step > 0 ? ratioUp : ratioDown;
  let total = 1;
  for (let term = 1; term > 1e-17 * total; x += step) total += term *= ratio(x, row, column, n);
  return total;
}

/** The logarithm of the two-sided mid-p: twice the smaller tail, in which x itself counts half. */
export function logMidP(x: number, row: number, column: number, n: number): number {
  const step = x * n >= row * column ? 1 : -1;
  const logTail = logHypergeometric(x, row, column, n) + Math.log(tailRatio(x, row, column, n, step) - 0.5);
  return Math.LN2 + Math.min(logTail, Math.log1p(-Math.exp(logTail)));
}

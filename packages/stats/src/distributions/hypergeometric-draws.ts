// x is a cell of a 2 x 2 table of n cases, whose row sums to `row` and whose column sums to `column`.
import type { Random } from "@chimap/numeric";
import { logFactorial } from "./factorials.js";
import { logHypergeometric, modeOf, ratioDown, ratioUp } from "./hypergeometric.js";

/** Draws an x, which must have more than one possible value. */
export type Draw = (row: number, column: number, n: number, random: Random) => number;

/** Up to this many cases, the products of scaled factorials stay within the range of a double. */
const FEW = 900;
/** The scale cancels from every chance, and is what keeps those products in range. */
const LOG_SCALE = Math.log(FEW / (2 * Math.E));
/** scale^k / k! is at FEW + k. The zeros on either side give an impossible x no chance. */
const RECIPROCALS = /* @__PURE__ */ new Float64Array(3 * FEW + 1);

/** Past this variance, inversion takes too many steps. */
const WIDE = 2500;

/** The quickest way to draw from tables of up to this many cases. Both ways give the same x for the same random number. */
export function drawerFor(cases: number): Draw {
  if (cases > FEW) return drawAmongMany;
  if (!RECIPROCALS[FEW])
    for (let k = 0; k <= FEW; k++) RECIPROCALS[FEW + k] = Math.exp(k * LOG_SCALE - logFactorial(k));
  return drawAmongFew;
}

/** Inversion, outwards from the mode. The chance of x is in proportion to 1 over the factorials of the four cells. */
function drawAmongFew(row: number, column: number, n: number, random: Random): number {
  const over = RECIPROCALS;
  const mode = modeOf(row, column, n) | 0;
  const rowWays = (over[FEW + row] * over[FEW + n - row]) / over[FEW + n];
  let left = random() * rowWays * (over[FEW + column] * over[FEW + n - column]);
  for (let step = 1, x = mode; step <= 2 * n; x += step & 1 ? step : -step, step++) {
    left -= over[FEW + x] * over[FEW + row - x] * over[FEW + column - x] * over[FEW + n - row - column + x];
    if (left < 0) return x;
  }
  return mode;
}

/** Its time does not grow with n. */
function drawAmongMany(row: number, column: number, n: number, random: Random): number {
  const mode = Math.max(row + column - n, modeOf(row, column, n));
  const logPeak = logHypergeometric(mode, row, column, n);
  // The variance is at most about n / 16.
  const variance = n < 16 * WIDE ? 0 : (((row * column) / n) * (n - row) * (n - column)) / (n * (n - 1));
  if (variance > WIDE) return drawByRatio(row, column, n, { variance, logPeak }, random);

  // Inversion, outwards from the mode. Each ratio is 0 at its end of the range.
  let above = Math.exp(logPeak);
  let below = above;
  let left = random() - above;
  for (let k = 0; left > 0 && above + below > 1e-18; k++) {
    if ((left -= above *= ratioUp(mode + k, row, column, n)) <= 0) return mode + k + 1;
    if ((left -= below *= ratioDown(mode - k, row, column, n)) <= 0) return mode - k - 1;
  }
  return mode;
}

/** Ratio of uniforms, with the hat of Stadlober (1990). */
function drawByRatio(
  row: number,
  column: number,
  n: number,
  { variance, logPeak }: { variance: number; logPeak: number },
  random: Random,
): number {
  const width = Math.sqrt((2 / Math.E) * (variance + 0.5)) + 1.5 - Math.sqrt(3 / Math.E);
  for (;;) {
    const u = 1 - random();
    const x = Math.floor((row * column) / n + 0.5 + (width * (2 * random() - 1)) / u);
    const isPossible = x >= Math.max(0, row + column - n) && x <= Math.min(row, column);
    if (isPossible && 2 * Math.log(u) <= logHypergeometric(x, row, column, n) - logPeak) return x;
  }
}

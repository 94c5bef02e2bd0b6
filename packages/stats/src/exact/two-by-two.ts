import { logHypergeometric, modeOf, tailRatio } from "../distributions/hypergeometric.js";
import { TIE } from "./margins.js";

/** Fisher's two-sided p-value for the cell x of a 2 x 2 table: both tails, each from where it is no likelier than x. */
export function fisherTwoByTwo(x: number, row: number, column: number, n: number): number {
  const logChance = (value: number): number => logHypergeometric(value, row, column, n);
  const threshold = logChance(x) + TIE;
  const mode = modeOf(row, column, n);
  if (logChance(mode) <= threshold) return 1;

  const tail = (end: number): number => {
    if (logChance(end) > threshold) return 0;
    let inside = mode;
    let outside = end;
    while (Math.abs(outside - inside) > 1) {
      const middle = inside + Math.trunc((outside - inside) / 2);
      if (logChance(middle) > threshold) inside = middle;
      else outside = middle;
    }
    return Math.exp(logChance(outside)) * tailRatio(outside, row, column, n, Math.sign(end - mode));
  };
  return Math.min(1, tail(Math.max(0, row + column - n)) + tail(Math.min(row, column)));
}

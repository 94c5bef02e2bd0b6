import { chanceOfMatch } from "./chance.js";
import type { Line } from "./lines.js";

/** Shares with fewer decimals do not give their counts away. */
const FINEST_UNIT = 1e-9;
const MOST_CASES = 100_000;

const MOST_LINES = 60;
/** A line's counts may have a common factor, which its shares do not show. */
const MOST_MULTIPLE = 6;
const MOST_STEPS = 2000;

/**
 * The chance that a line of shares would come from the groups' counts, added up, or Infinity if it does not. Programs write
 * shares in full, as pandas does for `normalize` with `margins`, and 0.3020833333333333 can only be 29 out of 96.
 */
export function chanceOfPooling(line: Line, groups: readonly Line[]): number {
  const pooled = line.unit > FINEST_UNIT || groups.length > MOST_LINES ? undefined : countsBehind(line);
  const counts = pooled ? groups.map(countsBehind).filter((found) => found !== undefined) : [];
  if (!pooled || counts.length < groups.length) return Infinity;

  let tries = 0;
  /** Whether more copies of the groups from `first` on make up what is `left`. */
  function fills(left: Float64Array, first: number): boolean {
    if (left.some((value) => value < 0) || ++tries > MOST_STEPS) return false;
    if (left.every((value) => value === 0)) return true;
    return counts.some(
      (own, k) =>
        k >= first &&
        fills(
          left.map((value, j) => value - own[j]),
          k,
        ),
    );
  }
  for (let times = 1; times <= MOST_MULTIPLE; times++) {
    const cells = pooled.map((value) => times * value);
    if (
      fills(
        cells.map((value, j) => counts.reduce((left, own) => left - own[j], value)),
        0,
      )
    )
      return tries * times * chanceOfMatch({ cells, unit: 1 }, (j) => cells[j], 0);
  }
  return Infinity;
}

/** The smallest whole counts that have this line's shares. */
function countsBehind({ cells, total }: Line): Float64Array | undefined {
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-7;
  const shares = cells.map((value) => value / total);
  const filled = shares.find(Boolean) as number;
  for (let cases = 1; cases <= MOST_CASES; cases++)
    if (isWhole(filled * cases) && shares.every((share) => isWhole(share * cases)))
      return shares.map((share) => Math.round(share * cases));
  return undefined;
}

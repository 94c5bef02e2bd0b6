const GRID = 2 ** 36;

/** Values on this grid add up exactly in any order, so a row between two segments goes the same way in every source. */
export function onGrid(value: number): number {
  // Adding 0 turns -0 into 0, as saving does.
  return Math.round(GRID * value) / GRID + 0;
}

import type { Progress } from "../progress.js";
import { pairCapacity, type Packable } from "./pack.js";
import { createPairCounter, crossWithin } from "./pairs.js";
import { meet, placeBlocks } from "./placed.js";
import { countByStrips } from "./strips.js";

/** Rows times pairs of blocks. Less is counted in about a hundredth of a second, and reports no progress. */
const LONG_WORK = 2e7;

/**
 * Sums each weight vector (or counts rows, for `undefined`) for every category of `rows` against every category of
 * `columns`. Each matrix is row-major. A column that is on both sides must be the same object there.
 * Columns are packed into bytes, pairs of bytes are counted, and the counts are folded back to categories. So a row
 * costs one increment for each pair of blocks, not for each pair of columns. Rows without weights cost less still.
 * @example
 * ```js
 * import { crossColumns } from "@chimap/table";
 * const drink = { size: 2, codes: Uint8Array.of(0, 1, 0) };
 * const size = { size: 2, codes: Uint8Array.of(0, 1, 1) };
 * console.log(crossColumns([drink], [size], [undefined])[0]); // 1, 1, 0, 1
 * ```
 */
export function crossColumns(
  rows: readonly Packable[],
  columns: readonly Packable[],
  weightVectors: readonly (Float64Array | undefined)[],
  progress?: Progress,
): Float64Array[] {
  const rowCount = rows[0]?.codes.length ?? 0;
  const { blocks, height, width } = placeBlocks(rows, columns, pairCapacity(rowCount));

  return weightVectors.map((weights, pass) => {
    const report = (share: number): void => {
      if (blocks.length ** 2 * rowCount > LONG_WORK) progress?.("Counting", (pass + share) / weightVectors.length);
    };
    const matrix = { cells: new Float64Array(height * width), width };
    const done = weights ? new Set() : countByStrips(blocks, matrix, report);
    const crossPair = createPairCounter(matrix, weights);
    for (const [i, a] of blocks.entries()) {
      if (!done.size) report(1 - (1 - i / blocks.length) ** 2);
      if (meet(a, a) && !done.has(a)) crossWithin(a, matrix, weights);
      for (const b of blocks.slice(i + 1)) if (meet(a, b) && !(done.has(a) && done.has(b))) crossPair(a, b);
    }
    return matrix.cells;
  });
}

import { allocateColumns, inSlices, offsetsOf } from "../arrays.js";
import type { Codes } from "../table.js";
import { memberCodes, pack, type Packable } from "./pack.js";

/** A linear score: a constant, plus one value for each of the row's categories. */
export interface Score {
  constant: number;
  /** One value a category, the columns' categories lying end to end. */
  values: ArrayLike<number>;
}

/** Each score for each row, with one look-up for each packed byte. */
export function scoreColumns(columns: readonly Packable[], scores: readonly Score[], rowCount: number): Float64Array[] {
  const offsets = offsetsOf(columns.map(({ size }) => size));
  const blocks = pack(columns, Math.min(256, rowCount));
  const lookups = blocks.map((block) => {
    const tables = scores.map(() => new Float64Array(block.size));
    for (const member of block.members) {
      const codes = memberCodes(block, member);
      for (const [k, { values }] of scores.entries())
        for (let code = 0; code < block.size; code++) tables[k][code] += values[offsets[member.index] + codes[code]];
    }
    return tables;
  });

  const results = allocateColumns(scores.length, rowCount);
  inSlices(rowCount, (start, end) => {
    for (const [k, result] of results.entries()) {
      result.fill(scores[k].constant, start, end);
      let b = 0;
      for (; b + 3 <= blocks.length; b += 3)
        addThree(
          result,
          blocks[b].codes,
          blocks[b + 1].codes,
          blocks[b + 2].codes,
          lookups[b][k],
          lookups[b + 1][k],
          lookups[b + 2][k],
          start,
          end,
        );
      for (; b < blocks.length; b++) addLookups(result, blocks[b].codes, lookups[b][k], start, end);
    }
  });
  return results;
}

function addLookups(result: Float64Array, codes: Codes, lookup: Float64Array, start: number, end: number): void {
  for (let i = start; i < end; i++) result[i] += lookup[codes[i]];
}

/** Three blocks at once read and write the result a third as often. */
function addThree(
  result: Float64Array,
  a: Codes,
  b: Codes,
  c: Codes,
  forA: Float64Array,
  forB: Float64Array,
  forC: Float64Array,
  start: number,
  end: number,
): void {
  for (let i = start; i < end; i++) result[i] = result[i] + forA[a[i]] + forB[b[i]] + forC[c[i]];
}

import { allocateColumns, inSlices, offsetsOf, SLICE } from "../arrays.js";
import type { Codes } from "../table.js";
import { memberCodes, pack, type Block, type Packable } from "./pack.js";

/** A linear score: a constant, plus one value for each of the row's categories. */
export interface Score {
  constant: number;
  /** One value a category, the columns' categories lying end to end. */
  values: ArrayLike<number>;
}

/** The columns packed into blocks, and for each block and score, what each of the block's values adds. */
export function packScores(
  columns: readonly Packable[],
  scores: readonly Score[],
  rowCount: number,
): { blocks: Block[]; lookups: Float64Array[][] } {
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
  return { blocks, lookups };
}

/** Each score for each row, with one look-up for each packed byte. */
export function scoreColumns(columns: readonly Packable[], scores: readonly Score[], rowCount: number): Float64Array[] {
  const { blocks, lookups } = packScores(columns, scores, rowCount);
  const byScore = scores.map((_, k) => lookups.map((tables) => tables[k]));
  const results = allocateColumns(scores.length, rowCount);
  inSlices(rowCount, (start, end) => {
    const slices = blocks.map(({ codes }) => codes.subarray(start, end));
    for (const [k, result] of results.entries()) {
      SUMS.fill(scores[k].constant, 0, end - start);
      addBlocks(slices, byScore[k]);
      result.set(SUMS.subarray(0, end - start), start);
    }
  });
  return results;
}

// Working space for one slice. As constants, these let the compiler drop its checks, which repays the copying threefold.
const SUMS = /* @__PURE__ */ new Float64Array(SLICE);
const CODES = /* @__PURE__ */ new Uint8Array(3 * SLICE);
const LOOKUPS = /* @__PURE__ */ new Float64Array(3 * 256);

function addBlocks(slices: readonly Codes[], lookups: readonly Float64Array[]): void {
  const isByte = (b: number): boolean => lookups[b]?.length <= 256;
  for (let b = 0; b < slices.length;)
    if (isByte(b) && isByte(b + 1) && isByte(b + 2)) {
      for (let place = 0; place < 3; place++, b++) {
        CODES.set(slices[b], place * SLICE);
        LOOKUPS.set(lookups[b], place * 256);
      }
      addThree(slices[0].length);
    } else addOne(slices[b], lookups[b++]);
}

function addOne(codes: Codes, lookup: Float64Array): void {
  for (let i = 0; i < codes.length; i++) SUMS[i] += lookup[codes[i]];
}

/** Three blocks at once read and write the sums a third as often. */
function addThree(length: number): void {
  for (let i = 0; i < length; i++)
    SUMS[i] = SUMS[i] + LOOKUPS[CODES[i]] + LOOKUPS[256 + CODES[SLICE + i]] + LOOKUPS[512 + CODES[2 * SLICE + i]];
}

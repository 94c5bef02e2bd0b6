import type { Codes } from "../table.js";
import { wordCountOf, wordsOf } from "./bytes.js";

/** A column's codes, and how many distinct ones it may hold. */
export interface Coded {
  codes: Codes;
  size: number;
}

/** A column whose codes may still be in the reader's order, which saves a pass over the rows to renumber them. */
export interface Packable extends Coded {
  /** The category that each code stands for. No two codes share one. */
  categories?: Uint32Array;
}

/** A column within a block. Its code is `floor(blockCode / stride) % size`. */
export interface BlockMember {
  /** The column's position in the list that was packed. */
  index: number;
  size: number;
  stride: number;
  categories?: Uint32Array;
}

/** Several columns coded as one, in mixed radix. */
export interface Block extends Coded {
  members: BlockMember[];
}

/**
 * Packs columns into blocks of at most `capacity` (up to 256) values, largest first into the first block with room.
 * A column with more values than that is a block by itself.
 */
export function pack(columns: readonly Packable[], capacity: number): Block[] {
  return planBlocks(columns, capacity).map(({ size, members }) => {
    const first = columns[members[0].index].codes;
    if (members.length === 1) return { size, members, codes: first };
    const codes = new Uint8Array(first);
    for (const { index, stride } of members.slice(1)) addScaled(codes, columns[index].codes, stride);
    return { size, members, codes };
  });
}

/** The capacity for work on pairs of blocks. A pair's table has capacity^2 cells, which must stay few beside the rows. */
export function pairCapacity(rowCount: number): number {
  return Math.min(256, Math.sqrt(rowCount / 6));
}

export type BlockPlan = Omit<Block, "codes">;

/** The layout of `pack`, for any capacity. */
export function planBlocks(columns: readonly Omit<Packable, "codes">[], capacity: number): BlockPlan[] {
  const plans: BlockPlan[] = [];
  const bySize = columns.map(({ size }, index) => ({ size, index })).sort((a, b) => b.size - a.size);
  for (const { size, index } of bySize) {
    let plan = plans.find((candidate) => candidate.size * size <= capacity);
    if (!plan) plans.push((plan = { size: 1, members: [] }));
    plan.members.push({ index, size, stride: plan.size, categories: columns[index].categories });
    plan.size *= size;
  }
  return plans;
}

/** No byte of a block overflows, so four rows can be added at once as one 32-bit word. */
function addScaled(target: Uint8Array, codes: Codes, stride: number): void {
  const words = wordCountOf(codes);
  if (words) addWords(wordsOf(target, words), wordsOf(codes, words), stride);
  for (let i = 4 * words; i < target.length; i++) target[i] += codes[i] * stride;
}

function addWords(to: Int32Array, from: Int32Array, stride: number): void {
  for (let i = 0; i < to.length; i++) to[i] = (to[i] + Math.imul(from[i], stride)) | 0;
}

/** A member's category for each value of its block. */
export function memberCodes(block: BlockPlan, { size, stride, categories }: BlockMember): Uint32Array {
  const codes = new Uint32Array(block.size);
  for (let value = 0; value < codes.length; value++) {
    const code = Math.floor(value / stride) % size;
    codes[value] = categories ? categories[code] : code;
  }
  return codes;
}

import { openWorkspace } from "../wasm/workspace.js";
import { laneCount, LANES, layStrips, writeStrips, type Key } from "./lanes.js";
import type { Matrix, PlacedBlock } from "./placed.js";

/** Rows are taken in parts, so that a row's number and any count fit in 16 bits. */
const MOST_ROWS = 0xffff;
/** The most rows that sorting pads a block's lists with. */
const PADDING = 7 * 256;
/** Sorting a block's rows pays once it meets this many others, and a workspace once rows times pairs come to this. */
const [LEAST_PARTNERS, LEAST_WORK] = [10, 4e6];

/**
 * Counts rows for every pair of the blocks that it returns, each block with itself included. It takes those that fit in
 * a strip, or none when the work is too small to pay for it.
 *
 * A strip has a bit for each category of several blocks, set in the rows that have it. Summing those bits over the rows
 * with one value of another block crosses that value with all 128 categories at once, in a few vector steps a row.
 */
export function countByStrips(
  all: readonly PlacedBlock[],
  matrix: Matrix,
  report: (share: number) => void,
): Set<PlacedBlock> {
  const blocks = all.filter((block) => laneCount(block) <= LANES);
  const rowCount = blocks[0]?.codes.length ?? 0;
  const pairs = blocks.filter(({ inRows }) => inRows).length * blocks.filter(({ inColumns }) => inColumns).length;
  if (pairs < LEAST_PARTNERS * blocks.length || pairs * rowCount < LEAST_WORK) return new Set();

  const strips = layStrips(blocks);
  const partSize = Math.ceil(rowCount / Math.ceil(rowCount / MOST_ROWS));
  const space = openWorkspace({
    bits: [Uint8Array, 16 * (partSize + 1)],
    codes: [Uint8Array, partSize],
    masks: [Uint8Array, 16 * 256],
    lanes: [Uint8Array, LANES * 256],
    batch: [Uint8Array, LANES],
    totals: [Uint16Array, LANES * LANES],
    ends: [Uint32Array, 256 * blocks.length],
    orders: [Uint16Array, (partSize + PADDING) * blocks.length],
  });
  if (!space) return new Set();
  const { kernels, bits, codes, masks, lanes, batch, totals } = space;
  /** Where block k's rows are listed, where each value's list ends, and how many values there are. */
  const listsOf = (k: number): number[] => [
    space.orders.byteOffset + 2 * (partSize + PADDING) * k,
    space.ends.byteOffset + 4 * 256 * k,
    blocks[k].size,
  ];

  for (let start = 0; start < rowCount; start += partSize) {
    const length = Math.min(partSize, rowCount - start);
    let sorted = 0;
    for (const { keys, firstLane, partners, counts } of strips) {
      report((start + length * (sorted / blocks.length) ** 2) / rowCount);
      bits.fill(0);
      for (const key of keys) {
        codes.set(key.block.codes.subarray(start, start + length));
        kernels.sortRows(...listsOf(sorted++), codes.byteOffset, length);
        writeMasks(masks, key, key.firstLane - firstLane);
        kernels.markStrip(bits.byteOffset, masks.byteOffset, codes.byteOffset, length);
      }
      for (const [k, key] of partners.entries()) {
        const own = totals.subarray(0, LANES * laneCount(key.block)).fill(0);
        lanes.set(key.lanes);
        const places = [bits, lanes, batch, totals].map(({ byteOffset }) => byteOffset);
        kernels.countStrip(...listsOf(k), ...places, key.block.places.length);
        addTotals(counts, LANES * key.firstLane, own);
      }
    }
  }
  writeStrips(matrix, strips);
  return new Set(blocks);
}

/** The bits of each value of a block. Lanes run across a vector's bytes first, which is how the kernel reads them out. */
function writeMasks(masks: Uint8Array, { block, lanes }: Key, offset: number): void {
  masks.fill(0);
  for (let value = 0, at = 0; value < block.size; value++)
    for (let m = 0; m < block.places.length; m++) {
      const lane = offset + lanes[at++];
      masks[16 * value + (lane & 15)] |= 1 << (lane >> 4);
    }
}

function addTotals(counts: Uint32Array, start: number, totals: Uint16Array): void {
  for (let i = 0; i < totals.length; i++) counts[start + i] += totals[i];
}

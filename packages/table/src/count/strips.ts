import { offsetsOf, range, sum } from "../arrays.js";
import { openWorkspace } from "../wasm/workspace.js";
import { meet, type Matrix, type PlacedBlock, type Sides } from "./placed.js";

/** The categories in a strip: one for each bit of a vector. */
const LANES = 128;
/** Rows are taken in parts, so that a row's number and any count fit in 16 bits. */
const MOST_ROWS = 0xffff;
/** The most rows that sorting pads a block's lists with. */
const PADDING = 7 * 256;
/** Fewer increments than this are done before a workspace would be ready. */
const LEAST_WORK = 2e6;

/** Where each category of some blocks stands among the matrix's rows and columns, or -1. */
interface Lanes {
  rows: Int32Array;
  columns: Int32Array;
}

interface Key extends Lanes {
  block: PlacedBlock;
  /** For each value of the block, each member's category among the block's. */
  categories: Uint8Array;
}

interface Strip extends Lanes, Sides {
  /** Positions of its blocks. */
  own: number[];
}

/**
 * Counts rows for every pair of the blocks that it returns, each block with itself included. It takes those that fit in
 * a strip, or none when the work is too small to pay for it.
 *
 * A strip has a bit for each category of several blocks, set in the rows that have it. Summing those bits over the rows
 * with one value of another block crosses that value with all 128 categories at once, in a few vector steps a row.
 */
export function countByStrips(all: readonly PlacedBlock[], matrix: Matrix): Set<PlacedBlock> {
  const blocks = all.filter(({ places }) => sum(places.map(({ size }) => size)) <= LANES);
  const rowCount = blocks[0]?.codes.length ?? 0;
  const pairs = blocks.filter(({ inRows }) => inRows).length * blocks.filter(({ inColumns }) => inColumns).length;
  if (pairs < 10 * blocks.length || pairs * rowCount < 2 * LEAST_WORK) return new Set();

  const partSize = Math.ceil(rowCount / Math.ceil(rowCount / MOST_ROWS));
  const space = openWorkspace({
    bits: [Uint8Array, 16 * (partSize + 1)],
    codes: [Uint8Array, partSize],
    masks: [Uint8Array, 16 * 256],
    categories: [Uint8Array, LANES * 256],
    batch: [Uint8Array, LANES],
    totals: [Uint16Array, LANES * LANES],
    ends: [Uint32Array, 256 * blocks.length],
    orders: [Uint16Array, (partSize + PADDING) * blocks.length],
  });
  if (!space) return new Set();
  const { kernels, bits, codes, masks, categories, batch, totals } = space;
  const orderOf = (k: number): number => space.orders.byteOffset + 2 * (partSize + PADDING) * k;
  const endsOf = (k: number): number => space.ends.byteOffset + 4 * 256 * k;
  const keys = blocks.map(keyOf);
  const strips = layStrips(keys);

  for (let start = 0; start < rowCount; start += partSize) {
    const length = Math.min(partSize, rowCount - start);
    for (const strip of strips) {
      bits.fill(0);
      let lane = 0;
      for (const k of strip.own) {
        codes.set(blocks[k].codes.subarray(start, start + length));
        kernels.sortRows(codes.byteOffset, length, blocks[k].size, orderOf(k), endsOf(k));
        writeMasks(masks, keys[k], lane);
        kernels.markStrip(bits.byteOffset, codes.byteOffset, length, masks.byteOffset);
        lane += keys[k].rows.length;
      }
      // The blocks of this strip and of those before it have been sorted.
      for (const [k, key] of keys.slice(0, strip.own[0] + strip.own.length).entries()) {
        if (!meet(key.block, strip)) continue;
        const { size, places } = key.block;
        categories.set(key.categories);
        totals.fill(0, 0, LANES * key.rows.length);
        kernels.countStrip(
          bits.byteOffset,
          orderOf(k),
          endsOf(k),
          size,
          categories.byteOffset,
          places.length,
          totals.byteOffset,
          batch.byteOffset,
        );
        addTotals(matrix, totals, key, strip, k < strip.own[0]);
      }
    }
  }
  return new Set(blocks);
}

function keyOf(block: PlacedBlock): Key {
  const { places } = block;
  const offsets = offsetsOf(places.map(({ size }) => size));
  const categories = new Uint8Array(block.size * places.length);
  for (const [m, { codes }] of places.entries())
    for (let code = 0; code < block.size; code++) categories[code * places.length + m] = offsets[m] + codes[code];
  const lanes = (side: "row" | "column"): Int32Array =>
    Int32Array.from(places.flatMap((place) => range(place.size).map((i) => (place[side] < 0 ? -1 : place[side] + i))));
  return { block, categories, rows: lanes("row"), columns: lanes("column") };
}

/** Fills strips with the blocks in order. The blocks of a strip are on the same sides. */
function layStrips(keys: readonly Key[]): Strip[] {
  const strips: Strip[] = [];
  for (const [k, { block, rows, columns }] of keys.entries()) {
    const { inRows, inColumns } = block;
    const last = strips.at(-1);
    if (last?.inRows === inRows && last.inColumns === inColumns && last.rows.length + rows.length <= LANES) {
      last.own.push(k);
      last.rows = Int32Array.of(...last.rows, ...rows);
      last.columns = Int32Array.of(...last.columns, ...columns);
    } else strips.push({ own: [k], rows, columns, inRows, inColumns });
  }
  return strips;
}

/** The bits of each value of a block. Lanes run across a vector's bytes first, which is how the kernel reads them out. */
function writeMasks(masks: Uint8Array, { block, categories }: Key, firstLane: number): void {
  masks.fill(0);
  for (let code = 0, at = 0; code < block.size; code++)
    for (let m = 0; m < block.places.length; m++) {
      const lane = firstLane + categories[at++];
      masks[16 * code + (lane & 15)] |= 1 << (lane >> 4);
    }
}

/** Within a strip, each pair comes up both ways round. Between strips it comes up once, and is `mirrored`. */
function addTotals({ cells, width }: Matrix, totals: Uint16Array, key: Key, strip: Strip, mirrored: boolean): void {
  const { rows, columns } = strip;
  if (key.block.inRows && strip.inColumns)
    for (let i = 0; i < key.rows.length; i++)
      for (let j = 0, row = key.rows[i] * width; j < columns.length; j++)
        cells[row + columns[j]] += totals[i * LANES + j];
  if (mirrored && key.block.inColumns && strip.inRows)
    for (let j = 0; j < rows.length; j++)
      for (let i = 0, row = rows[j] * width; i < key.columns.length; i++)
        cells[row + key.columns[i]] += totals[i * LANES + j];
}

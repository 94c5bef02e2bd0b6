import { offsetsOf, range, sum } from "../arrays.js";
import { meet, type Matrix, type PlacedBlock, type Sides } from "./placed.js";

/** The categories in a strip: one for each bit of a vector. */
export const LANES = 128;

/** A block, among others whose categories lie end to end. Each category is a lane. */
export interface Key {
  block: PlacedBlock;
  firstLane: number;
  /** For each value of the block, each member's lane, counted from the block's first. */
  lanes: Uint8Array;
}

/** A run of blocks that are on the same sides of the matrix. */
export interface Strip extends Sides {
  keys: Key[];
  firstLane: number;
  /** The blocks that it is crossed with: the first ones, up to its own at most. */
  partners: Key[];
  /** `LANES` counts for each lane of the partners. */
  counts: Uint32Array;
}

export function laneCount({ places }: PlacedBlock): number {
  return sum(places.map(({ size }) => size));
}

/** Fills strips with the blocks, in the order that `placeBlocks` gives. */
export function layStrips(blocks: readonly PlacedBlock[]): Strip[] {
  const offsets = offsetsOf(blocks.map(laneCount));
  const keys = blocks.map((block, k) => ({ block, firstLane: offsets[k], lanes: lanesOf(block) }));
  const strips: Strip[] = [];
  for (let start = 0, end = 0; start < blocks.length; start = end) {
    const { inRows, inColumns } = blocks[start];
    const fits = (k: number): boolean =>
      blocks[k]?.inRows === inRows && blocks[k].inColumns === inColumns && offsets[k + 1] - offsets[start] <= LANES;
    while (fits(end)) end++;
    let partners = 0;
    while (partners < end && meet(blocks[partners], blocks[start])) partners++;
    strips.push({
      inRows,
      inColumns,
      keys: keys.slice(start, end),
      firstLane: offsets[start],
      partners: keys.slice(0, partners),
      counts: new Uint32Array(LANES * offsets[partners]),
    });
  }
  return strips;
}

function lanesOf({ size, places }: PlacedBlock): Uint8Array {
  const offsets = offsetsOf(places.map((place) => place.size));
  const lanes = new Uint8Array(size * places.length);
  for (const [m, { codes }] of places.entries())
    for (let value = 0; value < size; value++) lanes[value * places.length + m] = offsets[m] + codes[value];
  return lanes;
}

/** Writes the counts to the matrix, a row at a time, since a strip's categories lie all over it. */
export function writeStrips({ cells, width }: Matrix, strips: readonly Strip[]): void {
  const placesOf = ({ keys }: Strip, side: "row" | "column"): number[] =>
    keys.flatMap(({ block }) => block.places.flatMap((place) => range(place.size).map((i) => place[side] + i)));
  const across = strips.filter(({ inColumns }) => inColumns);
  const columns = across.map((strip) => Int32Array.from(placesOf(strip, "column")));
  for (const own of strips.filter(({ inRows }) => inRows))
    for (const [i, row] of placesOf(own, "row").entries())
      for (const [s, other] of across.entries())
        // Of two strips, the later one holds the counts.
        if (other.firstLane >= own.firstLane)
          spread(cells, row * width, columns[s], other.counts, LANES * (own.firstLane + i), 1);
        else spread(cells, row * width, columns[s], own.counts, LANES * other.firstLane + i, LANES);
}

function spread(
  cells: Float64Array,
  row: number,
  columns: Int32Array,
  counts: Uint32Array,
  from: number,
  step: number,
): void {
  for (let j = 0; j < columns.length; j++) cells[row + columns[j]] = counts[from + j * step];
}

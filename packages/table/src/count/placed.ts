import { offsetsOf } from "../arrays.js";
import { memberCodes, pack, type Block, type Packable } from "./pack.js";

/** A member of a block, with where its categories start among the matrix's rows and columns (-1 when they are not there). */
export interface Place {
  /** Its category for each value of the block. */
  codes: Uint32Array;
  size: number;
  stride: number;
  row: number;
  column: number;
}

export interface Sides {
  inRows: boolean;
  inColumns: boolean;
}

export interface PlacedBlock extends Block, Sides {
  places: Place[];
}

/** Row-major sums. */
export interface Matrix {
  cells: Float64Array;
  width: number;
}

/** Packs the columns of both sides. First come the blocks on both sides, then those in the rows alone, then the rest. */
export function placeBlocks(
  rows: readonly Packable[],
  columns: readonly Packable[],
  capacity: number,
): { blocks: PlacedBlock[]; height: number; width: number } {
  const [rowStarts, height] = startsOf(rows);
  const [columnStarts, width] = startsOf(columns);
  const groups = [
    rows.filter((column) => columnStarts.has(column)),
    rows.filter((column) => !columnStarts.has(column)),
    columns.filter((column) => !rowStarts.has(column)),
  ];
  const blocks = groups.flatMap((group, side) =>
    pack(group, capacity).map((block): PlacedBlock => {
      const places = block.members.map((member) => ({
        codes: memberCodes(block, member),
        size: member.size,
        stride: member.stride,
        row: rowStarts.get(group[member.index]) ?? -1,
        column: columnStarts.get(group[member.index]) ?? -1,
      }));
      return { ...block, places, inRows: side !== 2, inColumns: side !== 1 };
    }),
  );
  return { blocks, height, width };
}

/** Whether the matrix has a place for the one against the other. */
export function meet(a: Sides, b: Sides): boolean {
  return (a.inRows && b.inColumns) || (a.inColumns && b.inRows);
}

function startsOf(columns: readonly Packable[]): [starts: Map<Packable, number>, total: number] {
  const offsets = offsetsOf(columns.map(({ size }) => size));
  return [new Map(columns.map((column, i) => [column, offsets[i]])), offsets[columns.length]];
}

import { addScaled } from "@chimap/numeric";
import { crossColumns, type Coded, type Codes } from "@chimap/table";
import { memberCodes, offsetsOf, pack, pairCapacity, scoreColumns, tally } from "@chimap/table/internal";

/** The indicator matrix X, which is never built: its products come from the coded columns. */
export interface Design {
  columns: readonly Coded[];
  rowCount: number;
  /** Where each variable's categories start, followed by their number. */
  offsets: number[];
  size: number;
  blocks: Block[];
}

/** A few columns packed as one, so that a row costs one look-up for them all. */
interface Block extends Coded {
  /** For each of those columns, the category that each code of the block stands for. */
  categories: Uint32Array[];
}

export function designOf(columns: readonly Coded[]): Design {
  const offsets = offsetsOf(columns.map(({ size }) => size));
  const rowCount = columns[0].codes.length;
  const blocks = pack(columns, pairCapacity(rowCount)).map((block) => ({
    codes: block.codes,
    size: block.size,
    categories: block.members.map((member) => memberCodes(block, member).map((code) => offsets[member.index] + code)),
  }));
  return { columns, rowCount, offsets, size: offsets[columns.length], blocks };
}

/** X b. */
export function times({ columns, rowCount }: Design, values: ArrayLike<number>, constant = 0): Float64Array {
  return scoreColumns(columns, [{ constant, values }], rowCount)[0];
}

/** X' v. */
export function transposeTimes({ blocks, size }: Design, vector: Float64Array): Float64Array {
  const sums = new Float64Array(size);
  for (const block of blocks) {
    const own = tally(block.codes, block.size, vector);
    for (const categories of block.categories)
      for (let code = 0; code < block.size; code++) sums[categories[code]] += own[code];
  }
  return sums;
}

/** X' W X, which is a weighted Burt table. */
export function weightedBurt({ columns }: Design, weights: Float64Array): Float64Array {
  return crossColumns(columns, columns, [weights])[0];
}

/** x' A x for each row x, where A is symmetric. A is first summed into a table for each pair of blocks. */
export function quadraticForms({ blocks, rowCount, size }: Design, matrix: Float64Array): Float64Array {
  const forms = new Float64Array(rowCount);
  const widest = Math.max(...blocks.map((block) => block.size));
  const strip = new Float64Array(widest * size);
  const table = new Float64Array(widest * widest);
  for (const [q, first] of blocks.entries()) {
    strip.fill(0, 0, first.size * size);
    for (const categories of first.categories)
      for (const [code, j] of categories.entries())
        addScaled(strip.subarray(code * size), matrix.subarray(j * size, (j + 1) * size), 1);
    for (const second of blocks.slice(q)) {
      table.fill(0, 0, first.size * second.size);
      for (const categories of second.categories)
        addColumns(table, strip, first.size, size, categories, second === first ? 1 : 2);
      addCells(forms, table, first.codes, second.codes, second.size);
    }
  }
  return forms;
}

/** Adds a multiple of some of a matrix's columns to a table that is as wide as they are. */
function addColumns(
  table: Float64Array,
  matrix: Float64Array,
  height: number,
  width: number,
  columns: Uint32Array,
  factor: number,
): void {
  for (let i = 0, cell = 0; i < height; i++)
    for (let j = 0; j < columns.length; j++) table[cell++] += factor * matrix[i * width + columns[j]];
}

function addCells(sums: Float64Array, table: Float64Array, rows: Codes, columns: Codes, width: number): void {
  for (let i = 0; i < sums.length; i++) sums[i] += table[rows[i] * width + columns[i]];
}

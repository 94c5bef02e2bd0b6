import { addScaled } from "@chimap/numeric";
import { crossColumns, range, type Coded, type Codes } from "@chimap/table";
import { memberCodes, offsetsOf, pack, pairCapacity, scoreColumns, takeRows, tally } from "@chimap/table/internal";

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

/** The design of some of the rows. */
export function someRows({ columns }: Design, rows: Uint32Array): Design {
  return designOf(columns.map(({ codes, size }) => ({ codes: takeRows(codes, rows), size })));
}

/** How many blocks one pass over the rows looks up. */
const AT_ONCE = 4;

/**
 * x' A x for each row x, where A is symmetric. For each block, its rows of A are summed into a strip, and the strip's
 * columns into those of the later blocks, so that a row costs one look-up for each pair of blocks.
 */
export function quadraticForms({ blocks, rowCount, size }: Design, matrix: Float64Array): Float64Array {
  const forms = new Float64Array(rowCount);
  const widest = Math.max(...blocks.map((block) => block.size));
  const strip = new Float64Array(widest * size);
  const table = new Float64Array(widest * (AT_ONCE * widest + 1));
  const nobody = new Uint8Array(rowCount);
  for (const [q, first] of blocks.entries()) {
    strip.fill(0, 0, first.size * size);
    for (const categories of first.categories)
      for (const [code, j] of categories.entries())
        addScaled(strip.subarray(code * size), matrix.subarray(j * size, (j + 1) * size), 1);
    for (let next = q; next < blocks.length; next += AT_ONCE) {
      const group = blocks.slice(next, next + AT_ONCE);
      const starts = offsetsOf(group.map((block) => block.size));
      // The last column stays 0, for the places of a group that is not full.
      const width = starts[group.length] + 1;
      table.fill(0, 0, first.size * width);
      for (const [k, second] of group.entries())
        for (const categories of second.categories)
          addColumns(table.subarray(starts[k]), width, strip, first.size, size, categories, second === first ? 1 : 2);
      const lookups = range(AT_ONCE).map((k) => ({ codes: group[k]?.codes ?? nobody, start: starts[k] ?? width - 1 }));
      addCells(forms, table, width, first.codes, lookups);
    }
  }
  return forms;
}

/** Adds a multiple of some of a matrix's columns to the first columns of a table. */
function addColumns(
  table: Float64Array,
  tableWidth: number,
  matrix: Float64Array,
  height: number,
  width: number,
  columns: Uint32Array,
  factor: number,
): void {
  for (let j = 0; j < columns.length; j++)
    for (let i = 0, to = j, from = columns[j] | 0; i < height; i++, to += tableWidth, from += width)
      table[to] += factor * matrix[from];
}

/** Adds four cells of the table's row to each sum. */
function addCells(
  sums: Float64Array,
  table: Float64Array,
  width: number,
  rows: Codes,
  lookups: readonly { codes: Codes; start: number }[],
): void {
  const [a, b, c, d] = lookups.map(({ codes }) => codes);
  const [startA, startB, startC, startD] = lookups.map(({ start }) => start | 0);
  for (let i = 0; i < sums.length; i++) {
    const row = Math.imul(rows[i], width);
    sums[i] +=
      table[(row + startA + a[i]) | 0] +
      table[(row + startB + b[i]) | 0] +
      table[(row + startC + c[i]) | 0] +
      table[(row + startD + d[i]) | 0];
  }
}

import type { Coded } from "@chimap/table";
import { inSlices } from "@chimap/table/internal";
import { LANES, listEntries, type Entries } from "./entries.js";
import { addEntries, addPairs } from "./plain.js";

export type ProductName = "times" | "transposeTimes" | "weightedBurt" | "quadraticForms";

/** Each takes up to `LANES` inputs, in the time of one. No result depends on the inputs beside it. */
export type Products = Record<ProductName, (inputs: readonly Float64Array[]) => Float64Array[]>;

export function productsOf(variables: readonly Coded[], places: readonly number[][], size: number): Products {
  const list = listEntries(variables, places, size);
  const { byRow, byColumn: triangle } = list;
  const byColumn = triangle.subarray(0, LANES * size);
  const burts: Float64Array[] = [];
  return {
    times(vectors) {
      toCells(vectors, byColumn);
      byRow.fill(0);
      overEntries(list, false);
      return vectors.map((_, lane) => laneOf(byRow, lane));
    },
    transposeTimes(vectors) {
      toCells(vectors, byRow);
      byColumn.fill(0);
      overEntries(list, true);
      return vectors.map((_, lane) => laneOf(byColumn, lane));
    },
    weightedBurt(weights) {
      toCells(weights, byRow);
      triangle.fill(0);
      overPairs(list, size, true);
      return weights.map((_, lane) => unfold(triangle, lane, (burts[lane] ??= new Float64Array(size * size)), size));
    },
    quadraticForms(matrices) {
      for (const [lane, matrix] of matrices.entries()) fold(matrix, triangle, lane, size);
      byRow.fill(0);
      overPairs(list, size, false);
      return matrices.map((_, lane) => laneOf(byRow, lane));
    },
  };
}

function overEntries(list: Entries, spreads: boolean): void {
  const { kernels, starts, entries, byColumn, byRow } = list;
  if (!kernels) return addEntries(list, spreads);
  const kernel = spreads ? kernels.spreadRows : kernels.sumEntries;
  inSlices(starts.length - 1, (start, end) => {
    const arrays = [starts.subarray(start), entries, byColumn, byRow.subarray(LANES * start)];
    kernel(end - start, ...arrays.map(({ byteOffset }) => byteOffset));
  });
}

function overPairs(list: Entries, size: number, spreads: boolean): void {
  const { kernels, memberStarts, members, starts, entries, byColumn, byRow } = list;
  let slice = 0;
  inSlices(starts.length - 1, (start) => {
    const firsts = memberStarts.subarray(size * slice, size * ++slice + 1);
    if (!kernels) return addPairs(list, firsts, start, spreads);
    const kernel = spreads ? kernels.spreadPairs : kernels.sumPairs;
    const arrays = [firsts, members, starts.subarray(start), entries, byColumn, byRow.subarray(LANES * start)];
    kernel(size, ...arrays.map(({ byteOffset }) => byteOffset));
  });
}

function toCells(vectors: readonly Float64Array[], cells: Float64Array): void {
  for (const [lane, vector] of vectors.entries())
    for (let i = 0; i < vector.length; i++) cells[LANES * i + lane] = vector[i];
}

function laneOf(cells: Float64Array, lane: number): Float64Array {
  const vector = new Float64Array(cells.length / LANES);
  for (let i = 0; i < vector.length; i++) vector[i] = cells[LANES * i + lane];
  return vector;
}

/** Each entry below the diagonal also stands for its mirror image. */
function fold(matrix: Float64Array, triangle: Float64Array, lane: number, size: number): void {
  for (let j = 0, at = lane; j < size; j++)
    for (let k = 0; k <= j; k++, at += LANES) triangle[at] = (k < j ? 2 : 1) * matrix[j * size + k];
}

function unfold(triangle: Float64Array, lane: number, matrix: Float64Array, size: number): Float64Array {
  for (let j = 0, at = lane; j < size; j++)
    for (let k = 0; k <= j; k++, at += LANES) matrix[j * size + k] = triangle[at];
  return matrix;
}

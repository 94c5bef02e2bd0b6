import { allocateColumns, type SparseTable } from "@chimap/table/internal";

/** The vectors that one pass over a table multiplies it by: as many as a map has axes by default. */
const LANES = 5;

/**
 * The table times each of the vectors.
 * @example
 * ```js
 * import { multiply } from "@chimap/numeric";
 * const cells = { starts: Uint32Array.of(0, 1), columns: Uint32Array.of(1), values: Float64Array.of(3) };
 * console.log(multiply({ height: 1, width: 2, ...cells }, [Float64Array.of(1, 2)])); // 6
 * ```
 */
export function multiply(table: SparseTable, vectors: readonly Float64Array[]): Float64Array[] {
  const products: Float64Array[] = [];
  const woven = new Float64Array(LANES * table.width);
  for (let first = 0; first < vectors.length; first += LANES) {
    for (const [k, vector] of vectors.slice(first, first + LANES).entries())
      for (let j = 0; j < vector.length; j++) woven[LANES * j + k] = vector[j];
    products.push(...multiplyWoven(table, woven));
  }
  return products.slice(0, vectors.length);
}

function multiplyWoven({ height, starts, columns, values }: SparseTable, woven: Float64Array): Float64Array[] {
  const products = allocateColumns(LANES, height);
  for (let i = 0; i < height; i++) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    for (let cell = starts[i] | 0, end = starts[i + 1] | 0; cell < end; cell++) {
      const value = values[cell];
      const at = Math.imul(LANES, columns[cell]);
      a += value * woven[at];
      b += value * woven[at + 1];
      c += value * woven[at + 2];
      d += value * woven[at + 3];
      e += value * woven[at + 4];
    }
    products[0][i] = a;
    products[1][i] = b;
    products[2][i] = c;
    products[3][i] = d;
    products[4][i] = e;
  }
  return products;
}

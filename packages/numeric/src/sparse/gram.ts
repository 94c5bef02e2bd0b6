import { inSlices, openWorkspace, type SparseTable } from "@chimap/table/internal";

/** Below this many cells, the products are done before a workspace would be ready. */
const LEAST_CELLS = 20_000;

/**
 * The function from x to N' F N x, for a table N and a factor for each of its rows. It reads each row once.
 * @example
 * ```js
 * import { gramProduct } from "@chimap/numeric";
 * const cells = { starts: Uint32Array.of(0, 1), columns: Uint32Array.of(1), values: Float64Array.of(3) };
 * console.log(gramProduct({ height: 1, width: 2, ...cells }, Float64Array.of(1))(Float64Array.of(1, 2))); // 0, 18
 * ```
 */
export function gramProduct(table: SparseTable, factors: Float64Array): (vector: Float64Array) => Float64Array {
  const { height, width, starts, columns, values } = table;
  const space =
    values.length >= LEAST_CELLS &&
    openWorkspace({
      pairs: [Float64Array, 2 * width],
      starts: [Uint32Array, height + 1],
      slots: [Uint32Array, values.length],
      values: [Float64Array, values.length],
      factors: [Float64Array, height],
    });
  if (!space) return (vector) => plainProduct(table, factors, vector);
  const { kernels, pairs, slots } = space;
  space.starts.set(starts);
  space.values.set(values);
  space.factors.set(factors);
  for (let cell = 0, first = pairs.byteOffset; cell < slots.length; cell++) slots[cell] = first + 16 * columns[cell];
  const places = [space.starts, slots, space.values, space.factors].map(({ byteOffset }) => byteOffset);
  return (vector) => {
    pairs.fill(0);
    for (let j = 0; j < width; j++) pairs[2 * j] = vector[j];
    inSlices(height, (start, end) => kernels.addGramRows(start, end, ...places));
    const product = new Float64Array(width);
    for (let j = 0; j < width; j++) product[j] = pairs[2 * j + 1];
    return product;
  };
}

function plainProduct(
  { height, width, starts, columns, values }: SparseTable,
  factors: Float64Array,
  vector: Float64Array,
): Float64Array {
  const product = new Float64Array(width);
  for (let i = 0; i < height; i++) {
    const end = starts[i + 1];
    // Four running sums, because each addition would otherwise wait for the one before.
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let cell = starts[i];
    for (; cell + 3 < end; cell += 4) {
      a += values[cell] * vector[columns[cell]];
      b += values[cell + 1] * vector[columns[cell + 1]];
      c += values[cell + 2] * vector[columns[cell + 2]];
      d += values[cell + 3] * vector[columns[cell + 3]];
    }
    for (; cell < end; cell++) a += values[cell] * vector[columns[cell]];
    const total = (a + b + (c + d)) * factors[i];
    for (cell = starts[i]; cell < end; cell++) product[columns[cell]] += values[cell] * total;
  }
  return product;
}

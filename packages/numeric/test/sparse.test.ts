import { range, sum } from "@chimap/table";
import { fromDense } from "@chimap/table/internal";
import { expect, test, vi } from "vitest";
import { createRandom, gramProduct, multiply } from "../src/index.js";

function randomTable(height, width, seed) {
  const random = createRandom(seed);
  const dense = new Float64Array(height * width).map((_, cell) => (random() < (cell / width) % 1 ? 0 : random()));
  const rows = range(height).map((i) => dense.subarray(i * width, (i + 1) * width));
  return { table: fromDense(dense, height, width), rows, vectorOf: (length) => new Float64Array(length).map(random) };
}
const times = (rows, vector) => rows.map((row) => sum(row.map((value, j) => value * vector[j])));

test.each([0, 1, 5, 12])("a table times %i vectors equals the dense products", (count) => {
  const { table, rows, vectorOf } = randomTable(7, 9, count);
  const vectors = range(count).map(() => vectorOf(9));
  expect(multiply(table, vectors).map((product) => [...product])).toEqual(vectors.map((vector) => times(rows, vector)));
});

test("the Gram product equals the dense one, and has the same digits with and without WebAssembly", () => {
  const { table, rows, vectorOf } = randomTable(5000, 11, 1);
  const [factors, vector] = [vectorOf(5000), vectorOf(11)];
  const product = gramProduct(table, factors);
  product(vectorOf(11));
  const fast = product(vector);
  const inner = times(rows, vector).map((value, i) => value * factors[i]);
  for (const j of range(11)) expect(fast[j] / sum(rows.map((row, i) => row[j] * inner[i]))).toBeCloseTo(1, 13);

  const refused = vi.spyOn(WebAssembly, "Memory").mockImplementation(function () {
    throw new RangeError("Out of memory");
  });
  expect(gramProduct(table, factors)(vector)).toEqual(fast);
  expect(refused).toHaveBeenCalledOnce();
  refused.mockRestore();
});

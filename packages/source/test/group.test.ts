import { createRandom } from "@chimap/numeric";
import { range, toTable } from "@chimap/table";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tableSource } from "../src/memory/table-source.js";

test("groups and their counts equal a plain row-by-row search, ties included", () => {
  const sizes = fc.array(fc.constantFrom(1, 2, 3, 7, 300), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(sizes, fc.constantFrom(1, 9, 1500), fc.integer({ min: 1, max: 9 }), fc.nat(), (sizes, n, k, seed) => {
      const random = createRandom(seed);
      const below = (size) => Math.floor(random() * size);
      const columns = Object.fromEntries(sizes.map((size, q) => [`q${q}`, range(n).map(() => `a${below(size)}`)]));
      const w = range(n).map(() => 1 + below(3));
      const source = tableSource(toTable({ ...columns, w }), { weight: "w" });
      const variables = Object.keys(columns);
      const keys = source.variables(variables).flatMap(({ name, labels }) => labels.map((label) => name + label));
      const scores = range(k).map(() => ({ constant: -below(2), values: keys.map(() => below(3) - 2) }));

      const groups = range(n).map((i) => {
        const own = variables.map((name) => keys.indexOf(name + columns[name][i]));
        const sums = scores.map(({ constant, values }) => own.reduce((total, j) => total + values[j], constant));
        return sums.indexOf(Math.max(...sums));
      });
      const [{ labels }] = source.variables(["q0"]);
      const cells = (power) => {
        const sums = new Float64Array(k * labels.length);
        groups.forEach((group, i) => (sums[group * labels.length + labels.indexOf(columns.q0[i])] += w[i] ** power));
        return sums;
      };
      const { counts, rows } = source.group({ variables, scores, by: ["q0"], moments: true, rows: true });
      expect([...rows.groups]).toEqual(groups);
      expect(counts).toMatchObject({ cases: cells(0), weights: cells(1), squares: cells(2), rowOffsets: [0, k] });
      expect(source.group({ variables, scores, by: [] }).rows).toBeUndefined();
    }),
    { numRuns: 40 },
  );
});

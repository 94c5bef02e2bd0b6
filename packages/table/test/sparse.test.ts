import fc from "fast-check";
import { expect, test } from "vitest";
import { crossSparsely } from "../src/count/cells.js";
import { fromDense } from "../src/crosstab/sparse.js";

test("records are summed into the cells of the dense crosstab, in any order", () => {
  const records = fc.array(fc.tuple(fc.nat(5), fc.nat(3), fc.integer({ min: 1, max: 9 })), { maxLength: 80 });
  fc.assert(
    fc.property(records, (list) => {
      const side = (k, size) => ({ size, codes: Uint8Array.from(list, (record) => record[k]) });
      const [counts, sums] = [new Float64Array(24), new Float64Array(24)];
      for (const [i, j, weight] of list) {
        counts[4 * i + j]++;
        sums[4 * i + j] += weight;
      }
      const weights = Float64Array.from(list, (record) => record[2]);
      expect(crossSparsely(side(0, 6), side(1, 4), [undefined, weights])).toEqual([
        fromDense(counts, 6, 4),
        fromDense(sums, 6, 4),
      ]);
    }),
  );
});

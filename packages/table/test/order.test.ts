import fc from "fast-check";
import { expect, test } from "vitest";
import { compareLabels, sortLabels } from "../src/order.js";

test("serial names sort as the collator has them", () => {
  const digits = fc.stringMatching(/^[0-9]{1,17}$/);
  const stems = fc.constantFrom(["doc"], ["R_"], ["case -"], ["doc", "Doc"], ["d", "doc"], ["q1_"]);
  fc.assert(
    fc.property(stems, fc.array(digits, { minLength: 1 }), (own, numbers) => {
      const labels = [...new Set(numbers.map((number, i) => own[i % own.length] + number))];
      expect(sortLabels([null, ...labels])).toEqual([...labels.toSorted(compareLabels), null]);
    }),
  );
});

test("numbers sort by value", () => {
  expect(sortLabels(["10", "0,25", "-2", "1", "01", "-10"])).toEqual(["-10", "-2", "0,25", "01", "1", "10"]);
});

test("numbers that differ only in their last digits, or that overflow, still sort by value", () => {
  const huge = "9".repeat(400);
  const sorted = [`-${huge}`, "-1.00000000002", "-1.00000000001", "0", "1.00000000001", "1.00000000002", huge];
  fc.assert(
    fc.property(fc.shuffledSubarray(sorted, { minLength: sorted.length }), (labels) => {
      expect(sortLabels(labels)).toEqual(sorted);
    }),
  );
});

import fc from "fast-check";

const answer = fc.constantFrom("p", "q", "r");

/** Small records, `a`, `b`, `c` and `y`, whose counts or weights are of very different sizes, and the options that name those. */
export const extremeRecords = fc
  .constantFrom([1e9, 1e-9], [1e9, 1, 1e-9], [1e6, 1], [1e15, 1], [1e-9], [1e40, 1e-40])
  .chain((sizes) => {
    const amount = fc.tuple(fc.constantFrom(...sizes), fc.constantFrom(1, 1.37, 2)).map(([size, by]) => size * by);
    const row = fc.record({ a: answer, b: answer, c: answer, y: fc.constantFrom("no", "yes"), n: amount, w: amount });
    return fc.record({
      rows: fc.array(row, { minLength: 5, maxLength: 30 }),
      weighting: fc.constantFrom({ count: "n" }, { weight: "w" }, { count: "n", weight: "w" }),
    });
  });

/** The path of each NaN or infinite number within a value. */
export function nonFinite(value: unknown, path = ""): string[] {
  if (typeof value === "number") return Number.isFinite(value) ? [] : [path];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => nonFinite(part, `${path}/${key}`));
}

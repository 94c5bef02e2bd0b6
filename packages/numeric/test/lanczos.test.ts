import { range } from "@chimap/table";
import fc from "fast-check";
import { EigenvalueDecomposition, Matrix, QrDecomposition } from "ml-matrix";
import { expect, test } from "vitest";
import { createRandom, leadingEigen } from "../src/index.js";

function expectClose(actual, expected, tolerance) {
  expect(actual).toHaveLength(expected.length);
  for (const [k, value] of expected.entries()) expect(Math.abs(actual[k] - value)).toBeLessThanOrEqual(tolerance);
}

const SIZE = 90;
const basis = new QrDecomposition(Matrix.rand(SIZE, SIZE, { random: createRandom(5) })).orthogonalMatrix;
const withSpectrum = (values) =>
  basis.mmul(Matrix.diag(range(SIZE).map((k) => values[k] ?? 0))).mmul(basis.transpose());
const operatorOf = (matrix) => ({
  size: SIZE,
  known: [],
  times: (vector) => Float64Array.from(matrix.mmul(Matrix.columnVector([...vector])).to1DArray()),
});

test("agrees with ml-matrix on repeated and nearly equal eigenvalues, above a floor of noise or of zeros", () => {
  const value = fc.tuple(
    fc.constantFrom(0.9, 0.5, 0.21),
    fc.constantFrom(0, 0, 0, 1e-14, 1e-12, 1e-10, 1e-7, 1e-4),
    fc.nat(3),
  );
  fc.assert(
    fc.property(
      fc.array(value, { maxLength: 12 }),
      fc.boolean(),
      fc.integer({ min: 1, max: 7 }),
      (parts, noisy, count) => {
        const matrix = withSpectrum([
          ...parts.map(([base, gap, times]) => base + gap * times),
          ...range(noisy ? 70 : 0).map((k) => 0.2 * (1 - (k / 70) ** 2)),
        ]);
        const { values, vectors } = leadingEigen(operatorOf(matrix), count, 1e-12);
        const expected = new EigenvalueDecomposition(matrix, { assumeSymmetric: true }).realEigenvalues
          .toReversed()
          .filter((own) => own > 1e-12);
        expectClose(values, expected.slice(0, count), 1e-12);
        if (!values.length) return;
        const found = new Matrix(vectors.map((vector) => [...vector])).transpose();
        expect(found.transpose().mmul(found).sub(Matrix.eye(values.length)).abs().max()).toBeLessThan(1e-12);
        expect(
          matrix
            .mmul(found)
            .sub(found.mmul(Matrix.diag(values)))
            .abs()
            .max(),
        ).toBeLessThan(1e-12);
      },
    ),
    { numRuns: 150 },
  );
});

test("converges on crowded eigenvalues, however many hundred steps that takes", () => {
  // A diagonal matrix's eigenvalues are its entries.
  const entries = range(1200).map((k) => 1 - k / 1200);
  let steps = 0;
  const times = (vector) => vector.map((value, k) => value * entries[k]);
  const { values } = leadingEigen({ size: 1200, known: [], times }, 12, 0, () => steps++);
  expectClose(values, entries.slice(0, 12), 1e-12);
  expect(steps).toBeGreaterThan(400);
});

test("fails loudly when it runs out of steps", () => {
  expect(() =>
    leadingEigen(operatorOf(withSpectrum(range(SIZE).map((k) => 1 - k / 1000))), 3, 0, undefined, 10),
  ).toThrow(/did not converge in 10 steps/);
});

test("finds an eigenvalue that blocks repeat, as ml-matrix does", () => {
  const random = createRandom(9);
  const table = new Matrix(range(120).map((i) => range(SIZE).map((j) => (i % 3 === j % 3 ? random() ** 4 : 0))));
  const scaled = table
    .clone()
    .divColumnVector(table.sum("row").map(Math.sqrt))
    .divRowVector(table.sum("column").map(Math.sqrt));
  const gram = scaled.transpose().mmul(scaled);
  expectClose(
    leadingEigen(operatorOf(gram), 6, 1e-12).values,
    new EigenvalueDecomposition(gram, { assumeSymmetric: true }).realEigenvalues.toReversed().slice(0, 6),
    1e-12,
  );
});

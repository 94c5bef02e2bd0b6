import { symmetricEigen, dot } from "@chimap/numeric";
import { range, sum, type Progress } from "@chimap/table";
import { ZERO_INERTIA } from "../axes/fields.js";
import { fitJoint } from "./joint.js";
import type { McaSettings } from "./options.js";

/** Sums of weights for every category (those of the active variables first) against those of the active variables. */
export interface Burt {
  /** Row-major. */
  weights: Float64Array;
  /** Where each active variable's categories start, followed by their number. */
  offsets: number[];
  /** For each category of the active variables. */
  passive: readonly boolean[];
}

export interface McaFit {
  /** Each category's share of the rows, supplementary categories included. */
  shares: Float64Array;
  /** The method's principal inertias. */
  eigenvalues: number[];
  totalInertia: number;
  /** The indicator eigenvalues, which adjusted inertias come from. A joint fit has none. */
  indicatorEigenvalues?: number[];
  /** Standard coordinates of the active variables' categories, one array an axis. A passive category has 0. */
  standard: Float64Array[];
}

export function sharesOf({ weights, offsets }: Burt): { shares: Float64Array; total: number } {
  const width = offsets[offsets.length - 1];
  // Every case has exactly one category of the first variable.
  const totals = new Float64Array(weights.length / width).map((_, j) =>
    sum(weights.subarray(j * width, j * width + offsets[1])),
  );
  const total = sum(totals.subarray(0, offsets[1]));
  return { shares: totals.map((value) => value / total), total };
}

/** MCA from the Burt table alone. Specific MCA is the same eigenproblem without the passive categories. */
export function fitMca(burt: Burt, method: McaSettings["method"], dims: number, progress?: Progress): McaFit {
  const { weights, offsets, passive } = burt;
  const variableCount = offsets.length - 1;
  const width = passive.length;
  const { shares, total } = sharesOf(burt);
  const active = range(width).filter((j) => !passive[j]);
  const size = active.length;

  // (p_jk - p_j p_k) / (Q sqrt(p_j p_k)), in the lower triangle.
  const matrix = new Float64Array(size * size);
  const roots = Float64Array.from(active, (j) => Math.sqrt(shares[j]));
  let trace = 0;
  for (let a = 0; a < size; a++) {
    for (let b = 0; b <= a; b++) {
      const root = roots[a] * roots[b];
      matrix[a * size + b] = (weights[active[a] * width + active[b]] / total / root - root) / variableCount;
    }
    trace += matrix[a * size + a];
  }

  const standardOf = (vectors: Float64Array[]): Float64Array[] =>
    vectors.map((vector) => {
      const axis = new Float64Array(width);
      for (const [a, j] of active.entries()) axis[j] = (vector[a] * Math.sqrt(variableCount)) / roots[a];
      return axis;
    });
  if (method === "joint") {
    const blockStarts = offsets.map((offset) => active.filter((j) => j < offset).length);
    const { values, vectors, totalInertia } = fitJoint(matrix, blockStarts, dims, progress);
    return { shares, eigenvalues: values.map((value) => value * value), totalInertia, standard: standardOf(vectors) };
  }
  const { values, vectors } = symmetricEigen(matrix, size, dims, ZERO_INERTIA, progress);
  const eigenvalues = method === "burt" ? values.map((value) => value * value) : values;
  const totalInertia = method === "burt" ? sum(eigenvalues) : values.length ? trace : 0;
  return { shares, eigenvalues, totalInertia, indicatorEigenvalues: values, standard: standardOf(vectors) };
}

/** For each axis, the mean row coordinate of each category's members. A row's coordinate is the sum of (z - p) g / Q. */
export function memberMeans(burt: Burt, { shares: fittedShares, standard }: McaFit): Float64Array[] {
  const { weights, offsets, passive } = burt;
  const variableCount = offsets.length - 1;
  const width = passive.length;
  const { shares, total } = sharesOf(burt);
  return standard.map((axis) => {
    const centre = dot(axis, fittedShares);
    return shares.map(
      (share, j) =>
        (dot(axis, weights.subarray(j * width, (j + 1) * width)) / (share * total) - centre) / variableCount,
    );
  });
}

/** The variance of the rows' coordinates on each axis. Except in a joint fit, it is the indicator eigenvalue. */
export function rowVariances(burt: Burt, { shares, standard }: McaFit, means: readonly Float64Array[]): number[] {
  return standard.map(
    (axis, k) => sum(axis.map((value, j) => shares[j] * value * means[k][j])) / (burt.offsets.length - 1),
  );
}

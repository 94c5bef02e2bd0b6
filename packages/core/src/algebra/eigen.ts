import type { Progress } from "@chimap/table";
import { tridiagonalValues, tridiagonalVectors } from "./tridiagonal-eigen.js";
import { reflectBack, tridiagonalise } from "./tridiagonalise.js";

export interface Eigen {
  /** Largest first. */
  values: number[];
  /** Orthonormal eigenvectors of the leading values. */
  vectors: Float64Array[];
}

/**
 * The eigenvalues above `floor` of a symmetric matrix whose entries are at most about 1, and the eigenvectors of the
 * first `vectorCount` of them. Only the lower triangle is read, and it is overwritten.
 *
 * Adjusted inertias need every eigenvalue, but a map needs only a few vectors, and the vectors are most of the cost of
 * a full decomposition.
 */
export function symmetricEigen(
  matrix: Float64Array,
  size: number,
  vectorCount: number,
  floor = -Infinity,
  progress?: Progress,
): Eigen {
  const reduced = tridiagonalise(matrix, size, progress);
  if (reduced.diagonal.some(Number.isNaN)) throw new Error("The matrix holds a value that is not a number.");
  const values = [...tridiagonalValues(reduced)].filter((value) => value > floor);
  const vectors = tridiagonalVectors(reduced, values.slice(0, vectorCount));
  for (const vector of vectors) reflectBack(matrix, vector);
  return { values, vectors };
}

/** Inertias are at most 1, so one below this is rounding error, not an axis. */
export const ZERO_INERTIA = 1e-12;

import { symmetricEigen, type Eigen } from "@chimap/numeric";
import { sum, type Progress } from "@chimap/table";
import * as messages from "../messages/mca.js";

/** The fit has settled when no cell moves by more than this in a round. */
const SETTLED = 1e-12;
/** An axis whose singular value is below this is what is left of one that the fit removed. */
const NO_AXIS = 1e-7;
const MAX_ROUNDS = 10_000;
/** Each round costs the cube of the number of categories. */
const WORK = 1e11;

/**
 * Joint correspondence analysis (Greenacre, 1988). A variable's cross-table with itself says nothing about association,
 * so those diagonal blocks are replaced by what the axes predict, and the axes refitted, until both settle.
 * `matrix` is the lower triangle of the standardised residuals; `starts` gives each variable's first row, then the size.
 */
export function fitJoint(
  matrix: Float64Array,
  starts: readonly number[],
  dims: number,
  progress?: Progress,
): Eigen & { totalInertia: number } {
  const variableCount = starts.length - 1;
  const size = starts[variableCount];
  const solve = (floor: number): Eigen => {
    const { values, vectors } = symmetricEigen(matrix.slice(), size, dims, floor);
    return { values: values.slice(0, dims), vectors };
  };
  // Start from the adjusted inertias, which are the best fit that keeps MCA's own axes.
  const first = solve(1 / variableCount + NO_AXIS);
  let fit = { ...first, values: first.values.map((value) => (value * variableCount - 1) / (variableCount - 1)) };

  const rounds = Math.min(MAX_ROUNDS, Math.max(200, Math.floor(WORK / size ** 3)));
  for (let round = 0; refitDiagonal(matrix, starts, fit) > SETTLED; round++) {
    if (round === rounds) throw messages.notSettled({ rounds, dims });
    progress?.("Fitting the joint analysis");
    fit = solve(NO_AXIS);
  }
  let totalInertia = 0;
  for (let a = 0; a < size; a++)
    for (let b = 0; b <= a; b++) totalInertia += (a === b ? 1 : 2) * matrix[a * size + b] ** 2;
  return { ...fit, totalInertia };
}

/** Returns the largest change. */
function refitDiagonal(matrix: Float64Array, starts: readonly number[], { values, vectors }: Eigen): number {
  const size = starts[starts.length - 1];
  let change = 0;
  for (let q = 0; q + 1 < starts.length; q++)
    for (let a = starts[q]; a < starts[q + 1]; a++)
      for (let b = starts[q]; b <= a; b++) {
        const fitted = sum(vectors.map((vector, k) => values[k] * vector[a] * vector[b]));
        change = Math.max(change, Math.abs(fitted - matrix[a * size + b]));
        matrix[a * size + b] = fitted;
      }
  return change;
}

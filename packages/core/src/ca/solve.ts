import { gramProduct, leadingEigen, symmetricEigen, type Eigen, type Operator } from "@chimap/numeric";
import { isInputError, type Progress } from "@chimap/table";
import { type SparseTable } from "@chimap/table/internal";
import { ZERO_INERTIA } from "../axes/fields.js";
import * as messages from "../messages/ca.js";

/**
 * A is each cell over the root of its row's and its column's totals. The standardised residuals S are A less one trivial
 * axis, which is taken out afterwards so that zeros cost nothing.
 */
export interface Residuals {
  table: SparseTable;
  rowTotals: Float64Array;
  columnTotals: Float64Array;
  /** The roots of the columns' masses. */
  trivial: Float64Array;
}

/** Past this many columns, only the axes that are kept are computed, unless they are a good part of all. */
const DIRECT = 500;
const MAX_DIRECT = 6000;

/** The eigenvalues of S'S and the vectors of the first `dims`. With `partial`, there may be more values than are given. */
export function columnAxes(residuals: Residuals, dims: number, progress?: Progress): Eigen & { partial: boolean } {
  const size = residuals.table.width;
  const direct = (): Eigen => symmetricEigen(centredGram(residuals, progress), size, dims, ZERO_INERTIA, progress);
  if (size <= DIRECT || dims > Math.min(100, size / 20)) {
    if (size <= MAX_DIRECT) return { ...direct(), partial: false };
    throw messages.tooManyAxes({ limit: MAX_DIRECT });
  }
  const leading = ({ values, vectors }: Eigen): ReturnType<typeof columnAxes> => ({
    values: values.slice(0, dims),
    vectors,
    partial: values.length >= dims,
  });
  const operator = { size, times: gramOperator(residuals), known: [residuals.trivial] };
  if (size > MAX_DIRECT) return leading(leadingEigen(operator, dims, ZERO_INERTIA, progress));
  // A long gradient crowds its eigenvalues together. Past a third as many steps as columns, the direct solver is quicker.
  try {
    return leading(leadingEigen(operator, dims, ZERO_INERTIA, progress, Math.ceil(size / 3)));
  } catch (error) {
    if (isInputError(error) && error.code === "not-converged") return leading(direct());
    throw error;
  }
}

/** The product of A'A with a vector. */
function gramOperator({ table, rowTotals, columnTotals }: Residuals): Operator["times"] {
  const product = gramProduct(
    table,
    rowTotals.map((total) => 1 / total),
  );
  const factors = columnTotals.map((total) => 1 / Math.sqrt(total));
  return (vector) => scaleEach(product(scaleEach(vector.slice(), factors)), factors);
}

function scaleEach(vector: Float64Array, factors: Float64Array): Float64Array {
  for (let j = 0; j < vector.length; j++) vector[j] *= factors[j];
  return vector;
}

/** The lower triangle of S'S. */
function centredGram({ table, rowTotals, columnTotals, trivial }: Residuals, progress?: Progress): Float64Array {
  const { height, width, starts, columns, values } = table;
  const matrix = new Float64Array(width * width);
  for (let i = 0; i < height; i++) {
    if (i % 256 === 255) progress?.("Comparing the profiles", i / height);
    for (let cell = starts[i], first = starts[i]; cell < starts[i + 1]; cell++) {
      const row = columns[cell] * width;
      const share = values[cell] / rowTotals[i];
      for (let other = first; other <= cell; other++) matrix[row + columns[other]] += share * values[other];
    }
  }
  const roots = columnTotals.map(Math.sqrt);
  for (let j = 0; j < width; j++)
    for (let k = 0; k <= j; k++)
      matrix[j * width + k] = matrix[j * width + k] / (roots[j] * roots[k]) - trivial[j] * trivial[k];
  return matrix;
}

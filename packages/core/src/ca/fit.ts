import {
  columnSums,
  formatCount,
  gramProduct,
  InputError,
  multiply,
  rowSums,
  sum,
  transposed,
  type Progress,
  type SparseTable,
} from "@chimap/table";
import { symmetricEigen, ZERO_INERTIA } from "../algebra/eigen.js";
import { leadingEigen, type Operator } from "../algebra/lanczos.js";
import { dot, scale } from "../algebra/vectors.js";

/** The rows, or the columns, as the frame in which the other side's profiles are placed. */
export interface Frame {
  masses: Float64Array;
  /** Standard coordinates, one array an axis. */
  standard: Float64Array[];
}

export interface CaFit {
  /** The principal inertias. */
  eigenvalues: number[];
  /** There are more axes, whose inertias were not computed. */
  partial: boolean;
  rows: Frame;
  columns: Frame;
}

/** Past this many on the shorter side, only the axes that are kept are computed, unless they are a good part of all. */
const DIRECT = 500;
const MAX_DIRECT = 6000;

/** Correspondence analysis of a table with no empty row or column, keeping up to `dims` axes. */
export function fitCa(table: SparseTable, dims: number, progress?: Progress): CaFit {
  if (table.width > table.height) {
    const { rows, columns, ...rest } = fitCa(transposed(table), dims, progress);
    return { ...rest, rows: columns, columns: rows };
  }
  const partial = table.width > DIRECT && dims <= Math.min(100, table.width / 20);
  if (!partial && table.width > MAX_DIRECT)
    throw new InputError(
      "table-too-large",
      `A table with over ${formatCount(MAX_DIRECT)} rows and columns can have up to 100 axes computed. Lower --dims.`,
    );
  const [rowTotals, columnTotals] = [rowSums(table), columnSums(table)];
  const total = sum(rowTotals);
  const [rowMasses, masses] = [rowTotals, columnTotals].map((totals) => totals.map((value) => value / total));

  // A is each cell over the root of its row's and its column's totals. The standardised residuals S are A less one
  // trivial axis, which is taken out afterwards so that zeros cost nothing.
  const trivial = masses.map(Math.sqrt);
  const { values: eigenvalues, vectors } = partial
    ? leadingEigen(
        { size: table.width, times: gramOperator(table, rowTotals, columnTotals), known: [trivial] },
        dims,
        ZERO_INERTIA,
        progress,
      )
    : symmetricEigen(
        centredGram(table, rowTotals, columnTotals, trivial, progress),
        table.width,
        dims,
        ZERO_INERTIA,
        progress,
      );
  const columns = { masses, standard: vectors.map((vector) => vector.map((value, j) => value / trivial[j])) };
  const standard = projectProfiles(table, columns, rowTotals).map((axis, k) =>
    scale(axis, 1 / Math.sqrt(eigenvalues[k])),
  );
  return {
    eigenvalues,
    partial: partial && eigenvalues.length === dims,
    rows: { masses: rowMasses, standard },
    columns,
  };
}

/** The product of A'A with a vector. */
function gramOperator(table: SparseTable, rowTotals: Float64Array, columnTotals: Float64Array): Operator["times"] {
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
function centredGram(
  { height, width, starts, columns, values }: SparseTable,
  rowTotals: Float64Array,
  columnTotals: Float64Array,
  trivial: Float64Array,
  progress?: Progress,
): Float64Array {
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

/** The transition formula: a profile's principal coordinate is the mean of the frame's standard coordinates under it. */
export function projectProfiles(
  table: SparseTable,
  { masses, standard }: Frame,
  totals = rowSums(table),
): Float64Array[] {
  return multiply(table, standard).map((axis, k) => {
    // Zero but for rounding, which would otherwise swamp the coordinates of a very weak axis.
    const centre = dot(masses, standard[k]);
    for (let i = 0; i < axis.length; i++) axis[i] = axis[i] / totals[i] - centre;
    return axis;
  });
}

/** Each row profile's squared chi-square distance from the average profile. */
export function squaredDistances(table: SparseTable, masses: Float64Array, totals = rowSums(table)): Float64Array {
  const { width, starts, columns, values } = table;
  const distances = new Float64Array(totals.length);
  for (let i = 0; i < distances.length; i++) {
    const factor = 1 / totals[i];
    let distance = 0;
    let covered = 0;
    for (let cell = starts[i] | 0, end = starts[i + 1] | 0; cell < end; cell++) {
      const mass = masses[columns[cell]];
      const deviation = values[cell] * factor - mass;
      distance += (deviation * deviation) / mass;
      covered += mass;
    }
    // Each empty cell adds its column's mass.
    distances[i] = starts[i + 1] - starts[i] === width ? distance : distance + Math.max(0, 1 - covered);
  }
  return distances;
}

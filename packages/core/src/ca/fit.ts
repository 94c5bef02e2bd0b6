import { dot, multiply, scale } from "@chimap/numeric";
import { sum, type Progress } from "@chimap/table";
import { columnSums, rowSums, transposed, type SparseTable } from "@chimap/table/internal";
import { columnAxes } from "./solve.js";

/** The rows, or the columns, as the frame in which the other side's profiles are placed. */
export interface Frame {
  masses: Float64Array;
  /** Standard coordinates, one array an axis. */
  standard: Float64Array[];
  /** What each one's squared difference counts for in a distance, where that is not 1 over its mass. */
  metric?: Float64Array;
}

export interface CaFit {
  /** The principal inertias. */
  eigenvalues: number[];
  /** There are more axes, whose inertias were not computed. */
  partial: boolean;
  rows: Frame;
  columns: Frame;
}

/** Correspondence analysis of a table with no empty row or column, keeping up to `dims` axes. */
export function fitCa(table: SparseTable, dims: number, progress?: Progress): CaFit {
  if (table.width > table.height) {
    const { rows, columns, ...rest } = fitCa(transposed(table), dims, progress);
    return { ...rest, rows: columns, columns: rows };
  }
  const rowTotals = rowSums(table);
  const columnTotals = columnSums(table);
  const total = sum(rowTotals);
  const [rowMasses, masses] = [rowTotals, columnTotals].map((totals) => totals.map((value) => value / total));

  const trivial = masses.map(Math.sqrt);
  const {
    values: eigenvalues,
    vectors,
    partial,
  } = columnAxes({ table, rowTotals, columnTotals, trivial }, dims, progress);
  const columns = { masses, standard: vectors.map((vector) => vector.map((value, j) => value / trivial[j])) };
  const standard = projectProfiles(table, columns, rowTotals).map((axis, k) =>
    scale(axis, 1 / Math.sqrt(eigenvalues[k])),
  );
  return {
    eigenvalues,
    partial,
    rows: { masses: rowMasses, standard },
    columns,
  };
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

import { addScaled, dot, gramProduct, leadingEigen, scale, symmetricEigen, type Operator } from "@chimap/numeric";
import { range, sum, type Progress } from "@chimap/table";
import { columnSums, pick, rowSums, type SparseTable } from "@chimap/table/internal";
import { ZERO_INERTIA } from "../axes/fields.js";
import { projectProfiles, type CaFit } from "./fit.js";

/** How an analysis departs from the plain one. */
export interface Variant {
  /** The columns count equally, and not by the inverse of their masses. */
  nonsymmetric: boolean;
  /** Positions of the rows and of the columns that shape the axes, in rising order. */
  rows: number[];
  columns: number[];
}

/** Past this many columns, only the axes that are kept are computed. */
const DIRECT = 500;

/**
 * The principal components of the row profiles under another metric. The profiles and their masses are always the whole
 * table's, so that the inertias of subsets add up to it (Greenacre and Pardo, 2006). Giving the columns equal weights
 * makes it non-symmetric CA (Lauro and D'Ambra, 1984).
 */
export function fitVariant(table: SparseTable, variant: Variant, dims: number, progress?: Progress): CaFit {
  const rowTotals = rowSums(table);
  const total = sum(rowTotals);
  const rowMasses = rowTotals.map((value) => value / total);
  const masses = columnSums(table).map((value) => value / total);
  const metric = new Float64Array(table.width);
  for (const j of variant.columns) metric[j] = variant.nonsymmetric ? 1 : 1 / masses[j];
  const rowMetric = new Float64Array(table.height);
  for (const i of variant.rows) rowMetric[i] = 1 / rowMasses[i];

  const operator = covarianceOperator(table, variant, rowTotals, masses, metric);
  const partial = operator.size > DIRECT;
  const { values, vectors } = partial
    ? leadingEigen(operator, dims, ZERO_INERTIA, progress)
    : symmetricEigen(denseMatrix(operator), operator.size, dims, ZERO_INERTIA, progress);
  const standard = vectors.map((vector) => {
    const axis = new Float64Array(table.width);
    for (const [a, j] of variant.columns.entries()) axis[j] = vector[a] * Math.sqrt(metric[j]);
    return axis;
  });
  const columns = { masses, metric, standard };
  const rowAxes = projectProfiles(table, columns, rowTotals).map((axis, k) =>
    axis.map((value, i) => (rowMetric[i] ? value / Math.sqrt(values[k]) : 0)),
  );
  return {
    eigenvalues: values,
    partial: partial && values.length >= dims,
    rows: { masses: rowMasses, metric: rowMetric, standard: rowAxes },
    columns,
  };
}

/** The sum over the chosen rows of r (a - c) (a - c)', for a row's mass r and profile a, with the metric's root on each side. */
function covarianceOperator(
  table: SparseTable,
  { rows, columns }: Variant,
  rowTotals: Float64Array,
  masses: Float64Array,
  metric: Float64Array,
): Operator {
  const total = sum(rowTotals);
  const part = pick(table, rows, columns);
  const uncentred = gramProduct(
    part,
    Float64Array.from(rows, (i) => 1 / (rowTotals[i] * total)),
  );
  const centre = Float64Array.from(columns, (j) => masses[j]);
  const sums = scale(columnSums(part), 1 / total);
  const rowMass = sum(rows.map((i) => rowTotals[i])) / total;
  const roots = Float64Array.from(columns, (j) => Math.sqrt(metric[j]));
  function times(vector: Float64Array): Float64Array {
    const scaled = vector.map((value, a) => value * roots[a]);
    const product = uncentred(scaled);
    addScaled(product, sums, -dot(centre, scaled));
    addScaled(product, centre, rowMass * dot(centre, scaled) - dot(sums, scaled));
    return product.map((value, a) => value * roots[a]);
  }
  return { size: columns.length, times, known: [] };
}

function denseMatrix({ size, times }: Operator): Float64Array {
  const matrix = new Float64Array(size * size);
  for (const a of range(size)) matrix.set(times(new Float64Array(size).fill(1, a, a + 1)), a * size);
  return matrix;
}

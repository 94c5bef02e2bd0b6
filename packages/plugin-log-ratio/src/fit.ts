import { addScaled, dot, symmetricEigen } from "@chimap/numeric";
import { margins, range, sum, transpose, type Crosstab, type Progress } from "@chimap/table";
import * as messages from "./messages.js";

export interface Side {
  masses: Float64Array;
  /** Standard coordinates, one array an axis. */
  standard: Float64Array[];
  /** Each point's squared distance from the origin, over all the axes. */
  distances: Float64Array;
}

export interface Fit {
  eigenvalues: number[];
  totalInertia: number;
  rows: Side;
  columns: Side;
}

const MAX_SHORTER_SIDE = 1000;
/** The logarithms are good to about 1e-15, so a variance below this is rounding error. */
const NO_VARIANCE = 1e-24;
/** As is an axis with less than this share of it. */
const NO_SHARE = 1e-12;

/**
 * The singular value decomposition of sqrt(r) Z sqrt(c), where r and c are the masses, and Z holds the logarithms of the
 * cells with their weighted row and column means taken out. Every cell must be positive.
 */
export function fitLogRatios(table: Crosstab, dims: number, equalMasses: boolean, progress: Progress): Fit {
  const height = table.rowLabels.length;
  const width = table.columnLabels.length;
  if (width > height) {
    const fit = fitLogRatios(transpose(table), dims, equalMasses, progress);
    return { ...fit, rows: fit.columns, columns: fit.rows };
  }
  if (width > MAX_SHORTER_SIDE) throw messages.tableTooLarge({ side: width, limit: MAX_SHORTER_SIDE });
  const totals = margins(table);
  const [r, c] = [totals.rows, totals.columns].map((amounts) => {
    const total = sum(amounts);
    return amounts.map((amount) => (equalMasses ? 1 / amounts.length : amount / total));
  });

  const z = doubleCentredLogs(table, r, c);
  const rootC = c.map(Math.sqrt);
  const products = new Float64Array(width * width);
  const rowDistances = r.map((mass, i) => {
    if (i % 256 === 0) progress("Multiplying the rows", i / height);
    const scaled = z[i].map((value, j) => value * rootC[j]);
    for (let j = 0; j < width; j++)
      for (let k = 0; k <= j; k++) products[j * width + k] += mass * scaled[j] * scaled[k];
    return dot(scaled, scaled);
  });
  const columnDistances = c.map((mass, j) => products[j * width + j] / mass);

  const variance = dot(r, rowDistances);
  const totalInertia = variance > NO_VARIANCE ? variance : 0;
  // The solver wants entries of at most 1, which dividing by the trace ensures.
  const { values: shares, vectors } = totalInertia
    ? symmetricEigen(
        products.map((value) => value / totalInertia),
        width,
        dims,
        NO_SHARE,
        progress,
      )
    : { values: [], vectors: [] };
  const eigenvalues = shares.map((share) => share * totalInertia);
  const rowAxes = vectors.map((vector, k) => {
    const weights = vector.map((value, j) => (value * rootC[j]) / Math.sqrt(eigenvalues[k]));
    return r.map((_, i) => dot(z[i], weights));
  });
  const columnAxes = vectors.map((vector) => vector.map((value, j) => value / rootC[j]));
  return {
    eigenvalues,
    totalInertia,
    rows: { masses: r, standard: rowAxes, distances: rowDistances },
    columns: { masses: c, standard: columnAxes, distances: columnDistances },
  };
}

/** One array a row. */
function doubleCentredLogs({ values }: Crosstab, r: Float64Array, c: Float64Array): Float64Array[] {
  const columnMeans = new Float64Array(c.length);
  const rows = range(r.length).map((i) => {
    const logs = values.subarray(i * c.length, (i + 1) * c.length).map(Math.log);
    const mean = dot(logs, c);
    const centred = logs.map((value) => value - mean);
    addScaled(columnMeans, centred, r[i]);
    return centred;
  });
  for (const row of rows) addScaled(row, columnMeans, -1);
  return rows;
}

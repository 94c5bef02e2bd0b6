import { crossColumns, range, sum, type Coded, type Codes } from "@chimap/table";
import { allocateColumns, offsetsOf, rowsWhere, scoreColumns, takeRows } from "@chimap/table/internal";

/** What fills a gap. A row at position u belongs to a category by share x (1 + loadings . u). */
export interface Imputation {
  shares: number[];
  /** One array an axis: the standard coordinates, times the root of the axis's shrinkage. */
  loadings: number[][];
}

/** The rows that lack an answer. In each column, the last code is that of a gap. */
export interface Gaps {
  /** Where each variable's real categories start, followed by their number. */
  offsets: number[];
  /** Their positions among all the rows. */
  rows: Uint32Array;
  columns: Coded[];
  /** Row i lacks the variables in `lacking` from `starts[i]` up to `starts[i + 1]`. */
  starts: Uint32Array;
  lacking: Uint32Array;
}

/** `sizes` counts each variable's real categories, and a gap has the code that follows theirs. */
export function findGaps(codes: readonly Codes[], sizes: readonly number[]): Gaps {
  const rowCount = codes[0].length;
  const counts = new Uint32Array(rowCount);
  for (const [q, own] of codes.entries())
    for (let row = 0; row < rowCount; row++) counts[row] += +(own[row] === sizes[q]);
  const rows = rowsWhere(rowCount, (row) => counts[row] > 0);
  const columns = codes.map((own, q) => ({ codes: takeRows(own, rows), size: sizes[q] + 1 }));
  const starts = new Uint32Array(rows.length + 1);
  for (let i = 0; i < rows.length; i++) starts[i + 1] = starts[i] + counts[rows[i]];
  const lacking = new Uint32Array(starts[rows.length]);
  const next = starts.slice();
  for (const [q, column] of columns.entries())
    for (let i = 0; i < rows.length; i++) if (column.codes[i] === sizes[q]) lacking[next[i]++] = q;
  return { offsets: offsetsOf(sizes), rows, columns, starts, lacking };
}

/** The weighted cross-table of the answers that were given, without the gaps' codes. */
export function crossAnswers(codes: readonly Codes[], sizes: readonly number[], weights?: Float64Array): Float64Array {
  const columns = codes.map((own, q) => ({ codes: own, size: sizes[q] + 1 }));
  const [whole] = crossColumns(columns, columns, [weights]);
  const starts = offsetsOf(columns.map(({ size }) => size));
  const real = sizes.flatMap((size, q) => range(size).map((i) => starts[q] + i));
  return Float64Array.from(real.flatMap((j) => real.map((l) => whole[j * starts[sizes.length] + l])));
}

const MOST_SWEEPS = 500;

/**
 * Each row's position, one array an axis. It is u = b + M u, where b comes from the answers given, and M u from filling
 * the others at u. Solving that outright saves the many rounds in which a row with many gaps would creep into place.
 */
export function positionsOf(
  { offsets, rows, columns, starts, lacking }: Gaps,
  { shares, loadings }: Imputation,
  tolerance = 1e-9,
): Float64Array[] {
  const dims = loadings.length;
  const variableCount = columns.length;
  const categoriesOf = (q: number): number[] => range(offsets[q + 1] - offsets[q]).map((i) => offsets[q] + i);
  const variables = range(variableCount).map(categoriesOf);
  const scores = loadings.map((axis) => ({
    constant: 0,
    values: variables.flatMap((own) => {
      const centre = sum(own.map((j) => shares[j] * axis[j]));
      return [...own.map((j) => (axis[j] - centre) / variableCount), 0];
    }),
  }));
  const positions =
    dims && rows.length ? scoreColumns(columns, scores, rows.length) : allocateColumns(dims, rows.length);
  const parts = Float64Array.from(
    variables.flatMap((own) =>
      loadings.flatMap((a) => loadings.map((b) => sum(own.map((j) => shares[j] * a[j] * b[j])) / variableCount)),
    ),
  );
  const cells = dims * dims;
  const matrix = new Float64Array(cells);
  const given = new Float64Array(dims);
  const position = new Float64Array(dims);
  for (let i = 0; i < rows.length; i++) {
    for (let cell = 0, at = lacking[starts[i]] * cells; cell < cells; cell++) matrix[cell] = parts[at + cell];
    for (let gap = starts[i] + 1; gap < starts[i + 1]; gap++)
      for (let cell = 0, at = lacking[gap] * cells; cell < cells; cell++) matrix[cell] += parts[at + cell];
    for (let k = 0; k < dims; k++) position[k] = given[k] = positions[k][i];
    settle(position, given, matrix, tolerance);
    for (let k = 0; k < dims; k++) positions[k][i] = position[k];
  }
  return positions;
}

/** Gauss-Seidel sweeps, which converge because the identity less M is positive definite. They stop at a move under `tolerance`. */
function settle(position: Float64Array, given: Float64Array, matrix: Float64Array, tolerance: number): void {
  const dims = position.length;
  for (let sweep = 0, moved = Infinity; moved > tolerance && sweep < MOST_SWEEPS; sweep++) {
    moved = 0;
    for (let k = 0; k < dims; k++) {
      let rest = given[k] - position[k];
      for (let l = 0; l < dims; l++) rest += matrix[k * dims + l] * position[l];
      const room = 1 - matrix[k * dims + k];
      // With no room, none of the row's answers says anything about this axis.
      const step = room > 1e-9 ? rest / room : 0;
      position[k] += step;
      moved += Math.abs(step);
    }
  }
}

/** The membership in category j of the row with gaps number i. */
export function membershipAt(
  { shares, loadings }: Imputation,
  positions: readonly Float64Array[],
  i: number,
  j: number,
): number {
  let factor = 1;
  for (let k = 0; k < loadings.length; k++) factor += loadings[k][j] * positions[k][i];
  return shares[j] * factor;
}

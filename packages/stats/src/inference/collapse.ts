import { combine, type Combination, type Covariance } from "@chimap/source";
import { range, sum } from "@chimap/table";
import type { Cells } from "./contingency.js";

/** The returned function gives one cell against the rest of its row, the rest of its column, and all the others. */
export function collapser(values: readonly number[], width: number): (i: number, j: number) => number[] {
  const rows = Array<number>(values.length / width).fill(0);
  const columns = Array<number>(width).fill(0);
  values.forEach((value, cell) => {
    rows[Math.floor(cell / width)] += value;
    columns[cell % width] += value;
  });
  const total = sum(rows);
  return (i, j) => {
    const cell = values[i * width + j];
    const rest = total - rows[i] - columns[j] + cell;
    // Subtraction leaves dust where the other cells are all empty.
    return [cell, rows[i] - cell, columns[j] - cell, rest > 1e-15 * values.length * total ? rest : 0];
  };
}

/** The same four cells as a table of their own, with all that is known of their sampling. */
export function tableCollapser({ width, values, sampling }: Cells): (i: number, j: number) => Cells {
  const collapse = (cells: ArrayLike<number>): ReturnType<typeof collapser> => collapser(Array.from(cells), width);
  const valuesAt = collapse(values);
  if (!sampling) return (i, j) => ({ width: 2, values: valuesAt(i, j) });
  const casesAt = collapse(sampling.cases);
  const squaresAt = collapse(sampling.squares);
  const covarianceAt = sampling.design?.covariance && covarianceCollapser(sampling.design.covariance, width);
  return (i, j) => ({
    width: 2,
    values: valuesAt(i, j),
    sampling: {
      cases: casesAt(i, j),
      squares: squaresAt(i, j),
      design: sampling.design && { covariance: covarianceAt?.(i, j) },
    },
  });
}

/** The margins join the cells once, after which each of the four is a sum of at most four totals. */
function covarianceCollapser(covariance: Covariance, width: number): (i: number, j: number) => Covariance {
  const { size } = covariance;
  const height = size / width;
  const sumOf = (cells: number[]): Combination => cells.map((cell) => [cell, 1]);
  const extended = combine(covariance, [
    ...range(size).map((cell) => sumOf([cell])),
    ...range(height).map((i) => sumOf(range(width).map((j) => i * width + j))),
    ...range(width).map((j) => sumOf(range(height).map((i) => i * width + j))),
    sumOf(range(size)),
  ]);
  return (i, j) => {
    const cell = i * width + j;
    const row = size + i;
    const column = size + height + j;
    const total = extended.size - 1;
    // prettier-ignore
    return combine(extended, [
      [[cell, 1]],
      [[row, 1], [cell, -1]],
      [[column, 1], [cell, -1]],
      [[total, 1], [row, -1], [column, -1], [cell, 1]],
    ]);
  };
}

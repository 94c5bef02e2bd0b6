import { wait, type Source, type Steps } from "@chimap/source";
import { sum, type Crosstab } from "@chimap/table";
import { fromDense, pick, type SparseTable } from "@chimap/table/internal";
import type { CrosstabOptions } from "@chimap/understand";
import { readTicks, type CrossOptions } from "./questions-two-way.js";
import { answeredCategories, crossedVariables, readTwoWay, skippedNotes, type TwoWay } from "./two-way.js";

/** A two-way table without its zeros. Under sampling weights, `sampling` has one value for each of its cells. */
export interface SparseTwoWay extends Omit<TwoWay, "crosstab"> {
  crosstab: Omit<Crosstab, "values"> & { cells: SparseTable };
}

/** As `readTwoWay`, but records are crossed without ever making the table dense, where the source can do that. */
export function* readSparseTwoWay(
  source: Source,
  options: CrossOptions,
  unread?: CrosstabOptions["unread"],
): Steps<SparseTwoWay> {
  const ticks = yield* readTicks(source, options);
  const variables = ticks ? undefined : yield* crossedVariables(source, options);
  if (!variables || !source.cells) {
    const {
      crosstab: { values, ...about },
      sampling,
      ...rest
    } = ticks ?? (yield* readTwoWay(source, options, unread));
    const sparse = (dense: Float64Array): SparseTable =>
      fromDense(dense, about.rowLabels.length, about.columnLabels.length);
    return {
      ...rest,
      crosstab: { ...about, cells: sparse(values) },
      sampling: sampling && { cases: sparse(sampling.cases).values, squares: sparse(sampling.squares).values },
    };
  }
  const [rows, columns] = variables;
  const whole = yield* wait(source.cells({ rows: rows.name, columns: columns.name }));
  const [keptRows, keptColumns] = variables.map(answeredCategories);
  const [cells, cases, squares] = whole.map((table) => pick(table, keptRows, keptColumns));
  return {
    crosstab: {
      rowName: rows.name,
      columnName: columns.name,
      rowLabels: keptRows.map((i) => rows.labels[i]),
      columnLabels: keptColumns.map((j) => columns.labels[j]),
      cells,
    },
    sampling: cases && { cases: cases.values, squares: squares.values },
    variables,
    notes: skippedNotes(
      source,
      variables,
      cells === whole[0] ? 0 : sum((whole[1] ?? whole[0]).values) - sum((cases ?? cells).values),
    ),
  };
}

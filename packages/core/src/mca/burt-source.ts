import { wait, type Source, type Steps, type Variable } from "@chimap/plugin";
import { labelText, range, subtable, sum, type Crosstab, type Label } from "@chimap/table";
import { countLayout, groupBy } from "@chimap/table/internal";
import * as messages from "../messages/burt.js";
import { splitNames } from "./category-names.js";

interface BurtCategory {
  variable: string;
  label: Label;
  /** Its row and column. */
  index: number;
}

/** A source whose counts are a ready Burt table. It has no rows. */
export function* burtSource(input: Source): Steps<Source> {
  // "How=a" and "how=a" belong to two variables, so labels must not be merged.
  const table = squared(
    yield* wait(
      (yield* wait(input.refine({ clean: false, labelCase: undefined }))).crosstab({
        totals: "keep",
        values: "counts",
      }),
    ),
  );
  const size = table.rowLabels.length;
  const cell = (a: number, b: number): number => table.values[a * size + b];
  const groups = groupBy(
    categoriesOf(table).filter(({ index }) => sum(table.values.subarray(index * size, (index + 1) * size)) > 0),
    ({ variable }) => variable,
  );
  const total = checkBurt(table, groups);

  const variables = (names: readonly string[]): Variable[] =>
    names.map((name) => {
      const categories = groups.get(name) ?? [];
      const counts = Float64Array.from(categories, ({ index }) => cell(index, index));
      const kind = categories.length > 1 ? "categorical" : "constant";
      return {
        name,
        labels: categories.map(({ label }) => label),
        counts,
        weights: counts,
        kind,
        recipe: { name, column: name, match: "case", missing: ["NA"] },
      };
    });
  const indices = (names: readonly string[]): number[] =>
    names.flatMap((name) => (groups.get(name) ?? []).map(({ index }) => index));
  const needsRecords = (): never => {
    throw messages.needsRecords();
  };
  return {
    names: [...groups.keys()],
    settings: {},
    filters: [],
    totals: () => ({ rows: 0, cases: total, weight: total, effectiveSize: total }),
    variables,
    count({ rows, columns }) {
      const { values } = subtable(table, indices(rows), indices(columns));
      return { ...countLayout(variables(rows), variables(columns)), weights: values, cases: values, squares: values };
    },
    sumNumbers: needsRecords,
    score: needsRecords,
    group: needsRecords,
    rows: needsRecords,
    crosstab: () => table,
    refine: needsRecords,
    notes: input.notes,
  };
}

/** The table with its columns in the order of its rows. */
function squared(table: Crosstab): Crosstab {
  const [rows, columns] = [table.rowLabels, table.columnLabels].map((labels) =>
    labels.map((label) => labelText(label).trim()),
  );
  if (rows.length !== columns.length) throw messages.notSquare({ rows: rows.length, columns: columns.length });
  const positions = new Map(columns.map((label, j) => [label, j]));
  const stray = rows.find((label) => !positions.has(label));
  if (stray !== undefined) throw messages.rowWithoutColumn({ row: stray });
  return {
    ...subtable(
      table,
      range(rows.length),
      rows.map((label) => positions.get(label) as number),
    ),
    rowLabels: rows,
  };
}

/** Labels are `variable=label`, or `variable:label` as R's ca writes them. Otherwise the zero blocks show the variables. */
function categoriesOf({ rowLabels, values }: Crosstab): BurtCategory[] {
  const labels = rowLabels.map(labelText);
  const named = splitNames(labels);
  if (named) return named.map((category, index) => ({ ...category, index }));
  let start = 0;
  let count = 1;
  return labels.map((text, index) => {
    if (values.subarray(index * labels.length + start, index * labels.length + index).some(Boolean))
      [start, count] = [index, count + 1];
    return { variable: `variable ${count}`, label: text, index };
  });
}

/** Checks symmetry and margins, and returns the number of cases. */
function checkBurt({ rowLabels, values }: Crosstab, groups: Map<string, BurtCategory[]>): number {
  const size = rowLabels.length;
  const name = (index: number): string => labelText(rowLabels[index]);
  const differ = (a: number, b: number): boolean => Math.abs(a - b) > 1e-9 * Math.max(a, b);
  for (let a = 0; a < size; a++)
    for (let b = 0; b < a; b++)
      if (differ(values[a * size + b], values[b * size + a]))
        throw messages.notSymmetric({
          row: name(a),
          column: name(b),
          cell: values[a * size + b],
          mirrored: values[b * size + a],
        });
  const variables = [...groups];
  if (variables.length < 2) throw messages.oneVariable();
  for (const { index } of variables.flatMap(([, categories]) => categories))
    for (const [variable, categories] of variables) {
      const across = sum(categories.map((category) => values[index * size + category.index]));
      if (differ(across, values[index * size + index]))
        throw messages.marginsDisagree({ row: name(index), diagonal: values[index * size + index], across, variable });
    }
  return sum(variables[0][1].map(({ index }) => values[index * size + index]));
}

import type { Source, SparseTwoWay } from "@chimap/plugin";
import type { Label } from "@chimap/table";
import { modelHeader, rowRulesOf } from "../model/schema.js";
import type { Words } from "../text/read-words.js";
import type { CaFit } from "./fit.js";
import type { CaModel } from "./model.js";

/** `labels` are those of the active columns. */
export function caModelOf(
  source: Source,
  { crosstab, variables, ticks }: SparseTwoWay,
  labels: Label[],
  fit: CaFit,
  text?: Words,
): CaModel {
  const { masses, metric, standard } = fit.columns;
  const active = new Set(labels);
  const { count, weight } = source.settings;
  const rows = { count, weight, rules: rowRulesOf(source) };
  return {
    ...modelHeader("ca"),
    eigenvalues: fit.eigenvalues.slice(0, standard.length),
    columns: labels.map((label, j) => ({
      label,
      mass: masses[j],
      // Adding 0 turns -0 into 0, as saving does.
      standard: standard.map((axis) => axis[j] + 0),
      ...(metric && { metric: metric[j] }),
    })),
    otherColumns: (variables || ticks || text ? crosstab.columnLabels : source.names.slice(1)).filter(
      (label) => !active.has(label),
    ),
    ...(variables && { records: { rows: variables[0].recipe, columns: variables[1].recipe, ...rows } }),
    ...(text && { text: { column: text.column, rows: text.rows.recipe, ...rows } }),
  };
}

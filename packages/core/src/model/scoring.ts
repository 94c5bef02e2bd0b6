import { type ScoreOutput, type Scoring } from "@chimap/plugin";
import { range, sum } from "@chimap/table";
import type { CaModel } from "../ca/model.js";

/** The first scores are the axes. */
export function coordinateOutputs(dims: number, over?: number): ScoreOutput[] {
  return range(dims).map((k) => ({ field: `dim${k + 1}`, type: "identity", score: k, over }));
}

/** A row sits at the mean of its columns' standard coordinates. The scores are their sums, and then the row's total. */
export function caScoring({ eigenvalues, columns, otherColumns, records }: CaModel): Scoring {
  const others = records ? otherColumns : [];
  const scoreOf = (value: (column: CaModel["columns"][number]) => number): { constant: 0; values: number[] } => ({
    constant: 0,
    values: [...columns.map(value), ...others.map(() => 0)],
  });
  const over = eigenvalues.length;
  // Zero but for rounding, which would otherwise swamp the coordinates of a very weak axis.
  const centres = eigenvalues.map((_, k) => sum(columns.map(({ mass, standard }) => mass * standard[k])));
  const masses = scoreOf(({ mass }) => mass).values;
  const metric = scoreOf(({ mass, metric: own = 1 / mass }) => own).values;
  const labels = [...columns.map(({ label }) => label), ...others];
  return {
    terms: records
      ? { variables: [{ recipe: records.columns, labels }] }
      : { amounts: labels.map(String), ignored: otherColumns.map(String) },
    scores: [...centres.map((centre, k) => scoreOf(({ standard }) => standard[k] - centre)), scoreOf(() => 1)],
    outputs: [
      ...coordinateOutputs(over, over),
      ...range(over).map((k): ScoreOutput => ({
        field: `cos2Dim${k + 1}`,
        type: "quality",
        score: k,
        over,
        masses,
        metric,
      })),
    ],
    rules: records?.rules,
    sumBy: records && { recipe: records.rows, count: records.count, weight: records.weight },
  };
}

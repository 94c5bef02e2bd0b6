import { squaredDistances } from "@chimap/numeric";
import type { Cell, Note } from "@chimap/table";
import type { SparseTable } from "@chimap/table/internal";
import type { ScoreOutput } from "../engine.js";

/** A column of a table that has a row for each row of the data. */
export type Field = readonly [name: string, values: ArrayLike<Cell>];

/** New rows, with a model's scores. */
export interface Scored {
  /** The fields that say which row is which. */
  identity: Field[];
  scores: Float64Array[];
  /** For the rows of a table: their cells, in the columns of the model. */
  cells?: SparseTable;
  notes: Note[];
}

/** Below this squared distance, a profile is at the origin and has no direction. */
const AT_ORIGIN = 1e-20;

/** One field for every row. NaN stands for null. */
export function outputValues(
  output: ScoreOutput,
  { scores, cells }: Pick<Scored, "scores" | "cells">,
): ArrayLike<Cell> {
  const over = "over" in output && output.over !== undefined ? scores[output.over] : undefined;
  const divided = (values: Float64Array): Float64Array =>
    over ? values.map((value, row) => (over[row] === 0 ? NaN : value / over[row])) : values;
  switch (output.type) {
    case "identity":
      return divided(scores[output.score]);
    case "square":
      return divided(scores[output.score].map((value) => value * value));
    case "logistic":
      return scores[output.score].map((value) => 1 / (1 + Math.exp(-value)));
    case "argmax": {
      const best = highest(output.scores.map((k) => scores[k]));
      return Array.from(best, (k, row) => (over?.[row] === 0 ? null : output.values[k]));
    }
    case "softmax":
      return greatestProbability(output.scores.map((k) => scores[k]));
    case "quality": {
      const distances = squaredDistances(cells as SparseTable, output, over as Float64Array);
      return divided(scores[output.score]).map((value, row) =>
        distances[row] > AT_ORIGIN ? Math.min(1, (value * value) / distances[row]) : NaN,
      );
    }
  }
}

/** For each row, the position of its highest score; the first on a tie. */
function highest(scores: readonly Float64Array[]): Uint32Array {
  const best = new Uint32Array(scores[0].length);
  for (let k = 1; k < scores.length; k++)
    for (let row = 0; row < best.length; row++) if (scores[k][row] > scores[best[row]][row]) best[row] = k;
  return best;
}

function greatestProbability(scores: readonly Float64Array[]): Float64Array {
  const best = highest(scores);
  const totals = new Float64Array(best.length);
  for (const score of scores)
    for (let row = 0; row < totals.length; row++) totals[row] += Math.exp(score[row] - scores[best[row]][row]);
  return totals.map((total) => 1 / total);
}

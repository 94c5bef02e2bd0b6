import { wait, type Source, type Steps } from "@chimap/plugin";
import { range, sum } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import type { SurveyColumn } from "../plan/column.js";
import type { Prepared } from "../prepare.js";
import { sampleOf } from "../understand/sample.js";

export type Quality = {
  /** Rows in the input, or the sum of their counts. */
  n: number;
  completes: number;
  dropOuts: number;
  /** Questions, with a grid or a multi-select as one, that were put to some only. */
  routedQuestions: number;
  /** The share of the completes who gave one answer all the way down every long grid. Null when there is no such grid. */
  straightLining: number | null;
  weight: string | null;
  /** Kish's effective size of all the rows, and of the completes. */
  effectiveSize: number;
  effectiveCompletes: number;
};

/** Fewer items than this get the same answer from many attentive people. */
const LONG_GRID = 5;

export function* qualityOf(plan: Prepared): Steps<Quality> {
  const everyone = plan.understanding.everyone.source;
  const all = yield* wait(everyone.totals());
  const kept = yield* wait(plan.source.totals());
  const routed = plan.columns.filter(({ rule }) => rule === "routed-questions");
  return {
    n: all.cases,
    completes: kept.cases,
    dropOuts: all.cases - kept.cases,
    routedQuestions: new Set(routed.map(({ name, question }) => question?.name ?? name)).size,
    straightLining: yield* straightLining(plan.source, plan.columns),
    weight: everyone.settings.weight ?? null,
    effectiveSize: all.effectiveSize,
    effectiveCompletes: kept.effectiveSize,
  };
}

function* straightLining(source: Source, columns: readonly SurveyColumn[]): Steps<number | null> {
  const items = columns.filter(({ question, role }) => question?.type === "grid" && role !== "ignored");
  const grids = [...groupBy(items, ({ question }) => question).values()].filter(({ length }) => length >= LONG_GRID);
  if (!grids.length) return null;
  const sample = yield* sampleOf(
    source,
    grids.flat().map(({ variable }) => variable),
  );
  const coded = grids.map((grid) => grid.filter(({ name }) => sample.has(name)).map(({ name }) => sample.column(name)));
  const cases = range(sample.rowCount).map((row) => sample.counts?.[row] ?? 1);
  const straight = cases.filter((_, row) => {
    const filled = coded
      .map((grid) => grid.map(({ labels, codes }) => labels[codes[row]]).filter((label) => label !== null))
      .filter(({ length }) => length >= LONG_GRID);
    return filled.length > 0 && filled.every((answers) => new Set(answers).size === 1);
  });
  return sum(straight) / sum(cases);
}

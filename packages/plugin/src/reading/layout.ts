import { wait, type Source, type Steps } from "@chimap/source";
import { judgeLayout, mayLabelRows, type LayoutJudgement } from "@chimap/understand";

/** Whether a source is a crosstab or records. A column of counts or weights declares records, and leaves nothing to decide. */
export function* layoutOf(source: Source): Steps<Omit<LayoutJudgement, "decision"> & Partial<LayoutJudgement>> {
  const { count, weight } = source.settings;
  if (!source.names.length || count !== undefined || weight !== undefined)
    return { likely: "records", sure: "records" };
  const { rows } = yield* wait(source.totals());
  const first = yield* wait(source.variables(source.names.slice(0, 1)));
  return judgeLayout(rows, mayLabelRows(rows, first[0]) ? yield* wait(source.variables(source.names)) : first);
}

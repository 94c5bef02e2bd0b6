import { twoWayOptions, wait, type Source, type Steps } from "@chimap/plugin";
import { inspectAnalysis } from "@chimap/survey";
import type { Plan } from "@chimap/table";
import { resolveOptions } from "@chimap/plugin";
import { layoutOf, runContext } from "@chimap/plugin/internal";
import { isDecision } from "@chimap/table/internal";

function* planOf(source: Source, options: object): Steps<Plan> {
  const { likely: layout } = yield* layoutOf(source);
  const settings = resolveOptions(inspectAnalysis.options, options);
  if (layout === "crosstab") yield* wait(source.crosstab(resolveOptions(twoWayOptions, options)));
  const notes =
    layout === "records" ? (yield* inspectAnalysis.run(source, settings, runContext(inspectAnalysis, {}))).notes : [];
  return { formatVersion: 1, layout, decisions: [...source.notes(), ...notes].filter(isDecision) };
}

const { totals, values } = twoWayOptions;

/** The options that bear on a plan are those of the analysis that shows it, and those that settle a crosstab. */
export const planner = { options: { ...inspectAnalysis.options, totals, values }, planOf };

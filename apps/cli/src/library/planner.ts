import { twoWayOptions } from "@chimap/plugin";
import { inspectAnalysis, planOf } from "@chimap/survey";

const { totals, values } = twoWayOptions;

/** The options that bear on a plan are those of the analysis that shows it, and those that settle a crosstab. */
export const planner = { options: { ...inspectAnalysis.options, totals, values }, planOf };

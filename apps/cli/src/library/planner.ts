import { twoWayOptions } from "@chimap/plugin";
import { inspectAnalysis, planOf } from "@chimap/survey";

const { totals, values } = twoWayOptions;
const layout = {
  type: "choice",
  choices: ["records", "crosstab"],
  help: "Whether each row is a case, or the file is a table of counts. Default: recognised.",
} as const;

/** The options that bear on a plan are those of the analysis that shows it, and those that settle a crosstab. */
export const planner = { options: { ...inspectAnalysis.options, layout, totals, values }, planOf };

import type { classify } from "@chimap/classify";
import type { hcpc, kmodes, lca, segments, TypingOptions, TypingResult } from "@chimap/cluster";
import type { ca, famd, mca, mfa } from "@chimap/core";
import type { CompositeResult, OptionInput } from "@chimap/plugin";
import type {
  burt,
  ChisqResult,
  ChisqAnalysisOptions,
  crosstab,
  indicator,
  paired,
  profile,
  RakingOptions,
  screen,
  weight,
} from "@chimap/stats";
import type { inspect, toplines } from "@chimap/survey";
import type { planner } from "./planner.js";

type SurveyRules = Omit<OptionInput<typeof planner.options>, "vars" | "drop" | "sup" | "totals" | "values">;

/** An analysis takes and gives what its plain function does, and takes the survey rules' options too. */
interface Like<Plain extends (data: never, options: never) => unknown> {
  options: NonNullable<Parameters<Plain>[1]> & SurveyRules & RakingOptions;
  result: ReturnType<Plain>;
}

/** The options and the result of each built-in analysis. */
export type Analyses = {
  burt: Like<typeof burt>;
  ca: Like<typeof ca>;
  chisq: Like<(data: never, options: ChisqAnalysisOptions) => ChisqResult>;
  classify: Like<typeof classify>;
  crosstab: Like<typeof crosstab>;
  famd: Like<typeof famd>;
  hcpc: Like<typeof hcpc>;
  indicator: Like<typeof indicator>;
  inspect: Like<typeof inspect>;
  kmodes: Like<typeof kmodes>;
  lca: Like<typeof lca>;
  mca: Like<typeof mca>;
  mfa: Like<typeof mfa>;
  paired: Like<typeof paired>;
  profile: Like<typeof profile>;
  screen: Like<typeof screen>;
  segments: Like<typeof segments>;
  toplines: Like<typeof toplines>;
  typing: { options: TypingOptions & { model: object }; result: TypingResult };
  weight: Like<typeof weight>;
  report: { options: object; result: CompositeResult };
};

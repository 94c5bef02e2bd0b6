import {
  API_VERSION,
  runOnTable,
  type AnalysisInput,
  type OptionDeclarations,
  type Plugin,
  type StepAnalysis,
} from "@chimap/plugin";
import { withPreparers } from "@chimap/plugin/internal";
import { rakingPreparer } from "@chimap/stats";
import { toTable, type Data, type Result } from "@chimap/table";
import { inspectAnalysis } from "./inspect/inspect.js";
import type { surveyOptions } from "./options.js";
import { surveyReading, surveyRules } from "./preparer.js";
import { toplinesAnalysis } from "./toplines/toplines.js";

const preparers = [surveyRules, surveyReading, rakingPreparer];

export const surveyPlugin: Plugin = {
  name: "@chimap/survey",
  apiVersion: API_VERSION,
  preparers,
  analyses: [toplinesAnalysis, inspectAnalysis],
};

/**
 * Runs an analysis, such as core's `mcaAnalysis`, as the command line does: with clean labels and the survey rules.
 * @example
 * ```js
 * import { analyseSurvey } from "@chimap/survey";
 * import { mcaAnalysis } from "@chimap/core";
 * import { sampleRecords } from "@chimap/plugin/testing";
 * console.log(analyseSurvey(mcaAnalysis, sampleRecords(), { dims: 2 }).tables.dimensions);
 * ```
 */
export function analyseSurvey<Declarations extends OptionDeclarations, Outcome extends Result>(
  analysis: StepAnalysis<Declarations, Outcome>,
  data: Data,
  options?: AnalysisInput<Declarations & typeof surveyOptions>,
): Outcome {
  return runOnTable(withPreparers(analysis, preparers) as StepAnalysis<OptionDeclarations, Outcome>, toTable(data), {
    clean: true,
    ...options,
  });
}

export { inspect, inspectAnalysis, planOf, type InspectOptions } from "./inspect/inspect.js";
export type { AnswerRecord, ColumnRecord, DecisionRecord, InspectResult } from "./inspect/records.js";
export type { Quality } from "./inspect/quality.js";
export type * from "./toplines/result.js";
export { toplines, toplinesAnalysis, type ToplinesOptions } from "./toplines/toplines.js";

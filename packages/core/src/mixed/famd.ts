import {
  runOnTable,
  type AnalysisInput,
  type RunContext,
  type Source,
  type StepAnalysis,
  type Steps,
} from "@chimap/plugin";
import { toTable, type Data } from "@chimap/table";
import { describeMca } from "../mca/describe.js";
import { designMca } from "../mca/design.js";
import { mapCloud } from "../mca/map-cloud.js";
import { parseMcaModel } from "../mca/model.js";
import { readMoments } from "../mca/read-moments.js";
import { MAP_TABLES, type McaResult } from "../mca/result.js";
import type { Mapped } from "../mca/run.js";
import { mcaScoring } from "../mca/scores.js";
import { famdOptions, mapSettings, MIXED_NEEDS, type FamdSettings } from "./options.js";

export type FamdOptions = AnalysisInput<typeof famdOptions>;

/** The tables are MCA's. A category sits at its members' mean, and a number has `corDimK` among the variables. */
export type FamdResult = McaResult;

export const famdAnalysis: StepAnalysis<typeof famdOptions, FamdResult> = {
  name: "famd",
  title: "Factor analysis of mixed data",
  description: "Map numbers and categories together, each variable with an equal say.",
  examples: [
    ["credit.csv --out map.html", "Map every column of categories or numbers"],
    ["credit.csv --vars checking,savings,housing --numeric months,amount,age --sup risk", "Choose the columns"],
  ],
  options: famdOptions,
  needs: () => MIXED_NEEDS,
  tables: MAP_TABLES,
  mainTables: ["categories", "variables"],
  charts: ["map", "numbers", "scree", "contributions", "variables", "individuals", "thermometer"],
  *run(source, options, context) {
    return (yield* runFamd(source, options, context)).result;
  },
  describe: (result) => describeMca(result),
  scoring: (model) => mcaScoring(parseMcaModel(model)),
};

/**
 * Factor analysis of mixed data: the principal components of standardised numbers beside scaled indicators. With
 * numbers alone it is principal component analysis, and with categories alone it has MCA's axes.
 * @example
 * ```js
 * import { famd } from "@chimap/core";
 * const people = { age: [21, 25, 48, 60, 67], pay: [18, 24, 51, 55, 30], home: ["rent", "rent", "own", "own", "own"] };
 * console.log(famd(people, { numeric: ["age", "pay"] }).tables.variables.map(({ corDim1 }) => corDim1));
 * ```
 */
export function famd(data: Data, options?: FamdOptions): FamdResult {
  return runOnTable(famdAnalysis, toTable(data), options);
}

export function* runFamd(source: Source, options: FamdSettings, context: RunContext): Steps<Mapped> {
  const settings = mapSettings(options);
  const design = yield* designMca(source, settings, options);
  const weights = [...design.active, ...design.activeNumbers].map(() => 1);
  const counted = yield* readMoments(design, context.progress);
  const { result } = yield* mapCloud(
    { analysis: "famd", design, weights, plain: false, ...counted },
    settings,
    context,
  );
  return { result, design };
}

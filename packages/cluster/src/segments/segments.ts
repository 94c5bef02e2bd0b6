import {
  resolveOptions,
  type OptionDeclarations,
  runOnTable,
  twoWayNeeds,
  type AnalysisInput,
  type Chapter,
  type RunContext,
  type Source,
  type StepAnalysis,
  type Steps,
} from "@chimap/plugin";
import { applyScoring } from "@chimap/plugin/scoring";
import { option, say, toTable, type Data, type Model, type Result } from "@chimap/table";
import { segmentNeeds } from "../design/options.js";
import { assignPlaced } from "../hcpc/apply.js";
import { hcpcAnalysis } from "../hcpc/hcpc.js";
import { mapLayout } from "../hcpc/options.js";
import { kmodesAnalysis } from "../kmodes/kmodes.js";
import { lcaAnalysis } from "../lca/lca.js";
import * as refusals from "../messages/refusals.js";
import { groundWords } from "../phrases.js";
import type { Method, SegmentsResult } from "../result.js";
import { segmentsScoring } from "../scoring.js";
import { segmentsOptions, type SegmentsSettings } from "./options.js";
import { pickMethod } from "./pick.js";

export type SegmentsOptions = AnalysisInput<typeof segmentsOptions>;

const METHODS = { lca: lcaAnalysis, kmodes: kmodesAnalysis, hcpc: hcpcAnalysis };
/** A report must be quick, and the last tenth of a point of likelihood changes no segment that a reader would notice. */
const SHORT_SEARCH = { lca: { starts: 12, swaps: 12 }, kmodes: {}, hcpc: {} };
const analysisOf = (method: Method): StepAnalysis<OptionDeclarations, Result> => METHODS[method] as never;

export const segmentsAnalysis: StepAnalysis<typeof segmentsOptions, SegmentsResult> = {
  name: "segments",
  title: "Segments",
  description: "Find segments by the method that suits the data, name them, and say whether they are real.",
  examples: [
    ["credit.csv --sup risk --out segments.html", "Find segments, and see how they differ in risk"],
    ["credit.csv --using kmodes --k 3 --append rows.csv", "Choose the method and the number, and add them to the rows"],
  ],
  options: segmentsOptions,
  needs(options) {
    if (options.rows !== undefined) return twoWayNeeds(options);
    return {
      ...segmentNeeds(options, "missing"),
      layout: (options.layout ?? "records") === "records" ? "records" : "crosstab",
    };
  },
  tables: { ...kmodesAnalysis.tables, ...lcaAnalysis.tables, ...hcpcAnalysis.tables },
  mainTables: ["clusters"],
  charts: ["cluster-profiles", "clusters", "cluster-counts", "dendrogram"],
  run: runSegments,
  describe(result) {
    const { method, ground } = result.summary;
    // A segment is the people who were put in it, as in a report or a banner, and not a latent class's expected share.
    const clusters = result.tables.clusters.map((one) => ({
      ...one,
      share: "assignedShare" in one ? Number(one.assignedShare) : one.share,
    }));
    const chapter = analysisOf(method).describe({ ...result, tables: { ...result.tables, clusters } }) as Chapter;
    const why = groundWords[ground]();
    const other = say`Found by ${method}. ${why} Use ${option("using")} for another.`;
    return {
      ...chapter,
      methods: chapter.methods.toSpliced(1, 0, why),
      advice: [...(chapter.advice ?? []), ...(ground === "asked" || ground === "crosstab" ? [] : [other])],
    };
  },
  *apply(saved, source, options) {
    const scoring = segmentsScoring(saved);
    const { method, ...model } = saved as Model & { method: Method };
    const placed = method === "hcpc" ? yield* assignPlaced({ ...model, analysis: method }, source, options) : undefined;
    return placed
      ? { ...placed, summary: { ...placed.summary, model: "segments" } }
      : yield* applyScoring("segments", scoring, source, options);
  },
  scoring: segmentsScoring,
  report: { layouts: ["records", "crosstab"], order: 70 },
};

function* runSegments(source: Source, options: SegmentsSettings, context: RunContext): Steps<SegmentsResult> {
  const { method, ground, numeric = options.numeric } = yield* pickMethod(source, options);
  const isCrosstab = mapLayout(options) === "crosstab";
  if (isCrosstab && method !== "hcpc") throw refusals.methodNeedsRecords({ method });
  const analysis = analysisOf(method);
  for (const name of ["numeric", "ratings"] as const)
    if (options[name] !== undefined && options[name] !== "categories" && !(name in analysis.options))
      throw refusals.methodLacksOption({ method, option: name });

  // A report's way with missing answers is its map's, which another method may not have.
  const { missing } = analysis.options;
  const knowsMissing = missing.type === "choice" && missing.choices.includes(String(options.missing));
  // The groups of a crosstab's rows are judged only when values of k are compared.
  const k = isCrosstab && /^\d+$/.test(options.k ?? "") ? `${options.k}:${options.k}` : options.k;
  const own = resolveOptions(analysis.options, {
    ...options,
    ...SHORT_SEARCH[method],
    k,
    numeric,
    missing: knowsMissing ? options.missing : undefined,
  });
  const result = (yield* analysis.run(source, own, context)) as SegmentsResult;
  return {
    ...result,
    analysis: "segments",
    model: result.model && { ...result.model, analysis: "segments", method },
    summary: { ...result.summary, method, ground, why: groundWords[ground]() },
  };
}

/**
 * Segments by `lca`, `kmodes` or `hcpc`, whichever suits the data. `summary.method` says which, and `using` chooses.
 * @example
 * ```js
 * import { segments } from "@chimap/cluster";
 * const rows = ["aax", "aax", "aay", "bbz", "bbz", "bby"].map(([size, colour, shop]) => ({ size, colour, shop }));
 * console.log(segments(rows, { k: 2 }).summary.why);
 * ```
 */
export function segments(data: Data, options?: SegmentsOptions): SegmentsResult {
  return runOnTable(segmentsAnalysis, toTable(data), options);
}

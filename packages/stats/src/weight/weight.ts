import { runOnTable, wait, type AnalysisInput, type StepAnalysis } from "@chimap/plugin";
import { columnTable, toTable, type Cell, type ColumnTable, type Data } from "@chimap/table";
import { waveOptions } from "@chimap/plugin/internal";
import type { RowFacts } from "@chimap/source";
import { describeWeight } from "./describe.js";
import { rake } from "./rake.js";
import type { WeightResult } from "./result.js";

export const rakingOptions = {
  targets: {
    type: "table",
    help: "Weight the sample to these shares, by raking. It has the columns variable, label and share.",
  },
  trim: {
    type: "list",
    placeholder: "LOW,HIGH",
    help: "Keep the raked weights, whose mean is 1, within these limits.",
  },
} as const;

const options = { ...rakingOptions, targets: { ...rakingOptions.targets, required: true }, ...waveOptions } as const;

export type RakingOptions = AnalysisInput<typeof rakingOptions>;

export const weightAnalysis: StepAnalysis<typeof options, WeightResult> = {
  name: "weight",
  title: "Weighting to targets",
  description: "Find weights that make the sample match known shares, by raking.",
  examples: [
    ["survey.csv --targets targets.csv", "Show each share before and after, and the efficiency"],
    ["survey.csv --targets targets.csv --trim 0.3,3 --append weighted.csv", "Write the file with limited weights"],
  ],
  options,
  needs: () => ({ compares: "answers", roles: {} }),
  tables: { margins: { kind: "summary", respondents: false }, individuals: { kind: "detail", respondents: true } },
  mainTables: ["margins"],
  charts: [],
  *run(source, request, { wants }) {
    const raked = yield* rake(yield* wait(source.refine({ lump: undefined })), request);
    const tables: WeightResult["tables"] = { margins: raked.margins };
    if (wants("individuals")) {
      const weighted = yield* wait(source.refine({ raking: raked.raking }));
      tables.individuals = weightTable(yield* wait(weighted.rows({ variables: [], listed: true })));
    }
    return {
      formatVersion: 1,
      analysis: "weight",
      summary: {
        n: raked.cases,
        effectiveSize: raked.effectiveSize,
        efficiency: raked.effectiveSize / raked.cases,
        minWeight: raked.lowest,
        maxWeight: raked.highest,
        trimmed: raked.trimmed,
        iterations: raked.rounds,
        baseWeight: source.settings.weight ?? null,
      },
      tables,
      notes: raked.notes,
    };
  },
  describe: describeWeight,
};

function weightTable({ rowNumbers, ids, counts, weights = new Float64Array(0) }: RowFacts): ColumnTable {
  const fields: [string, ArrayLike<Cell>][] = [["row", rowNumbers]];
  if (ids) fields.push(["id", ids]);
  return columnTable([...fields, ["weight", weights.map((weight, row) => weight / (counts?.[row] ?? 1))]]);
}

/**
 * Weights with a mean of 1 that give the sample the shares of the targets, and stay as near as they can to `weight`.
 * @example
 * ```js
 * import { weight } from "@chimap/stats";
 * const { tables } = weight({ sex: ["f", "m", "m", "m"] }, { targets: { sex: { f: 0.5, m: 0.5 } } });
 * console.log(tables.individuals.columns.weight); // 2, 0.666..., 0.666..., 0.666...
 * ```
 */
export function weight(data: Data, settings: AnalysisInput<typeof options> & { targets: object }): WeightResult {
  return runOnTable(weightAnalysis, toTable(data), settings);
}

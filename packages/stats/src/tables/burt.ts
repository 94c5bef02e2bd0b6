import {
  usualRoles,
  chooseVariables,
  runOnTable,
  selectionOptions,
  wait,
  type AnalysisInput,
  type StepAnalysis,
} from "@chimap/plugin";
import { hasWeights } from "@chimap/source";
import { columnTable, plural, toTable, type ColumnTable, type Data, type Result } from "@chimap/table";
import * as messages from "../messages/tables.js";
import { categoryNames, type CategorySummary } from "./labels.js";
import { previewChapter } from "./preview.js";

export type BurtOptions = AnalysisInput<typeof selectionOptions>;

export type BurtResult = Result<CategorySummary, { burt: ColumnTable }>;

export const burtAnalysis: StepAnalysis<typeof selectionOptions, BurtResult> = {
  name: "burt",
  title: "Burt table",
  description: "Cross every category with every other.",
  examples: [["credit.csv --vars housing,job,risk --out burt.csv", "Write a table that mca --layout burt reads"]],
  options: selectionOptions,
  needs: () => ({ compares: "answers", roles: usualRoles("active", "ignored") }),
  tables: { burt: { kind: "summary", respondents: false } },
  mainTables: ["burt"],
  *run(source, options, { progress }) {
    const { variables, notes } = yield* chooseVariables(source, options);
    const names = variables.map(({ name }) => name);
    const { weights } = yield* wait(source.count({ rows: names, columns: names, progress }));
    const { cases } = yield* wait(source.totals());
    const labels = categoryNames(variables);
    const size = labels.length;
    // The table is symmetric, so its rows serve as its columns.
    const columns = labels.map((label, j) => [label, weights.subarray(j * size, (j + 1) * size)] as const);
    return {
      formatVersion: 1,
      analysis: "burt",
      summary: { n: cases, variables: names.length, categories: size },
      tables: { burt: columnTable([["category", labels], ...columns]) },
      notes: hasWeights(source.settings) ? [...notes, messages.weightedTable()] : notes,
    };
  },
  describe({ summary, tables }) {
    const sizes = [
      plural(summary.n, "case"),
      plural(summary.variables, "variable"),
      plural(summary.categories, "category", "categories"),
    ];
    return previewChapter("Burt table", `${sizes.join(", ")}.`, tables.burt, 4);
  },
};

/**
 * Every category against every other: the indicator table's product with itself.
 * @example
 * ```js
 * import { burt } from "@chimap/stats";
 * const data = { sex: ["f", "f", "m", "m"], drink: ["tea", "coffee", "tea", "coffee"], n: [30, 20, 15, 35] };
 * console.log(burt(data, { count: "n" }).tables.burt.columns["sex=f"]); // 50, 0, 20, 30
 * ```
 */
export function burt(data: Data, options: BurtOptions = {}): BurtResult {
  return runOnTable(burtAnalysis, toTable(data), options);
}

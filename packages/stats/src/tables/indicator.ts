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
import {
  columnTable,
  plural,
  toTable,
  type Cell,
  type Codes,
  type ColumnTable,
  type Data,
  type Result,
} from "@chimap/table";
import { MAX_CELLS } from "@chimap/table/internal";
import * as messages from "../messages/tables.js";
import { categoryNames, type CategorySummary } from "./labels.js";
import { previewChapter } from "./preview.js";

export type IndicatorOptions = AnalysisInput<typeof selectionOptions>;

export type IndicatorResult = Result<CategorySummary, { indicator: ColumnTable }>;

export const indicatorAnalysis: StepAnalysis<typeof selectionOptions, IndicatorResult> = {
  name: "indicator",
  title: "Indicator table",
  description: "Turn each category into a column of zeros and ones.",
  examples: [["credit.csv --vars housing,risk --out indicator.csv", "Write a column for each category"]],
  options: selectionOptions,
  needs: () => ({ compares: "answers", roles: usualRoles("active", "ignored") }),
  tables: { indicator: { kind: "summary", respondents: true } },
  mainTables: ["indicator"],
  *run(source, options) {
    const { variables, notes } = yield* chooseVariables(source, options);
    const labels = categoryNames(variables);
    const totals = yield* wait(source.totals());
    if (totals.rows * labels.length > MAX_CELLS)
      throw messages.indicatorTooLarge({ rows: totals.rows, categories: labels.length, limit: MAX_CELLS }, variables);

    const { rowNumbers, ids, counts, weights, codes } = yield* wait(
      source.rows({ variables: variables.map(({ name }) => name) }),
    );
    const ones = variables.flatMap((variable, q) => oneHot(codes[q], variable.labels.length));
    // A category's name holds "=", so it cannot be one of these.
    const facts: [string, ArrayLike<Cell>][] = [["row", rowNumbers]];
    if (ids) facts.push(["id", ids]);
    if (counts) facts.push(["count", counts]);
    if (weights && hasWeights(source.settings))
      facts.push(["weight", counts ? weights.map((weight, row) => weight / counts[row]) : weights]);
    return {
      formatVersion: 1,
      analysis: "indicator",
      summary: { n: totals.cases, variables: variables.length, categories: labels.length },
      tables: { indicator: columnTable([...facts, ...labels.map((label, j) => [label, ones[j]] as const)]) },
      notes,
    };
  },
  describe({ summary, tables }) {
    const size = `${plural(summary.n, "case")} by ${plural(summary.categories, "category", "categories")}.`;
    return previewChapter("Indicator table", size, tables.indicator, 4);
  },
};

function oneHot(codes: Codes, size: number): Uint8Array[] {
  const columns = Array.from({ length: size }, () => new Uint8Array(codes.length));
  for (let row = 0; row < codes.length; row++) columns[codes[row]][row] = 1;
  return columns;
}

/**
 * A row for each record, and a 0/1 column for each category.
 * @example
 * ```js
 * import { indicator } from "@chimap/stats";
 * const { tables } = indicator({ drink: ["tea", "coffee", "tea"] });
 * console.log(tables.indicator.columns["drink=tea"]); // 1, 0, 1
 * ```
 */
export function indicator(data: Data, options: IndicatorOptions = {}): IndicatorResult {
  return runOnTable(indicatorAnalysis, toTable(data), options);
}

import {
  twoWayNeeds,
  readTwoWay,
  refuseIdentifier,
  requireTwoByTwo,
  runOnTable,
  twoWayOptions,
  type AnalysisInput,
  type StepAnalysis,
} from "@chimap/plugin";
import { cutDesign, tableDesigns } from "@chimap/source";
import { countsToTable, withoutEmptyMargins, type CountsData } from "@chimap/table";
import { categoriesOf } from "../blocks.js";
import type { Cells } from "../inference/contingency.js";
import { alphaOptions } from "../inference/adjust.js";
import { testOptions } from "../inference/test-table.js";
import * as messages from "../messages/chisq.js";
import { describeChisq } from "./describe.js";
import { chisqOfCounts, type ChisqResult } from "./result.js";

const options = { ...twoWayOptions, ...testOptions, ...alphaOptions } as const;

export type ChisqOptions = AnalysisInput<typeof options>;

export const chisqAnalysis: StepAnalysis<typeof options, ChisqResult> = {
  name: "chisq",
  title: "Test of association",
  description: "Test whether the rows and columns of one table are related, and show how.",
  examples: [
    ["hair-eye.csv", "Test a ready crosstab"],
    ["credit.csv --rows housing --columns risk", "Cross two columns of records"],
  ],
  options,
  needs: twoWayNeeds,
  tables: {
    cells: { kind: "detail", respondents: false },
    drivers: { kind: "summary", respondents: false },
    rowMargins: { kind: "summary", respondents: false },
    columnMargins: { kind: "summary", respondents: false },
    rowDistances: { kind: "detail", respondents: false },
    columnDistances: { kind: "detail", respondents: false },
  },
  mainTables: ["cells"],
  charts: ["residuals", "profiles", "mosaic"],
  *run(source, values, context) {
    const twoWay = yield* readTwoWay(source, values);
    twoWay.variables?.forEach(refuseIdentifier);
    if (twoWay.crosstab.percent) throw messages.percentages();
    const filled = withoutEmptyMargins(twoWay.crosstab);
    requireTwoByTwo(filled.crosstab);
    let sampling: Cells["sampling"] = twoWay.sampling;
    if (sampling && twoWay.variables) {
      const [rows, columns] = twoWay.variables;
      const [design] = (yield* tableDesigns(source, { key: rows.name, size: rows.labels.length }, [columns])) ?? [];
      if (design)
        sampling = {
          ...sampling,
          design: cutDesign(design, columns.labels.length, categoriesOf(rows), categoriesOf(columns)),
        };
    }
    const result = chisqOfCounts({ ...twoWay, sampling }, values, context);
    return { ...result, notes: [...twoWay.notes, ...filled.notes, ...result.notes] };
  },
  describe: describeChisq,
  report: { layouts: ["crosstab"], order: 30 },
};

/**
 * Tests a crosstab, or with `rows` and `columns`, two variables of records.
 * @example
 * ```js
 * import { chisq } from "@chimap/stats";
 * const { summary } = chisq({ men: { no: 20, yes: 30 }, women: { no: 35, yes: 15 } });
 * console.log(summary.test, summary.pValue); // pearson 0.00256...
 * ```
 */
export function chisq(data: CountsData, options: ChisqOptions = {}): ChisqResult {
  return runOnTable(chisqAnalysis, countsToTable(data), options);
}

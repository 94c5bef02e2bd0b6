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
import { countsToTable, InputError, withoutEmptyMargins, type CountsData } from "@chimap/table";
import { alphaOptions } from "../inference/adjust.js";
import { testOptions } from "../inference/test-table.js";
import { describeChisq } from "./describe.js";
import { chisqReport } from "./report.js";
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
    cells: "detail",
    drivers: "summary",
    rowMargins: "summary",
    columnMargins: "summary",
    rowDistances: "detail",
    columnDistances: "detail",
  },
  mainTables: ["cells"],
  charts: ["residuals", "profiles", "mosaic"],
  *run(source, values, context) {
    const twoWay = yield* readTwoWay(source, values);
    twoWay.variables?.forEach(refuseIdentifier);
    if (twoWay.crosstab.percent)
      throw new InputError(
        "percentages",
        "The cells look like percentages, and a test needs numbers of cases. Give the counts instead. " +
          "If these are counts after all, say so with --values counts (the choices are --values counts|percent).",
      );
    const filled = withoutEmptyMargins(twoWay.crosstab);
    requireTwoByTwo(filled.crosstab);
    const result = chisqOfCounts(twoWay, values, context);
    return { ...result, notes: [...twoWay.notes, ...filled.notes, ...result.notes] };
  },
  describe: describeChisq,
  report: chisqReport,
};

/** Tests a crosstab, or with `rows` and `columns`, two variables of records. */
export function chisq(data: CountsData, options: ChisqOptions = {}): ChisqResult {
  return runOnTable(chisqAnalysis, countsToTable(data), options);
}

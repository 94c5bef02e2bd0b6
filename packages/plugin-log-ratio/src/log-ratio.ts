import {
  axisOptions,
  axisSigns,
  DEFAULT_DIMS,
  dimensionRecords,
  fewerAxesNotes,
  perAxis,
  positionFields,
  runOnCrosstab,
} from "@chimap/core/extend";
import {
  readTwoWay,
  requireTwoByTwo,
  twoWayNeeds,
  twoWayOptions,
  type Analysis,
  type AnalysisInput,
  type OptionDeclarations,
  type OptionValues,
  type RunContext,
  type TwoWay,
} from "@chimap/plugin";
import { sum, margins, withoutEmptyMargins, type CountsData, type Label } from "@chimap/table";
import { describe } from "./describe.js";
import { fitLogRatios, type Side } from "./fit.js";
import type { LogRatioPoint, LogRatioResult } from "./result.js";
import { makePositive } from "./zeros.js";

const options = {
  ...twoWayOptions,
  dims: axisOptions.dims,
  flip: axisOptions.flip,
  masses: {
    type: "choice",
    choices: ["margins", "equal"],
    default: "margins",
    help: "Weight the rows and columns by their totals, or equally.",
  },
  pseudocount: {
    type: "number",
    min: 0,
    help: "Add this to every cell. Default: 0.5 for counts of which up to a fifth are zero, and nothing if none is.",
  },
} as const satisfies OptionDeclarations;

export type LogRatioOptions = AnalysisInput<typeof options>;

export const logRatioAnalysis: Analysis<typeof options, LogRatioResult> = {
  name: "log-ratio",
  title: "Log-ratio analysis",
  description: "Map a crosstab by the ratios between its cells: the spectral map.",
  examples: [
    ["hair-eye.csv --out map.html", "Map a crosstab by its log-ratios"],
    ["credit.csv --rows purpose --columns housing", "Cross two columns of records"],
  ],
  options,
  needs: twoWayNeeds,
  tables: {
    dimensions: { kind: "summary", respondents: false },
    rows: { kind: "summary", respondents: false },
    columns: { kind: "summary", respondents: false },
  },
  mainTables: ["rows", "columns"],
  async run(source, given, context) {
    return analyse(await readTwoWay(source, given), given, context);
  },
  describe,
  report: { layouts: ["crosstab"] },
};

/**
 * Log-ratio analysis of a table of amounts, or with `rows` and `columns`, of two variables of records.
 * @example
 * ```js
 * import { logRatio } from "@chimap/plugin-log-ratio";
 * console.log(logRatio({ men: { no: 20, yes: 30 }, women: { no: 35, yes: 15 } }).summary.totalInertia);
 * ```
 */
export function logRatio(data: CountsData, given?: LogRatioOptions): LogRatioResult {
  return runOnCrosstab(logRatioAnalysis, analyse, data, given);
}

function analyse(twoWay: TwoWay, given: OptionValues<typeof options>, { progress }: RunContext): LogRatioResult {
  const filled = withoutEmptyMargins(twoWay.crosstab);
  requireTwoByTwo(filled.crosstab);
  const cases = twoWay.sampling && sum(twoWay.sampling.cases);
  const { crosstab, zeroCells, pseudocount, notes } = makePositive(filled.crosstab, given.pseudocount, cases);

  const { eigenvalues, totalInertia, rows, columns } = fitLogRatios(
    crosstab,
    given.dims ?? DEFAULT_DIMS,
    given.masses === "equal",
    progress,
  );
  const { signs } = axisSigns({ keys: crosstab.columnLabels.map(String), ...columns }, given.flip);
  // Only records have people to count. Weights and the pseudocount keep the masses from telling how many.
  const counted = { ...twoWay.crosstab, values: twoWay.sampling?.cases ?? twoWay.crosstab.values };
  const people = twoWay.variables && margins(counted);
  const rowCases = people && new Map(counted.rowLabels.map((label, i) => [label, people.rows[i]]));
  const columnCases = people && new Map(counted.columnLabels.map((label, j) => [label, people.columns[j]]));
  const points = (
    labels: Label[],
    { masses, standard, distances }: Side,
    casesOf?: Map<Label, number>,
  ): LogRatioPoint[] =>
    labels.map((label, i) => ({
      label,
      role: "active",
      mass: masses[i],
      ...(casesOf && { cases: casesOf.get(label) }),
      inertia: totalInertia && masses[i] * distances[i],
      ...positionFields(
        standard.map((axis, k) => signs[k] * axis[i] * Math.sqrt(eigenvalues[k])),
        distances[i],
      ),
      ...perAxis(
        "contribDim",
        standard.map((axis) => masses[i] * axis[i] ** 2),
      ),
    }));

  return {
    formatVersion: 1,
    analysis: "log-ratio",
    summary: {
      totalInertia,
      dims: signs.length,
      zeroCells,
      pseudocount,
      masses: given.masses,
      rowName: twoWay.variables?.[0].name ?? null,
      columnName: twoWay.variables?.[1].name ?? null,
    },
    tables: {
      dimensions: dimensionRecords(eigenvalues, totalInertia),
      rows: points(crosstab.rowLabels, rows, rowCases),
      columns: points(crosstab.columnLabels, columns, columnCases),
    },
    notes: [...twoWay.notes, ...filled.notes, ...notes, ...fewerAxesNotes(signs.length, given.dims)],
  };
}

import { scale } from "@chimap/numeric";
import {
  twoWayNeeds,
  runOnTable,
  twoWayOptions,
  type AnalysisInput,
  type OptionDeclarations,
  type OptionValues,
  type RunContext,
  type Source,
  type SparseTwoWay,
  type StepAnalysis,
  type Steps,
} from "@chimap/plugin";
import { readSparseTwoWay } from "@chimap/plugin/internal";
import { applyScoring } from "@chimap/plugin/scoring";
import { countsToTable, range, sum, type CountsData, type Note } from "@chimap/table";
import { pick } from "@chimap/table/internal";
import { dimensionRecords } from "../axes/fields.js";
import { axisOptions, DEFAULT_DIMS, ellipseOptions, fewerAxesNotes } from "../axes/options.js";
import { axisSigns } from "../axes/orient.js";
import { axisPoints } from "../axes/sides.js";
import { countAbove, suggestAxes } from "../axes/suggest.js";
import * as messages from "../messages/ca.js";
import { modelHeader, rowRulesOf } from "../model/schema.js";
import { caScoring } from "../model/scoring.js";
import { effectiveCases } from "../uncertainty/bootstrap.js";
import { describeCa } from "./describe.js";
import { caEllipses } from "./ellipses.js";
import { fitCa, type CaFit } from "./fit.js";
import { activeTable, layOut, type CaLayout } from "./layout.js";
import { caModelAxes, columnKey, parseCaModel, type CaModel } from "./model.js";
import type { CaResult } from "./result.js";
import { cellRecords, pointRecords } from "./tables.js";

export const caOptions = {
  ...twoWayOptions,
  supRows: { type: "columns", placeholder: "LABELS", help: "Rows to place on the map without letting them shape it." },
  supColumns: {
    type: "columns",
    placeholder: "LABELS",
    help: "Columns to place on the map without letting them shape it.",
  },
  ...axisOptions,
  ...ellipseOptions,
} as const satisfies OptionDeclarations;

export type CaOptions = AnalysisInput<typeof caOptions>;

export const caAnalysis: StepAnalysis<typeof caOptions, CaResult> = {
  name: "ca",
  title: "Correspondence analysis",
  description: "Map the rows and columns of a crosstab, or two variables of records.",
  examples: [
    ["hair-eye.csv --out map.html", "Map a crosstab: row labels first, then counts"],
    ["credit.csv --rows purpose --columns housing", "Cross two columns of records"],
    ["titanic.csv --rows Class --columns Survived --count People", "Records that each stand for several cases"],
  ],
  options: caOptions,
  needs: twoWayNeeds,
  tables: {
    dimensions: { kind: "summary", respondents: false },
    rows: { kind: "summary", respondents: false },
    columns: { kind: "summary", respondents: false },
    axes: { kind: "summary", respondents: false },
    ellipses: { kind: "summary", respondents: false },
    cells: { kind: "on-request", respondents: false },
  },
  mainTables: ["rows", "columns"],
  charts: ["map", "scree", "contributions", "moon"],
  run: runCa,
  describe: describeCa,
  report: { layouts: ["crosstab"], order: 50 },
  apply: (model, source, options) => applyScoring("ca", caScoring(parseCaModel(model)), source, options),
  scoring: (model) => caScoring(parseCaModel(model)),
};

/**
 * Correspondence analysis of a table of counts, or with `rows` and `columns`, of two variables of records. Rows with similar profiles lie close together, in the direction of the columns that they have more of.
 * @example
 * ```js
 * import { ca } from "@chimap/core";
 * const { tables } = ca({ men: { no: 20, maybe: 5, yes: 30 }, women: { no: 35, maybe: 9, yes: 15 } });
 * console.log(tables.columns.map(({ label, dim1 }) => [label, dim1]));
 * ```
 */
export function ca(data: CountsData, options?: CaOptions): CaResult {
  return runOnTable(caAnalysis, countsToTable(data), options);
}

function* runCa(source: Source, options: OptionValues<typeof caOptions>, context: RunContext): Steps<CaResult> {
  const earlier = options.align && caModelAxes(parseCaModel(options.align));
  const { supRows = [], supColumns = [] } = options;
  const twoWay = yield* readSparseTwoWay(source, options, { rows: supRows, columns: supColumns });
  const { crosstab } = twoWay;
  const layout = layOut(twoWay, [supRows, supColumns], source.settings.clean ? "case" : "exact");
  const fit = fitCa(activeTable(layout.rows), options.dims ?? DEFAULT_DIMS, context.progress);

  const keys = layout.columns.active.map((j) => columnKey(layout.columns.labels[j]));
  const { signs, notes: signNotes } = axisSigns({ keys, ...fit.columns }, options.flip, earlier);
  for (const { standard } of [fit.rows, fit.columns]) standard.forEach((axis, k) => scale(axis, signs[k]));

  const dims = signs.length;
  const rows = pointRecords(layout.rows, fit.columns, fit.eigenvalues);
  const columns = pointRecords(layout.columns, fit.rows, fit.eigenvalues);
  const totalInertia = dims ? sum(rows.map(({ inertia }) => inertia ?? 0)) : 0;
  const dimensions = dimensionRecords(fit.eigenvalues, totalInertia);
  const height = layout.rows.active.length;
  const width = layout.columns.active.length;
  const size = crosstab.percent ? undefined : sampleSize(twoWay, layout);
  // Under independence, sqrt(n x inertia) of the first axis is near sqrt(rows - 1) + sqrt(columns - 1), and seldom much above.
  const aboveNoise =
    size &&
    countAbove(fit.eigenvalues, (k) => (Math.sqrt(height - 1 - k) + Math.sqrt(width - 1 - k)) ** 2 / size.effective);
  const bootstrap = options.ellipses ? caEllipses(twoWay, layout, fit, { ...options, ...context }) : undefined;

  return {
    formatVersion: 1,
    analysis: "ca",
    summary: {
      n: size?.n ?? null,
      totalInertia,
      chiSquare: size ? size.n * totalInertia : null,
      df: (height - 1) * (width - 1),
      dims,
      rowName: twoWay.variables?.[0].name ?? null,
      columnName: twoWay.variables?.[1].name ?? null,
      ...suggestAxes(
        dimensions.map(({ share }) => share),
        aboveNoise,
        "inertia",
      ),
    },
    tables: {
      dimensions,
      rows,
      columns,
      axes: [...axisPoints(rows, dims, () => "rows"), ...axisPoints(columns, dims, () => "columns")].sort(
        (a, b) => a.dim - b.dim,
      ),
      ellipses: bootstrap?.ellipses,
      cells: context.wants("cells") ? cellRecords(layout, fit) : undefined,
    },
    notes: [
      ...twoWay.notes,
      ...layout.notes,
      ...tableNotes(twoWay, fit),
      ...fewerAxesNotes(dims, options.dims),
      ...signNotes,
      ...(bootstrap?.notes ?? []),
    ],
    model: modelOf(source, twoWay, layout, fit),
  };
}

/** The number of cases in the active cells, and its effective size under sampling weights. */
function sampleSize(
  { crosstab, sampling }: SparseTwoWay,
  { rows, columns, kept }: CaLayout,
): { n: number; effective: number } {
  const weight = sum(activeTable(rows).values);
  if (!sampling) return { n: weight, effective: weight };
  const activeSum = (values: Float64Array): number =>
    sum(
      pick(
        { ...crosstab.cells, values },
        rows.active.map((i) => kept[0][i]),
        columns.active.map((j) => kept[1][j]),
      ).values,
    );
  return { n: activeSum(sampling.cases), effective: effectiveCases(weight, activeSum(sampling.squares)) };
}

function tableNotes({ crosstab, sampling }: SparseTwoWay, { eigenvalues, partial }: CaFit): Note[] {
  const blocks = 1 + eigenvalues.filter((value) => value > 1 - 1e-9).length;
  const notes: Note[] = [];
  if (crosstab.percent) notes.push(messages.percentages());
  if (sampling) notes.push(messages.weighted());
  if (partial) notes.push(messages.leadingAxesOnly({ dims: eigenvalues.length }));
  if (!eigenvalues.length) notes.push(messages.noAssociation());
  if (blocks > 1) notes.push(messages.disconnected({ blocks, orMore: partial && blocks > eigenvalues.length }));
  return notes;
}

function modelOf(source: Source, { crosstab, variables }: SparseTwoWay, { columns }: CaLayout, fit: CaFit): CaModel {
  const labels = columns.active.map((j) => columns.labels[j]);
  const active = new Set(labels);
  const { count, weight } = source.settings;
  return {
    ...modelHeader("ca"),
    eigenvalues: fit.eigenvalues.slice(0, fit.columns.standard.length),
    columns: range(labels.length).map((j) => ({
      label: labels[j],
      mass: fit.columns.masses[j],
      standard: fit.columns.standard.map((axis) => axis[j]),
    })),
    otherColumns: (variables ? crosstab.columnLabels : source.names.slice(1)).filter((label) => !active.has(label)),
    ...(variables && {
      records: { rows: variables[0].recipe, columns: variables[1].recipe, count, weight, rules: rowRulesOf(source) },
    }),
  };
}

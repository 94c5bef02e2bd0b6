import { refuseIdentifier, requireTwoByTwo, type RunContext, type TwoWay } from "@chimap/plugin";
import type { TableDesign } from "@chimap/source";
import { withoutEmptyMargins, type Label, type Result } from "@chimap/table";
import { contingency, hasWholeCounts, isSparse } from "../inference/contingency.js";
import { correctedV, cramersV, oddsRatio, signedPhi, type OddsRatio } from "../inference/effect-sizes.js";
import type { Ordinal } from "../inference/ordinal.js";
import { testTable, type TestChoice, type TestName } from "../inference/test-table.js";
import * as messages from "../messages/chisq.js";
import { sideNames, type SideNames } from "../tables/labels.js";
import { allCells, drivingCells, type CellRecord } from "./cells.js";
import type { ControlGroup, ControlSummary, ItemRecord } from "./further.js";
import { cloudOf, distanceRecords, marginRecords, type DistanceRecord, type MarginRecord } from "./distances.js";

export type ChisqSummary = SideNames &
  OddsRatio &
  Partial<Ordinal & ControlSummary> & {
    /** Set where a side is a multi-select. */
    severalTicks?: boolean;
    n: number;
    /** Null without sampling weights. */
    effectiveSize: number | null;
    df: number;
    chiSquare: number;
    test: TestName | "mantel-haenszel" | null;
    reason: string;
    statistic: number | null;
    numeratorDf: number | null;
    denominatorDf: number | null;
    designEffect: number | null;
    pValue: number | null;
    alpha: number;
    phi: number | null;
    /** The row and the column that go together when phi is positive and the odds ratio is over 1. */
    aLabel: Label;
    bLabel: Label;
    cramersV: number | null;
    correctedV: number | null;
    totalInertia: number;
    globalDistance: number;
  };

export type ChisqTables = {
  cells?: CellRecord[];
  drivers?: CellRecord[];
  rowMargins?: MarginRecord[];
  columnMargins?: MarginRecord[];
  rowDistances?: DistanceRecord[];
  columnDistances?: DistanceRecord[];
  items?: ItemRecord[];
  controlGroups?: ControlGroup[];
};

export type ChisqResult = Result<ChisqSummary, ChisqTables>;

const MOST_CELLS = 500_000;
const MOST_POINTS = 500;

export function chisqOfTable(
  twoWay: TwoWay & { design?: TableDesign },
  { test, alpha }: { test: TestChoice; alpha: number },
  { seed, wants }: RunContext,
): ChisqResult {
  const { crosstab, variables, design } = twoWay;
  variables?.forEach(refuseIdentifier);
  if (crosstab.percent) throw messages.percentages();
  const filled = withoutEmptyMargins(crosstab);
  requireTwoByTwo(filled.crosstab);
  const sampling = twoWay.sampling && { ...twoWay.sampling, design };
  const table = contingency({ width: crosstab.columnLabels.length, values: crosstab.values, sampling });
  const rowLabels = table.rowPlaces.map((i) => crosstab.rowLabels[i]);
  const columnLabels = table.columnPlaces.map((j) => crosstab.columnLabels[j]);
  const labelled = { table, rowLabels, columnLabels };
  const outcome = testTable(table, { test, seed });
  const { n, df, chiSquare } = table;

  const tables: ChisqTables = {};
  const leftOut: string[] = [];
  const fewCells = table.observed.length <= MOST_CELLS;
  if (wants("cells") && fewCells) tables.cells = allCells(labelled);
  else if (wants("cells")) leftOut.push("cells");
  tables.drivers = outcome.pValue !== null && outcome.pValue < alpha ? drivingCells(labelled) : [];
  for (const side of ["row", "column"] as const) {
    const cloud = cloudOf(labelled, side);
    tables[`${side}Margins`] = marginRecords(cloud);
    if (!wants(`${side}Distances`)) continue;
    if (fewCells && cloud.labels.length <= MOST_POINTS) tables[`${side}Distances`] = distanceRecords(cloud);
    else leftOut.push(`${side}Distances`);
  }

  const notes = [...twoWay.notes, ...filled.notes];
  const approximate = outcome.statistic !== undefined;
  if (outcome.test === null) notes.push(messages.notTestable(outcome));
  if (approximate && isSparse(table)) notes.push(messages.sparseTable());
  if (approximate && !sampling && !hasWholeCounts(table)) notes.push(messages.fractionalCounts());
  if (leftOut.length)
    notes.push(messages.tablesLeftOut({ tables: leftOut, mostCells: MOST_CELLS, mostPoints: MOST_POINTS }));
  return {
    formatVersion: 1,
    analysis: "chisq",
    summary: {
      ...sideNames(crosstab),
      n,
      effectiveSize: sampling ? table.effectiveSize : null,
      df,
      chiSquare,
      test: outcome.test,
      reason: outcome.reason,
      statistic: outcome.statistic ?? null,
      numeratorDf: outcome.numeratorDf ?? null,
      denominatorDf: outcome.denominatorDf ?? null,
      designEffect: outcome.designEffect ?? null,
      pValue: outcome.pValue,
      alpha,
      phi: signedPhi(table),
      aLabel: df === 1 ? rowLabels[1] : null,
      bLabel: df === 1 ? columnLabels[1] : null,
      cramersV: cramersV(table),
      correctedV: correctedV(table),
      ...oddsRatio(table),
      totalInertia: chiSquare / n,
      globalDistance: Math.sqrt(chiSquare / n),
    },
    tables,
    notes,
  };
}

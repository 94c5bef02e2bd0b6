import type { RunContext, Steps } from "@chimap/plugin";
import type { ColumnTable, Result } from "@chimap/table";
import type { Adjustment } from "../inference/adjust.js";
import { MATRIX_FIELDS, pairMatrix, type MatrixName } from "./matrices.js";
import type { PairRecord } from "./pair.js";
import { screenPairs, type CountBlock, type PairSettings } from "./pairs.js";

export type ScreenSummary = {
  pairs: number;
  tested: number;
  /** Pairs whose p-value is under the level before adjustment. */
  nominal: number;
  significant: number;
  headline: number;
  adjust: Adjustment;
  alpha: number;
  weighted: boolean;
};

export type ScreenTables = {
  pairs: PairRecord[];
  /** In the order of the input, each with the sides of the screen that it is on. */
  variables: { variable: string; inA: boolean; inB: boolean }[];
} & Partial<Record<MatrixName, ColumnTable>>;

export type ScreenResult = Result<ScreenSummary, ScreenTables>;

export function* screenOfCounts(
  block: CountBlock,
  settings: PairSettings,
  wants: RunContext["wants"],
): Steps<ScreenResult> {
  const { pairs, notes } = yield* screenPairs(block, settings);
  const { adjust, alpha } = settings;
  const [inA, inB] = [block.rows, block.columns].map((side) => new Set(side.map(({ name }) => name)));
  const tables: ScreenTables = {
    pairs,
    variables: [...new Set([...inA, ...inB])].map((name) => ({
      variable: name,
      inA: inA.has(name),
      inB: inB.has(name),
    })),
  };
  for (const name of Object.keys(MATRIX_FIELDS) as MatrixName[])
    if (wants(name)) tables[name] = pairMatrix(pairs, block.rows, block.columns, MATRIX_FIELDS[name]);

  const summary = { pairs: pairs.length, tested: 0, nominal: 0, significant: 0, headline: 0 };
  for (const { pValue, significant, headline } of pairs) {
    if (pValue !== null) summary.tested++;
    if (pValue !== null && pValue < alpha) summary.nominal++;
    if (significant) summary.significant++;
    if (headline) summary.headline++;
  }
  return {
    formatVersion: 1,
    analysis: "screen",
    summary: { ...summary, adjust, alpha, weighted: block.weighted },
    tables,
    notes,
  };
}

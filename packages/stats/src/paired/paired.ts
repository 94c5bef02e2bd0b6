import { runOnTable, usualRoles, type AnalysisInput, type StepAnalysis } from "@chimap/plugin";
import { countsToTable, range, sum, type CountsData } from "@chimap/table";
import { adjustOptions, adjustPValues, type Adjustment } from "../inference/adjust.js";
import * as messages from "../messages/paired.js";
import { describePaired } from "./describe.js";
import { readRecords, readSquareTable, type PairedAnswers } from "./read.js";
import type { PairedResult } from "./result.js";
import { pairedTest } from "./test.js";

const options = {
  vars: {
    type: "columns",
    help: "Two or more questions with the same answers. Without it, the input is a square table of before by after.",
  },
  ...adjustOptions,
  adjust: { ...adjustOptions.adjust, default: "holm" },
} as const;

export type PairedOptions = AnalysisInput<typeof options>;

export const pairedAnalysis: StepAnalysis<typeof options, PairedResult> = {
  name: "paired",
  title: "Paired answers",
  description: "Test whether the same people answer several questions differently (McNemar, Cochran's Q).",
  examples: [["survey.csv --vars 'Drinks*'", "Test whether some boxes are ticked more often than others"]],
  options,
  needs: ({ vars }) => ({ layout: vars ? "records" : "crosstab", compares: "answers", roles: usualRoles("active") }),
  tables: { shares: { kind: "summary", respondents: false }, pairs: { kind: "summary", respondents: false } },
  mainTables: ["shares"],
  charts: [],
  *run(source, { vars, adjust, alpha }) {
    const read = yield* vars ? readRecords(source, vars) : readSquareTable(source);
    const { names, labels } = read;
    const { test, n, changed, df, statistic, pValue, shares, numeratorDf, denominatorDf } = pairedTest(
      read,
      read.answers,
      labels.length,
    );
    if (!n) throw messages.nobodyAnsweredAll();
    const cases = sum(read.sums.cases) - n;
    const notes = pValue === null ? [messages.tooFewChanges({ changed })] : [];
    if (cases > 1e-9)
      notes.push(messages.incomplete({ cases, leftOut: source.settings.count === undefined ? cases : undefined }));
    return {
      formatVersion: 1,
      analysis: "paired",
      summary: {
        n,
        changed,
        test,
        weighted: read.design.weighted,
        df,
        statistic: pValue === null ? null : statistic,
        numeratorDf: numeratorDf ?? null,
        denominatorDf: denominatorDf ?? null,
        pValue,
        adjust,
        alpha,
      },
      tables: {
        shares: names.flatMap((variable, q) => labels.map((label, k) => ({ variable, label, share: shares[q][k] }))),
        pairs: names.length > 2 ? pairRecords(read, adjust) : [],
      },
      notes,
    };
  },
  describe: describePaired,
};

/** Each two questions, among those who answered both. */
function pairRecords(read: PairedAnswers, adjust: Adjustment): PairedResult["tables"]["pairs"] {
  const { names, answers, labels } = read;
  const pairs = range(names.length).flatMap((b) =>
    range(b).map((a) => {
      const { n, changed, test, pValue } = pairedTest(read, [answers[a], answers[b]], labels.length);
      return { a: names[a], b: names[b], n, changed, test, pValue };
    }),
  );
  const adjusted = adjustPValues(
    pairs.map(({ pValue }) => pValue),
    adjust,
  );
  return pairs.map((pair, k) => ({ ...pair, pAdjusted: adjusted[k] }));
}

/**
 * Tests whether the same people's answers to several questions have the same shares. Only those who answered differently
 * count as evidence, which is why an ordinary chi-square will not do.
 * @example
 * ```js
 * import { paired } from "@chimap/stats";
 * const { summary } = paired({ approved: { approves: 794, not: 150 }, not: { approves: 86, not: 570 } });
 * console.log(summary.test, summary.pValue); // mcnemar 0.00003...
 * ```
 */
export function paired(data: CountsData, settings: PairedOptions = {}): PairedResult {
  return runOnTable(pairedAnalysis, countsToTable(data), settings);
}

import type { OptionDeclarations } from "@chimap/plugin";
import type { Text, Wording } from "@chimap/table";
import { spoken } from "@chimap/table/internal";
import { chiSquareTail } from "../distributions/tails.js";
import { fisher, type Effort } from "../exact/fisher.js";
import * as messages from "../messages/tests.js";
import { hasWholeCounts, isSparse, type Contingency } from "./contingency.js";
import { raoScott } from "./rao-scott.js";

export const testOptions = {
  test: {
    type: "choice",
    choices: ["auto", "pearson", "yates", "fisher", "g", "rao-scott"],
    default: "auto",
    help: "auto is Pearson's test, Fisher's where expected counts are small, and Rao-Scott under sampling weights or a design.",
  },
} as const satisfies OptionDeclarations;

export type TestChoice = (typeof testOptions.test.choices)[number];

export type TestName = Exclude<TestChoice, "auto"> | "fisher-simulated";

export interface TestOutcome {
  /** Null, like the p-value, when the table cannot be tested. */
  test: TestName | null;
  pValue: number | null;
  /** Why this test ran, or why none could. */
  reason: string;
  /** The way out, when none could. */
  advice?: Text;
  /** The test's own statistic: a chi-square, G or F. An exact test has none. */
  statistic?: number;
  numeratorDf?: number;
  denominatorDf?: number;
  designEffect?: number;
}

export interface TestSettings {
  test?: TestChoice;
  seed?: number;
  effort?: Effort;
}

const MOST_WEIGHTED_CATEGORIES = 600;

/**
 * Tests a table for independence. By default that is Pearson's test, Fisher's where expected counts are small, and
 * Rao-Scott's under sampling weights or a design.
 * @example
 * ```js
 * import { contingency, testTable } from "@chimap/stats";
 * const { test, pValue } = testTable(contingency({ width: 2, values: [3, 1, 1, 3] }));
 * console.log(test, pValue); // fisher 0.4857...
 * ```
 */
export function testTable(table: Contingency, settings: TestSettings = {}): TestOutcome {
  const { test = "auto" } = settings;
  if (table.squares) requireWeightedTest(test);
  if (table.n === 0) return untestable(messages.nobodyAnswered());
  if (table.df === 0) return untestable(messages.singleAnswer());

  switch (test) {
    case "pearson":
      return chiSquareTest("pearson", table.chiSquare, table, messages.asked());
    case "yates":
      return table.df === 1
        ? chiSquareTest("yates", yatesStatistic(table), table, messages.asked())
        : chiSquareTest("pearson", table.chiSquare, table, messages.yatesNeedsTwoByTwo());
    case "g":
      return chiSquareTest("g", gStatistic(table), table, messages.asked());
    case "fisher":
      return exactTest(table, settings, messages.asked());
    case "rao-scott":
      return weightedTest(table, messages.asked());
  }
  if (table.squares) {
    if (isSparse(table)) return untestable(messages.tooSparseForRaoScott());
    return weightedTest(table, table.design ? messages.designed() : messages.weighted());
  }
  return isSparse(table)
    ? exactTest(table, settings, messages.tooSmallForPearson())
    : chiSquareTest("pearson", table.chiSquare, table, messages.largeEnough());
}

/** The other tests would take sums of weights for numbers of people. */
export function requireWeightedTest(test: TestChoice): void {
  if (test !== "auto" && test !== "rao-scott") throw messages.testNeedsCounts({ test });
}

/** Reasons name no option, so most are plain strings. A screen words one for every pair. */
function textOf({ text }: Wording): string {
  return typeof text === "string" ? text : spoken(text);
}

function untestable(...reasons: Wording[]): TestOutcome {
  return { test: null, pValue: null, reason: reasons.map(textOf).join(" "), advice: reasons.at(-1)?.advice };
}

function chiSquareTest(test: TestName, statistic: number, { df }: Contingency, why: Wording): TestOutcome {
  return { test, pValue: chiSquareTail(statistic, df), reason: textOf(why), statistic };
}

/** All four cells are equally far from their expected counts, and the correction never exceeds that distance. */
function yatesStatistic({ observed, rows, columns, n, chiSquare }: Contingency): number {
  const deviation = Math.abs(observed[0] - (rows[0] * columns[0]) / n);
  return deviation > 0.5 ? chiSquare * (1 - 0.5 / deviation) ** 2 : 0;
}

function gStatistic({ observed, rows, columns, n }: Contingency): number {
  let total = 0;
  observed.forEach((value, cell) => {
    const expected = (rows[Math.floor(cell / columns.length)] * columns[cell % columns.length]) / n;
    // The deviations sum to zero. Taking them off leaves terms that are all positive, so nothing cancels.
    total += (value && value * Math.log1p((value - expected) / expected)) - (value - expected);
  });
  return 2 * Math.max(0, total);
}

function exactTest(table: Contingency, settings: TestSettings, why: Wording): TestOutcome {
  const { test, effort = "thorough", seed = 1 } = settings;
  const opening = test === "fisher" ? [] : [why];
  if (!hasWholeCounts(table)) return untestable(...opening, messages.notWholeCounts());
  const outcome = fisher(table, effort, seed);
  if (!outcome) return untestable(...opening, messages.tooLargeForFisher());
  if (!("draws" in outcome)) return { test: "fisher", pValue: outcome.pValue, reason: textOf(why) };
  const reason = [why, messages.simulated(outcome)].map(textOf).join(" ");
  return { test: "fisher-simulated", pValue: outcome.pValue, reason };
}

function weightedTest(table: Contingency, why: Wording): TestOutcome {
  if (table.rows.length + table.columns.length > MOST_WEIGHTED_CATEGORIES || (table.design && !table.design.effects))
    return untestable(messages.tooLargeForRaoScott());
  const { f, pValue, numeratorDf, denominatorDf, designEffect } = raoScott(table);
  if (!(designEffect > 0 && pValue >= 0))
    return untestable(table.design ? messages.fixedByDesign() : messages.tooFewCarryWeight());
  return { test: "rao-scott", pValue, reason: textOf(why), statistic: f, numeratorDf, denominatorDf, designEffect };
}

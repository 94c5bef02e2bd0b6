import type { Block, Chapter } from "@chimap/plugin";
import { formatShare, labelText, quote, type Label } from "@chimap/table";
import {
  answerText,
  oddsText,
  casesText,
  levelOf,
  levelText,
  pText,
  sharesText,
  signed,
  strengthText,
  TEST_TITLES,
} from "../wording.js";
import { methodWords } from "../phrases.js";
import { controlBlocks, controlFindings } from "./describe-control.js";
import type { ChisqResult, ChisqSummary } from "./result.js";

export function describeChisq(result: ChisqResult): Chapter {
  const { summary, tables } = result;
  const { rowMargins = [], columnMargins = [] } = tables;
  const { cramersV, correctedV } = summary;
  const corrected = correctedV === null ? "" : `, or ${correctedV.toFixed(2)} corrected for chance`;
  const lines = [
    `${rowMargins.length} x ${columnMargins.length} table of ${casesText(summary.n, summary.effectiveSize)}. ` +
      `Chi-square ${summary.chiSquare.toFixed(1)} on ${summary.df} df, inertia ${summary.totalInertia.toFixed(3)}.`,
    ...testLine(summary),
    `Strength: Cramér's V is ${cramersV?.toFixed(2)}${corrected} (0 is none, 1 is complete).`,
    ...directionLine(summary),
    ...ordinalLine(summary),
  ];
  return {
    title: "Are the rows and the columns related?",
    findings: summary.control === undefined ? [verdict(summary), ...standsOut(result)] : controlFindings(summary),
    parts: [
      ...lines.map((text): Block => ({ type: "text", text })),
      ...(summary.control === undefined ? driverBlocks(result) : controlBlocks(result)),
      { type: "chart", name: "residuals" },
      { type: "chart", name: "profiles" },
      { type: "data", name: "cells" },
    ],
    methods: [`${testMethod(summary)} ${methodWords.strength()}`],
  };
}

function testMethod({ control, severalTicks, alpha }: ChisqSummary): string {
  if (control !== undefined) return methodWords.control({ control: quote(control) });
  return severalTicks ? methodWords.severalTicks() : methodWords.oneTable({ level: levelOf(alpha) });
}

function ordinalLine({ gamma = null, tauB = null, trendPValue = null }: ChisqSummary): string[] {
  if (gamma === null || tauB === null) return [];
  const trend = trendPValue === null ? "" : `, trend test ${pText(trendPValue)}`;
  return [
    `Order: gamma ${signed(gamma, 2)}, tau-b ${signed(tauB, 2)}${trend} (positive when the higher answers go together).`,
  ];
}

function overallShare({ tables }: ChisqResult, column: Label): number {
  return tables.columnMargins?.find(({ label }) => label === column)?.share ?? 0;
}

function standsOut(result: ChisqResult): string[] {
  return (result.tables.drivers ?? []).slice(0, 1).map(({ row, column, rowProfile }) => {
    const shares = sharesText(rowProfile, overallShare(result, column));
    return `What stands out most: in ${quote(labelText(row))}, the share of ${quote(labelText(column))} is ${shares} overall.`;
  });
}

function driverBlocks(result: ChisqResult): Block[] {
  const { drivers = [] } = result.tables;
  const { rowVariable, columnVariable } = result.summary;
  if (!drivers.length) return [];
  return [
    { type: "heading", text: "Cells that stand out" },
    {
      type: "table",
      head: [rowVariable ?? "Row", columnVariable ?? "Column", "Is", "Of this row", "Of all rows", "Adj. residual"],
      textColumns: 3,
      rows: drivers.map(({ row, column, rowProfile, adjustedResidual }) => [
        labelText(row),
        labelText(column),
        adjustedResidual > 0 ? "more common" : "less common",
        formatShare(rowProfile),
        formatShare(overallShare(result, column)),
        signed(adjustedResidual, 1),
      ]),
    },
  ];
}

function verdict({ rowVariable, columnVariable, pValue, alpha, correctedV }: ChisqSummary): string {
  const subject =
    rowVariable && columnVariable ? `${quote(rowVariable)} and ${quote(columnVariable)}` : "the rows and the columns";
  if (pValue === null) return `Whether ${subject} are related could not be tested.`;
  return pValue < alpha
    ? `There is evidence that ${subject} are related (${pText(pValue)}). The association is ${strengthText(correctedV)}.`
    : `There is no evidence ${levelText(alpha)} that ${subject} are related (${pText(pValue)}). That does not show that they are unrelated.`;
}

function testLine({ test, reason, statistic, numeratorDf, denominatorDf }: ChisqSummary): string[] {
  if (test === null) return [];
  const df = numeratorDf !== null ? ` on ${numeratorDf.toFixed(2)} and ${denominatorDf?.toFixed(0)} df` : "";
  const own = statistic === null || test === "pearson" ? "" : `, ${statistic.toFixed(2)}${df}`;
  return [`Test: ${TEST_TITLES[test]}${own}. ${reason}`];
}

function directionLine(summary: ChisqSummary): string[] {
  const { phi, oddsRatio, oddsRatioLow, oddsRatioHigh } = summary;
  if (phi === null) return [];
  const name = (variable: string | null, side: string, label: Label): string => answerText(variable ?? side, label);

  const direction = phi > 0 ? "more" : "less";
  const often = phi === 0 ? "as often as" : `${direction} often than`;
  return [
    `In this sample, ${name(summary.rowVariable, "row", summary.aLabel)} and ${name(summary.columnVariable, "column", summary.bLabel)} ` +
      `occur together ${often} if unrelated: phi ${signed(phi, 2)}, ` +
      `odds ratio ${oddsText(oddsRatio)} (95% interval ${oddsText(oddsRatioLow)} to ${oddsText(oddsRatioHigh)}).`,
  ];
}

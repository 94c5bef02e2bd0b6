import type { Block } from "@chimap/plugin";
import { formatCount, labelText, quote } from "@chimap/table";
import { formatP, levelText, oddsText, pText } from "../wording.js";
import type { ChisqResult, ChisqSummary } from "./result.js";

const MOST_GROUPS = 10;

export function controlFindings(summary: ChisqSummary): string[] {
  const { pValue, crudePValue = null, alpha, reverses, commonOddsRatio = null } = summary;
  const subject = `${quote(summary.rowVariable ?? "")} and ${quote(summary.columnVariable ?? "")} are related within the groups of ${quote(summary.control ?? "")}`;
  if (pValue === null) return [`Whether ${subject} could not be tested.`];
  const holds = pValue < alpha;
  const findings = [
    `There is ${holds ? "evidence" : `no evidence ${levelText(alpha)}`} that ${subject} (${pText(pValue)}).`,
  ];
  if (reverses)
    findings.push("The link reverses: within the groups, it runs the other way from the table of everyone.");
  if (!holds && crudePValue !== null && crudePValue < alpha)
    findings.push(`Among everyone they are related (${pText(crudePValue)}), so the groups may account for that.`);
  if (commonOddsRatio) {
    const interval = [summary.commonOddsRatioLow ?? null, summary.commonOddsRatioHigh ?? null]
      .map(oddsText)
      .join(" to ");
    findings.push(
      `The odds ratio within the groups is ${oddsText(commonOddsRatio)} (95% interval ${interval}), against ${oddsText(summary.oddsRatio)} among everyone.`,
    );
  }
  return findings;
}

export function controlBlocks({ summary, tables: { controlGroups = [] } }: ChisqResult): Block[] {
  if (!controlGroups.length) return [];
  const rows = controlGroups
    .slice(0, MOST_GROUPS)
    .map(({ group, direction, n, cramersV, pValue }) => [
      labelText(group),
      direction ?? "",
      formatCount(n),
      cramersV?.toFixed(2) ?? "",
      pValue === null ? "" : formatP(pValue),
    ]);
  return [
    {
      type: "heading",
      text: controlGroups.length > MOST_GROUPS ? `Within the first ${MOST_GROUPS} groups` : "Within each group",
    },
    { type: "table", head: [summary.control ?? "", "Direction", "Cases", "V", "p"], textColumns: 2, rows },
  ];
}

import { formatCount, formatShare, type Result } from "@chimap/table";
import type { PlainChart } from "../charts/chart.js";
import { drawing, formatNumber, sentences, widthOption, type Drawing, type Spec } from "../spec.js";
import { labelOf, recordsOf } from "../tables.js";
import {
  cautionOf,
  hasCrossCells,
  hasGroupCells,
  largestSize,
  shownText,
  subjectOf,
  topKeys,
  type CrossCell,
  type GroupCell,
} from "./cells.js";
import { gridBody, MOST_ROWS, mostColumns } from "./grid.js";
import { diverging } from "./shading.js";

/** A standard normal score at a row and a column. */
interface Scored {
  row: string;
  column: string;
  score: number | null;
  notable: boolean;
  tip(): string;
}

export const residualsChart: PlainChart<typeof widthOption> = {
  name: "residuals",
  description:
    "It shows which cells of a table, or which answers of each group, are more and less common than expected.",
  options: widthOption,
  fits: (result) => hasCrossCells(result) || hasGroupCells(result),
  draw: (result, { width }) => (hasCrossCells(result) ? drawCells(result, width) : drawGroups(result, width)),
};

export function cellTip({ row, column, observed, expected, rowProfile, adjustedResidual }: CrossCell): string {
  return [
    `${labelOf(row)} and ${labelOf(column)}`,
    `Observed: ${formatCount(observed)} (${formatShare(rowProfile)} of the row)`,
    `Expected: ${formatCount(expected)}`,
    `Adjusted residual: ${formatNumber(adjustedResidual, 1)}`,
  ].join("\n");
}

function drawCells(result: Result, width: number): Drawing {
  const scored = recordsOf<CrossCell>(result, "cells").map((cell) => ({
    row: labelOf(cell.row),
    column: labelOf(cell.column),
    score: cell.adjustedResidual,
    notable: Math.abs(cell.adjustedResidual) >= 2 && Math.max(cell.observed, cell.expected) >= 5,
    tip: () => cellTip(cell),
  }));
  const { body, shown } = heatMap(scored, "Adjusted residual", ["rows", "columns"], width);
  const caption = sentences(
    "Blue cells are more common than if rows and columns were unrelated, and orange cells less.",
    "Bold cells lie beyond ±2 and have at least 5 cases, observed or expected.",
    cautionOf(result),
    shown,
  );
  return drawing(`Where the table departs from independence${subjectOf(result)}`, caption, body, width);
}

function drawGroups(result: Result, width: number): Drawing {
  const records = recordsOf<GroupCell & { pAdjusted?: number | null }>(result, "categories");
  const scored = records.map(({ group, variable, label, count, shareInGroup, shareOverall, vtest, pAdjusted }) => ({
    row: `${variable}: ${labelOf(label)}`,
    column: labelOf(group),
    score: vtest,
    notable: (pAdjusted ?? 1) < Number(result.summary.alpha ?? 0.05),
    tip: () =>
      [
        `${variable}: ${labelOf(label)}`,
        `In ${labelOf(group)}: ${shareInGroup === null ? "no answers" : `${formatShare(shareInGroup)} (${formatCount(count)})`}`,
        `Overall: ${formatShare(shareOverall ?? 0)}`,
        vtest === null ? "Not tested" : `v-test: ${formatNumber(vtest, 1)}`,
      ].join("\n"),
  }));
  const { body, shown } = heatMap(scored, "v-test", ["answers", "groups"], width, 25);
  const caption = sentences(
    "Blue answers are more common in the group than in the others, and orange answers less. Bold differences are significant.",
    scored.some(({ score }) => score === null) && "A cross marks what could not be tested.",
    shown,
  );
  const of = result.summary.by ? ` of ${result.summary.by}` : "";
  return drawing(`What sets the groups${of} apart`, caption, body, width);
}

function heatMap(
  scored: readonly Scored[],
  title: string,
  nouns: [rows: string, columns: string],
  width: number,
  mostRows = MOST_ROWS,
): { body: Spec; shown: string | false } {
  const strength = (group: Scored[]): number => largestSize(group.map(({ score }) => score));
  const rows = topKeys(scored, ({ row }) => row, strength, mostRows);
  const columns = topKeys(scored, ({ column }) => column, strength, mostColumns(width));
  const [down, across] = [rows, columns].map(({ keys }) => new Map(keys.map((key, place) => [key, place])));
  const cells = scored.flatMap(({ row, column, score, notable, tip }) => {
    const [i, j] = [down.get(row), across.get(column)];
    if (i === undefined || j === undefined) return [];
    const text = formatNumber(score ?? 0, Math.abs(score ?? 0) < 9.95 ? 1 : 0);
    const sign = notable ? (Number(score) > 0 ? "+" : "−") : "";
    return [{ i, j, value: score, text, sign, bold: notable, tip: tip() }];
  });
  const shading = diverging(
    cells.map(({ value }) => value),
    title,
  );
  return {
    body: gridBody(rows.keys, columns.keys, cells, shading, width),
    shown: shownText({ [nouns[0]]: rows, [nouns[1]]: columns }, "those that depart most"),
  };
}

import { formatCount, formatShare, sum, type Result } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import type { PlainChart } from "../charts/chart.js";
import { keyLayers } from "../key.js";
import { cellWords, profileWords } from "../phrases/association.js";
import { drawing, sentences, textLayer, tip, widthOption, type Drawing, type Spec } from "../spec.js";
import { labelOf, recordsOf } from "../tables.js";
import { fitText } from "../text/fit.js";
import { FAINT, INK, PALETTE } from "../theme.js";
import {
  cautionOf,
  hasCrossCells,
  hasGroupCells,
  largestSize,
  shownText,
  withSubject,
  topKeys,
  type CrossCell,
  type GroupCell,
} from "./cells.js";
import { MOST_ROWS, sideLayer, sideNames } from "./grid.js";
import { boxLayer, centreOf } from "./tiles.js";

/** One answer's share of one bar. */
interface Part {
  bar: string;
  answer: string;
  share: number;
  count: number;
}

const COLORS = [...PALETTE, FAINT];
const STEP = 24;
const MOST_PANELS = 4;
const MOST_GROUPS = 12;

export const profilesChart: PlainChart<typeof widthOption> = {
  name: "profiles",
  description: "It shows how each row of a table, or each group, divides among the answers.",
  options: widthOption,
  fits: (result) => (hasCrossCells(result) && !result.summary.severalTicks) || hasGroupCells(result),
  draw: (result, { width }) => (hasCrossCells(result) ? drawRows(result, width) : drawGroups(result, width)),
};

export function totalOf(cells: readonly CrossCell[]): number {
  return sum(cells.map(({ observed }) => observed));
}

function drawRows(result: Result, width: number): Drawing {
  const cells = recordsOf<CrossCell>(result, "cells");
  const n = totalOf(cells);
  const rows = topKeys(cells, ({ row }) => labelOf(row), totalOf, MOST_ROWS);
  const parts = cells.map(({ row, column, rowProfile, observed }) => ({
    bar: labelOf(row),
    answer: labelOf(column),
    share: rowProfile,
    count: observed,
  }));
  const overall = new Map(
    [...groupBy(cells, ({ column }) => labelOf(column))].map(([name, own]) => [name, totalOf(own) / n]),
  );
  const caption = sentences(
    profileWords.rowsCaption({ weighted: Boolean(result.summary.effectiveSize) }),
    cautionOf(result),
    shownText({ rows }, "largest"),
  );
  return drawing(
    withSubject(profileWords.rowsTitle(), result),
    caption,
    panel(rows.keys, parts, overall, width),
    width,
  );
}

function drawGroups(result: Result, width: number): Drawing {
  const records = recordsOf<GroupCell>(result, "categories");
  const strength = (own: GroupCell[]): number => largestSize(own.map(({ vtest }) => vtest));
  const questions = topKeys(records, ({ variable }) => variable, strength, MOST_PANELS);
  const groups = topKeys(records, ({ group }) => labelOf(group), strength, MOST_GROUPS);
  const vconcat = questions.keys.map((question) => {
    const own = records
      .filter(({ variable }) => variable === question)
      .sort((a, b) => (a.position ?? 0) - (b.position ?? 0));
    const parts = own.map(({ group, label, shareInGroup, count }) => ({
      bar: labelOf(group),
      answer: labelOf(label),
      share: shareInGroup ?? 0,
      count,
    }));
    const overall = new Map(own.map(({ label, shareOverall }) => [labelOf(label), shareOverall ?? 0]));
    const title = { text: fitText(question, width - 24, 12, true), fontSize: 12, offset: 6 };
    return { title, ...panel(groups.keys, parts, overall, width) };
  });
  const caption = sentences(profileWords.groupsCaption(), shownText({ questions, groups }, "differing"));
  const { by } = result.summary;
  const title = by ? profileWords.groupsTitleBy({ by: String(by) }) : profileWords.groupsTitle();
  return drawing(title, caption, { vconcat, spacing: 22 }, width);
}

/** The bars, and under them one for all cases. Where answers outnumber the colours, the rarest share the last. */
function panel(
  bars: readonly string[],
  parts: readonly Part[],
  overall: ReadonlyMap<string, number>,
  width: number,
): Spec {
  const most = overall.size > COLORS.length ? PALETTE.length : COLORS.length;
  const answers = topKeys(
    [...overall],
    ([answer]) => answer,
    ([[, share]]) => share,
    most,
  ).keys;
  const names =
    answers.length < overall.size
      ? [...answers, profileWords.others({ count: overall.size - answers.length })]
      : answers;
  const byBar = groupBy(parts, ({ bar }) => bar);
  const bases = [...bars.map((bar) => byBar.get(bar) ?? []), parts].map(
    (own) => ` (${formatCount(Math.round(sum(own.map(({ count }) => count))))})`,
  );
  const { texts, room } = sideNames([...bars, cellWords.all()], width, bases);
  const all = [...overall].map(([answer, share]) => ({ bar: cellWords.all(), answer, share }));
  const tops = texts.map((_, i) => i * STEP + (i === bars.length ? 8 : 0));

  const segments = [...bars.map((bar) => byBar.get(bar) ?? []), all].flatMap((own, i) => {
    const shares = names.map(() => 0);
    for (const { answer, share } of own)
      shares[answers.includes(answer) ? answers.indexOf(answer) : answers.length] += share;
    return shares.flatMap((share, k) => {
      const x = room * sum(shares.slice(0, k));
      const words = `${bars[i] ?? cellWords.all()}\n${names[k]}: ${formatShare(share)}`;
      const tile = { x, x2: x + room * share, y: tops[i], y2: tops[i] + STEP - 4, color: COLORS[k], tip: words };
      return share > 0
        ? [{ tile, text: room * share > 28 ? formatShare(share, 0) : "", color: k < 3 ? "#ffffff" : INK }]
        : [];
    });
  });
  return {
    width: room,
    height: tops[bars.length] + STEP - 4,
    layer: [
      boxLayer(
        segments.map(({ tile }) => tile),
        { stroke: "#ffffff", strokeWidth: 0.8 },
        tip(),
      ),
      textLayer(
        segments.map(({ tile, text, color }) => ({ ...centreOf(tile), text, color })),
        { align: "center" },
      ),
      sideLayer(
        texts,
        tops.map((top) => top + STEP / 2 - 1.5),
      ),
      ...keyLayers(
        names.map((name, k) => ({ name, color: COLORS[k], shape: "square" })),
        room,
      ),
    ],
  };
}

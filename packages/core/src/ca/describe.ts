import type { Block, Chapter, ChapterPart } from "@chimap/plugin";
import { formatCount, formatShare, labelText, listOf, plural, quote, quoteAll, range } from "@chimap/table";
import { groupBy, shorten } from "@chimap/table/internal";
import { axesToRead, inertiaTable } from "../axes/describe.js";
import { SIDES, sideLine, type AxisPoint } from "../axes/sides.js";
import { methodWords } from "../phrases.js";
import type { CaPoint, CaResult } from "./result.js";

export function describeCa(result: CaResult): Chapter {
  const { summary, tables } = result;
  const scree: ChapterPart[] = tables.dimensions.length > 1 ? [{ type: "chart", name: "scree" }] : [];
  return {
    title: "The map",
    findings: [summary.suggestedDims ? mainContrast(result) : summary.suggestion],
    parts: [
      { type: "text", text: sizeOf(result) },
      { type: "chart", name: "movement" },
      { type: "chart", name: "map" },
      ...(summary.dims ? [inertiaTable(tables.dimensions.slice(0, summary.dims))] : []),
      ...(summary.suggestedDims ? [{ type: "text" as const, text: summary.suggestion }] : []),
      ...movementParts(result),
      ...axesToRead(summary).flatMap((dim) => axisParts(result, dim)),
      ...wordParts(result),
      ...scree,
      ...["dimensions", "rows", "columns"].map((name): ChapterPart => ({ type: "data", name })),
    ],
    methods: [methodOf(result)],
  };
}

function sizeOf({ summary, tables }: CaResult): string {
  const active = (points: CaPoint[]): number => points.filter(({ role }) => role === "active").length;
  const size = `${plural(active(tables.rows), "row")} by ${plural(active(tables.columns), "column")}`;
  const subset =
    summary.subsetShare === undefined ? "" : `, which is ${formatShare(summary.subsetShare, 0)} of the whole table's`;
  const tau =
    summary.tau === undefined
      ? ""
      : ` Knowing the row saves ${formatShare(summary.tau)} of the errors in guessing the column (tau).`;
  const cases = summary.n === null ? "" : `, n = ${formatCount(summary.n)}`;
  const test =
    summary.chiSquare === null ? "" : ` Chi-square ${formatCount(summary.chiSquare)} on ${formatCount(summary.df)} df.`;
  return `${size}${cases}.${test} Total inertia ${summary.totalInertia.toPrecision(3)}${subset}.${tau}`;
}

function methodOf({ summary, tables }: CaResult): string {
  const sentences = [methodWords.ca()];
  if (summary.tau !== undefined) sentences.push(methodWords.nonsymmetric());
  if (summary.subsetShare !== undefined) sentences.push(methodWords.subset());
  if (tables.words) sentences.push(methodWords.words());
  return sentences.join(" ");
}

const MOST_MOVES = 3;

/** The rows that end farthest from where they began, on the axes that were kept. */
function movementParts({ summary, tables: { waves } }: CaResult): ChapterPart[] {
  if (!waves?.length) return [];
  const moves = [...groupBy(waves, ({ label }) => label)].map(([label, own]) => {
    const steps = range(summary.dims).map((k) => own[own.length - 1][`dim${k + 1}`] - own[0][`dim${k + 1}`]);
    return { label, distance: Math.hypot(...steps) };
  });
  const longest = moves.sort((a, b) => b.distance - a.distance).slice(0, MOST_MOVES);
  const named = longest.map(({ label, distance }) => `${quote(labelText(label))} (${distance.toFixed(2)})`);
  return [
    { type: "text", text: `From the first wave to the last, these rows moved farthest: ${listOf(named)}.` },
    { type: "data", name: "waves" },
  ];
}

/** A summary has room for the words of this many groups. */
const MOST_GROUPS = 8;

function wordParts({ tables: { words } }: CaResult): ChapterPart[] {
  if (!words) return [];
  if (!words.length) return [{ type: "text", text: "No group uses any word clearly more than the others do." }];
  const items = [...groupBy(words, ({ group }) => group)].map(
    ([group, own]) =>
      `${labelText(group)}: ${own
        .slice(0, 8)
        .map(({ word }) => word)
        .join(", ")}`,
  );
  const inShort = items.slice(0, MOST_GROUPS).map((text): Block => ({ type: "text", text }));
  return [
    { type: "heading", text: "Each group's characteristic words" },
    { type: "list", items, inShort },
    { type: "data", name: "words" },
  ];
}

/** The labels of the rows, and of the columns, that build one side of an axis. */
function builders(points: readonly AxisPoint[], dim: number, side: AxisPoint["side"], most: number): string[][] {
  return ["rows", "columns"].map((set) =>
    points
      .filter((point) => point.dim === dim && point.side === side && point.variable === set)
      .slice(0, most)
      .map(({ label }) => labelText(label)),
  );
}

function mainContrast({ tables }: CaResult): string {
  const [negative, positive] = SIDES.map((side) => {
    const [rows, columns] = builders(tables.axes, 1, side, 2);
    return `${quoteAll(rows)}, with relatively more ${quoteAll(columns)}`;
  });
  return `The main contrast, ${formatShare(tables.dimensions[0].share, 0)} of the association, sets ${negative}, against ${positive}.`;
}

function axisParts({ summary, tables }: CaResult, dim: number): ChapterPart[] {
  const sets = [summary.rowName || "Rows", summary.columnName || "Columns"];
  const short = (labels: string[], set: number): string =>
    `${sets[set]}: ${labels.map((label) => shorten(label, 28)).join(", ")}`;
  const inShort = SIDES.map((side): Block => sideLine(side, builders(tables.axes, dim, side, 3).map(short).join("; ")));
  const rows = SIDES.map((side) => [side, ...builders(tables.axes, dim, side, 5).map((labels) => labels.join(", "))]);
  const detail = dim > 2;
  return [
    { type: "heading", text: `Axis ${dim} (${formatShare(tables.dimensions[dim - 1].share)}) opposes`, detail },
    { type: "table", head: ["Side", ...sets], textColumns: 3, rows, detail, inShort },
  ];
}

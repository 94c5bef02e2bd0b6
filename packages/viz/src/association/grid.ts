import { NARROW, textLayer, type PlacedText, type Spec } from "../spec.js";
import { fitNames } from "../text/distinct.js";
import { oneLine, wrapText } from "../text/fit.js";
import { textWidth } from "../text/measure.js";
import { FONT_SIZE, MUTED, THEME } from "../theme.js";
import type { Shading } from "./shading.js";
import { centreOf, tileLayer } from "./tiles.js";

export interface GridCell {
  /** Positions among the names of the rows and of the columns. */
  i: number;
  j: number;
  /** Null for a cell that could not be tested. */
  value: number | null;
  /** What the cell says, and what it says when there is room for only one character. */
  text: string;
  sign: string;
  bold: boolean;
  tip: string;
}

export const MOST_ROWS = 40;

const LEAST_CELL = 12;
/** From this width, a cell has room for its number. */
const ROOMY_CELL = 30;

function nameRoom(chartWidth: number): number {
  return Math.round(chartWidth * (chartWidth < NARROW ? 0.36 : 0.3));
}

function plotRoom(chartWidth: number, gutter: number): number {
  return chartWidth - 2 * THEME.padding - gutter - 4;
}

export function mostColumns(chartWidth: number): number {
  return Math.min(MOST_ROWS, Math.floor(plotRoom(chartWidth, nameRoom(chartWidth) + 8) / LEAST_CELL));
}

/** Names for the left of a plot, cut to fit before their endings, and the width that they leave for it. */
export function sideNames(
  names: readonly string[],
  chartWidth: number,
  endings: readonly string[] = [],
): { texts: string[]; room: number } {
  const texts = fitAll(names, nameRoom(chartWidth) - widest(endings)).map((text, i) => text + (endings[i] ?? ""));
  return { texts, room: plotRoom(chartWidth, Math.ceil(widest(texts)) + 8) };
}

export function sideLayer(texts: readonly string[], ys: readonly number[]): Spec {
  return textLayer(
    texts.map((text, i) => ({ x: -8, y: ys[i], text })),
    { align: "right" },
  );
}

/** The body of a heat map. */
export function gridBody(
  rows: readonly string[],
  columns: readonly string[],
  cells: readonly GridCell[],
  shading: Shading,
  chartWidth: number,
): Spec {
  const { texts, room } = sideNames(rows, chartWidth);
  const step = Math.min(110, room / columns.length);
  const roomy = step >= ROOMY_CELL;
  const rowStep = !roomy ? Math.max(13, step) : rows.length > 12 ? 20 : 28;
  const placed = cells.map((cell) => {
    const { i, j, value, tip } = cell;
    const tile = { x: j * step, x2: (j + 1) * step - 1, y: i * rowStep, y2: (i + 1) * rowStep - 1, value, tip };
    const [text, color] = value === null ? ["×", MUTED] : [roomy ? cell.text : cell.sign, shading.inkOn(value)];
    return { tile, bold: cell.bold, label: { ...centreOf(tile), text, color } };
  });
  const labels = (bold: boolean): PlacedText[] =>
    placed.filter((cell) => cell.bold === bold && cell.label.text).map(({ label }) => label);
  const height = Math.ceil(rowStep * rows.length);
  return {
    width: Math.floor(step * columns.length),
    height,
    layer: [
      tileLayer(
        placed.map(({ tile }) => tile),
        shading.colorOf,
      ),
      textLayer(labels(false), { align: "center" }),
      textLayer(labels(true), { align: "center", fontWeight: "bold" }),
      sideLayer(
        texts,
        rows.map((_, i) => (i + 0.5) * rowStep),
      ),
      headLayer(columns, step, chartWidth),
      ...shading.keyUnder(height),
    ],
  };
}

/** Column names lie level where whole words fit on three lines, and otherwise stand upright. */
function headLayer(names: readonly string[], step: number, chartWidth: number): Spec {
  const wrapped = names.map((name) => wrapText(name, step - 4, FONT_SIZE, 3));
  if (wrapped.every((lines, j) => lines.join(" ") === oneLine(names[j])))
    return textLayer(
      wrapped.flatMap((lines, j) =>
        lines.map((text, k) => ({ x: (j + 0.5) * step, y: 3 - 12 * (lines.length - k), text })),
      ),
      { align: "center" },
    );
  return textLayer(
    fitAll(names, Math.min(180, nameRoom(chartWidth))).map((text, j) => ({ x: (j + 0.5) * step, y: -6, text })),
    { angle: 270 },
  );
}

function fitAll(names: readonly string[], width: number): string[] {
  const fitted = fitNames(names, width, FONT_SIZE);
  return names.map((name) => fitted.get(name) as string);
}

function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text, FONT_SIZE)), 0);
}

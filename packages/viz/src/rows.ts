import { literal, NARROW, textLayer, type Spec } from "./spec.js";
import { fitNames } from "./text/distinct.js";
import { wrapText } from "./text/fit.js";
import { textWidth } from "./text/measure.js";
import { FONT_SIZE, THEME } from "./theme.js";
import { namer } from "./map/names.js";
import type { MapPoint } from "./map/scene.js";

/** A line of a chart that lists things down the page: a heading, or something named at the left. */
export type Row = { heading: string } | Pick<MapPoint, "label" | "variable" | "qualified">;

export interface RowLayout {
  /** Of the plot, which lies to the right of the names. */
  width: number;
  height: number;
  /** What the names take, to the left of the plot. */
  gutter: number;
  /** The middle of each row, in pixels. Encode it with `ROW`. */
  ys: number[];
  /** The names and the headings. */
  layers: Spec[];
}

export const ROW = literal("y", "quantitative");

/** Lays out named rows in a chart of this whole width. A long name takes up to three lines. With `fullGutter`, charts line up whatever their names. */
export function layOutRows(rows: readonly Row[], chartWidth: number, fullGutter = false): RowLayout {
  const room = chartWidth - 2 * THEME.padding - 10;
  const named = rows.flatMap((row) => ("heading" in row ? [] : [{ ...row, at: [] }]));
  const most = Math.round(room * (chartWidth < NARROW ? 0.48 : 0.4));
  const nameOf = namer(named, { fontSize: FONT_SIZE, width: most, lines: 3 });
  const headings = fitNames(
    rows.flatMap((row) => ("heading" in row ? [row.heading] : [])),
    1.8 * room,
    12,
    true,
  );

  let top = 0;
  let widest = 0;
  const names: { y: number; text: string }[] = [];
  const titles: { y: number; text: string }[] = [];
  const ys = rows.map((row) => {
    const isHeading = "heading" in row;
    const lines = isHeading
      ? wrapText(headings.get(row.heading) as string, room, 12, 2, true)
      : nameOf({ ...row, at: [] });
    const leading = isHeading ? 15 : 12;
    if (isHeading && top) top += 12;
    const middle = top + (lines.length * leading + 8) / 2;
    for (const [i, text] of lines.entries()) {
      (isHeading ? titles : names).push({ y: middle + (i - (lines.length - 1) / 2) * leading, text });
      if (!isHeading) widest = Math.max(widest, textWidth(text, FONT_SIZE));
    }
    top += lines.length * leading + 8;
    return middle;
  });
  const gutter = Math.ceil(fullGutter ? most : widest) + 8;
  return {
    width: room - gutter,
    height: top + 4,
    gutter,
    ys,
    layers: [
      textLayer(
        names.map((name) => ({ ...name, x: -8 })),
        { align: "right" },
      ),
      textLayer(
        titles.map((title) => ({ ...title, x: -gutter })),
        { fontSize: 12, fontWeight: "bold" },
      ),
    ],
  };
}

/** The horizontal axis of a chart of rows. Its title wraps to the plot. */
export function rowAxis(
  layout: RowLayout,
  field: string,
  title: string,
  domain: readonly number[],
  format = "~g",
): Spec {
  return {
    field,
    type: "quantitative",
    scale: { domain, nice: false, zero: false },
    axis: {
      title: wrapText(title, layout.width, 12),
      format,
      grid: false,
      tickCount: Math.max(3, Math.round(layout.width / 80)),
    },
  };
}

/** From the least to the greatest of zero and these values, with a margin for the markers. */
export function domainAround(values: readonly number[]): number[] {
  const low = values.reduce((a, b) => Math.min(a, b), 0);
  const high = values.reduce((a, b) => Math.max(a, b), 0);
  const margin = 0.06 * (high - low) || 1;
  return [low - margin, high + margin];
}

import { formatShare } from "@chimap/table";
import { formatWholeShare, shorten } from "@chimap/table/internal";
import { isDark } from "../color.js";
import { keyLayers } from "../key.js";
import { layOutRows, ROW, rowAxis, type Row } from "../rows.js";
import { drawing, literal, rounded, tip, WIDTH, type Drawing, type Spec } from "../spec.js";
import { INK } from "../theme.js";
import { piecesOf, type Bars } from "./bars.js";

/** The room that a bar's figure needs, in pixels. */
const FIGURE = 30;

/** A chart of bars. The drawing keeps them, so that a page or a deck can draw them in its own way. */
export function drawBars(title: string, caption: string, bars: Bars, width = WIDTH): Drawing & { bars: Bars } {
  const body = bars.series.length > 1 ? stackedBody(bars, width) : plainBody([{ bars }], width);
  return { ...drawing(title, caption, body, width), bars };
}

/** Plain bars, in panels that may have headings. Their scale is always 0 to 100%, so that bars compare down a page. */
export function plainBody(panels: readonly { heading?: string; bars: Bars }[], width: number): Spec {
  const rows: Row[] = [];
  const placed = panels.flatMap(({ heading, bars }) => {
    if (heading !== undefined) rows.push({ heading });
    return bars.rows.map(({ label, shares: [share], color = bars.series[0].color }) => ({
      label,
      share,
      color,
      row: rows.push({ label }) - 1,
    }));
  });
  const layout = layOutRows(rows, width, true);
  const values = placed.map(({ label, share, color, row }) => ({
    x: rounded(share),
    y: layout.ys[row],
    color,
    text: formatWholeShare(share),
    tip: `${shorten(label, 300)}: ${formatShare(share)}`,
  }));
  const x = { ...rowAxis(layout, "x", "", [0, layout.width / (layout.width - FIGURE - 4)]), axis: null };
  const layer = [
    {
      mark: { type: "rule", strokeWidth: 14 },
      encoding: { x, x2: { datum: 0 }, y: ROW, color: literal("color"), ...tip() },
    },
    {
      mark: { type: "text", align: "left", baseline: "middle", dx: 4, color: INK, aria: false },
      encoding: { x, y: ROW, text: { field: "text" } },
    },
    ...layout.layers,
  ];
  return { width: layout.width, height: layout.height, data: { values }, layer };
}

function stackedBody(bars: Bars, width: number): Spec {
  const { series, rows } = bars;
  const layout = layOutRows(
    rows.map(({ label }) => ({ label })),
    width,
  );
  const values = piecesOf(bars).flatMap((pieces, row) =>
    pieces
      .filter(({ share }) => share > 0)
      .map(({ series: i, share, start, length, color }) => ({
        x: rounded(start),
        x2: rounded(start + length),
        middle: rounded(start + length / 2),
        y: layout.ys[row],
        color,
        ink: isDark(color) ? "#ffffff" : INK,
        text: length * layout.width >= FIGURE - 4 ? formatShare(share, 0) : "",
        tip: `${shorten(rows[row].label, 200)}\n${shorten(series[i].name, 200)}: ${formatShare(share)}`,
      })),
  );
  const axis = (field: string): Spec => ({ ...rowAxis(layout, field, "", [0, 1]), axis: null });
  const layer = [
    {
      mark: { type: "rule", strokeWidth: 16 },
      encoding: { x: axis("x"), x2: { field: "x2" }, y: ROW, color: literal("color"), ...tip() },
    },
    {
      mark: { type: "text", fontSize: 10, baseline: "middle", aria: false },
      encoding: { x: axis("middle"), y: ROW, text: { field: "text" }, color: literal("ink") },
    },
    ...layout.layers,
    ...keyLayers(
      series.map(({ name, color }) => ({ name, color, shape: "square" })),
      layout.width,
    ),
  ];
  return { width: layout.width, height: layout.height, data: { values }, layer };
}

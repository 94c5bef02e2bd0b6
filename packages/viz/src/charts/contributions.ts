import { formatShare } from "@chimap/table";
import { groupBy, shorten } from "@chimap/table/internal";
import { axesOption, axisTitle, chooseAxes, keptAxes } from "../axes.js";
import { contributionWords } from "../phrases/charts.js";
import { isTwoWay, pointAxes, pointsOf } from "../points.js";
import { layOutRows, ROW, rowAxis, type Row } from "../rows.js";
import { drawing, literal, rounded, tip, widthOption } from "../spec.js";
import { INK, MUTED, PALETTE } from "../theme.js";
import type { PlainChart } from "./chart.js";

const options = { ...axesOption, ...widthOption };

/** The room that a bar's figure needs beyond its end, in pixels. */
const FIGURE = 36;

export const contributionsChart: PlainChart<typeof options> = {
  name: "contributions",
  description: "It shows the points that contribute most to each axis, on the side where they lie.",
  options,
  fits: (result) =>
    pointAxes(result) > 0 && keptAxes(result, isTwoWay(result) ? "rows" : "categories", "contribDim") > 0,
  draw(result, { axes: asked, width }) {
    const axes = chooseAxes(asked, pointAxes(result));
    const twoWay = isTwoWay(result);
    const active = pointsOf(result, axes).points.filter(({ contribution }) => contribution);
    const sets = [...groupBy(active, ({ set }) => set)];

    const rows: Row[] = [];
    const panels = axes.flatMap((axis) =>
      sets.map(([set, points]) => {
        const top = points
          .map((point) => ({
            point,
            share: point.contribution?.[axis - 1] ?? 0,
            side: point.at[axis - 1] < 0 ? -1 : 1,
          }))
          .sort((a, b) => b.share - a.share)
          .slice(0, twoWay ? 8 : 12)
          .sort((a, b) => b.side * b.share - a.side * a.share);
        const about = { axis: axisTitle(result, axis), set, count: top.length, of: points.length };
        const heading = top.length < points.length ? contributionWords.top(about) : contributionWords.all(about);
        const first = rows.push({ heading });
        for (const { point } of top) rows.push({ ...point, qualified: !twoWay && !point.namesVariable });
        return { axis, top, first, average: 1 / points.length };
      }),
    );
    const layout = layOutRows(rows, width);
    const bars = panels.flatMap(({ axis, top, first }) =>
      top.map(({ point, share, side }, i) => ({
        x: rounded(side * share),
        y: layout.ys[first + i],
        color: twoWay ? point.color : PALETTE[0],
        text: formatShare(share),
        tip: [
          shorten(point.label, 300),
          shorten(point.variable, 300),
          contributionWords.tip({ axis, share: formatShare(share) }),
        ].join("\n"),
      })),
    );
    const rules = (offsets: (average: number) => number[]): object[] =>
      panels.flatMap(({ top, first, average }) =>
        offsets(average).map((x) => ({
          x: rounded(x),
          y: layout.ys[first] - 10,
          y2: layout.ys[first + top.length - 1] + 10,
        })),
      );

    const ends = [...bars.map(({ x }) => x), ...panels.flatMap(({ average }) => [-average, average])];
    const low = Math.min(...ends);
    const high = Math.max(...ends);
    const margin = ((high - low) * FIGURE) / (layout.width - 2 * FIGURE);
    // Each bar carries its figure, so an axis would add nothing.
    const x = { ...rowAxis(layout, "x", "", [low - margin, high + margin]), axis: null };
    const rule = { x, y: ROW, y2: { field: "y2" } };
    const layer = [
      {
        data: { values: rules((average) => [-average, average]) },
        mark: { type: "rule", color: MUTED, opacity: 0.6, strokeDash: [2, 3], aria: false },
        encoding: rule,
      },
      {
        mark: { type: "rule", strokeWidth: 12 },
        encoding: { x, x2: { datum: 0 }, y: ROW, color: literal("color"), ...tip() },
      },
      { data: { values: rules(() => [0]) }, mark: { type: "rule", color: INK, aria: false }, encoding: rule },
      {
        mark: {
          type: "text",
          fontSize: 10,
          color: MUTED,
          align: { expr: "datum.x < 0 ? 'right' : 'left'" },
          dx: { expr: "datum.x < 0 ? -4 : 4" },
          aria: false,
        },
        encoding: { x, y: ROW, text: { field: "text" } },
      },
      ...layout.layers,
    ];
    return drawing(
      contributionWords.title(),
      contributionWords.caption(),
      { width: layout.width, height: layout.height, data: { values: bars }, layer },
      width,
    );
  },
};

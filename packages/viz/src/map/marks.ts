import { range } from "@chimap/table";
import { literal, rounded, tip, type Spec } from "../spec.js";
import { position, type Pair } from "./frame.js";
import type { MapEllipse } from "./scene.js";
import type { ShownPoint } from "./shown.js";

export interface MapLine {
  through: readonly Pair[];
  color: string;
}

/** An `outline` sets the points off from a cloud of their own colours. */
export function pointLayer(points: readonly ShownPoint[], size: number, outline?: string): Spec {
  const values = points
    // The points that stand out are drawn last, on top.
    .toSorted((a, b) => Number(b.dimmed) - Number(a.dimmed))
    .map(({ xy: [x, y], color, hollow, shape = "circle", arrow, minor, dimmed, tip }) => ({
      x: rounded(x),
      y: rounded(y),
      color: hollow || dimmed ? color : (outline ?? color),
      fill: hollow ? "#ffffff" : color,
      shape: arrow ? (minor ? LONE_HEAD : ARROW_HEAD) : shape,
      angle: arrow ? Math.round(450 - (Math.atan2(y, x) * 180) / Math.PI) % 360 : 0,
      opacity: dimmed ? 0.45 : 1,
      tip,
    }));
  return {
    name: "points",
    data: { values },
    mark: { type: "point", size, strokeWidth: 1.2 },
    encoding: {
      ...position(),
      stroke: literal("color"),
      fill: literal("fill"),
      shape: literal("shape"),
      angle: literal("angle", "quantitative"),
      opacity: literal("opacity", "quantitative"),
      ...tip(),
    },
  };
}

/** Points up, with its tip at the position. */
const ARROW_HEAD = "M0,0L0.7,2L-0.7,2Z";
/** For a point pinned to the border, which has no shaft to catch the eye. */
const LONE_HEAD = "M0,0L1.4,4L-1.4,4Z";

export function lineLayer(lines: readonly MapLine[], mark: Spec = {}): Spec {
  const values = lines.flatMap(({ through, color }, line) =>
    through.map(([x, y], step) => ({ x: rounded(x), y: rounded(y), line, step, color })),
  );
  return {
    data: { values },
    mark: { type: "line", strokeWidth: 1.2, strokeJoin: "round", clip: true, aria: false, ...mark },
    encoding: { ...position(), detail: { field: "line" }, order: { field: "step" }, color: literal("color") },
  };
}

export const UNIT_CIRCLE = range(73).map((step): Pair => [
  Math.cos((Math.PI * step) / 36),
  Math.sin((Math.PI * step) / 36),
]);

/** An ellipse as a closed line on the axes shown, or nothing if it lies in another plane. */
export function outlineOf(ellipse: MapEllipse, axes: readonly number[]): Pair[] | undefined {
  const { x, y, major, minor, angle, stretch = [1, 1] } = ellipse;
  const order = axes.map((axis) => ellipse.axes.indexOf(axis));
  if (order.length < 2 || order.includes(-1)) return undefined;
  return UNIT_CIRCLE.map(([cos, sin]) => {
    const along = major * cos;
    const across = minor * sin;
    const at = [
      (x + along * Math.cos(angle) - across * Math.sin(angle)) * stretch[0],
      (y + along * Math.sin(angle) + across * Math.cos(angle)) * stretch[1],
    ];
    return [at[order[0]], at[order[1]]];
  });
}

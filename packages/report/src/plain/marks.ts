import { groupBy } from "@chimap/table/internal";
import { THEME } from "@chimap/viz";
import {
  dropOf,
  element,
  grow,
  letteringOf,
  px,
  textAt,
  translate,
  uprightTextAt,
  type Attributes,
  type Bounds,
} from "./markup.js";
import { guideOf, rowsOf, type Datum, type Layer, type Mark, type PlainSpec } from "./spec.js";
import { radiusOf, symbolPath } from "./symbols.js";

/** One layer, and the means to read its rows. */
interface Brush {
  mark: Mark;
  rows: Datum[];
  bounds: Bounds;
  /** In pixels. An end that is not encoded is at the start. */
  at: Record<"x" | "y" | "x2" | "y2", (row: Datum) => number>;
  read: (channel: string, row: Datum) => unknown;
  /** The attributes that any mark may have. */
  own: (row: Datum) => Attributes;
}

/** A group's attributes, and its elements. */
type Painted = [Attributes, string[]];

/** Vega-Lite's defaults. */
const SYMBOL = { size: 30, strokeWidth: 2, opacity: 0.7 };
const LINE_WIDTH = 2;

export function scaleOf(spec: PlainSpec, direction: "x" | "y"): (value: number) => number {
  const [low, high] = guideOf(spec, direction)?.scale?.domain ?? [0, 1];
  if (direction === "x") return (value) => (spec.width * (value - low)) / (high - low);
  return (value) => (spec.height * (high - value)) / (high - low);
}

/** With Vega's class names, which the page's scripts go by. */
export function paintLayer(spec: PlainSpec, layer: Layer, bounds: Bounds, clipId: string): string {
  const { mark, encoding, name } = layer;
  const read: Brush["read"] = (channel, row) => {
    const { field, datum } = encoding[channel] ?? {};
    return field === undefined ? datum : row[field];
  };
  const place = (direction: "x" | "y", channel: string): ((row: Datum) => number) => {
    const scale = encoding[direction]?.scale === null ? Number : scaleOf(spec, direction);
    return (row) => scale((read(channel, row) ?? read(direction, row)) as number);
  };
  const usual = mark.opacity ?? (mark.type === "point" || mark.type === "circle" ? SYMBOL.opacity : 1);
  const own: Brush["own"] = (row) => {
    const opacity = read("opacity", row) ?? usual;
    const label = mark.aria === false ? undefined : read("description", row);
    const role = label === undefined ? undefined : "graphics-symbol";
    return { "aria-label": label, role, opacity: opacity === 1 ? undefined : opacity };
  };
  const [shared, marks] = PAINTERS[mark.type]({
    mark,
    rows: rowsOf(spec, layer),
    // What is clipped cannot make the drawing larger.
    bounds: mark.clip ? { ...bounds } : bounds,
    at: { x: place("x", "x"), y: place("y", "y"), x2: place("x", "x2"), y2: place("y", "y2") },
    read,
    own,
  });
  const group = {
    class: name ? `role-mark ${name}_marks` : "role-mark",
    "clip-path": mark.clip ? `url(#${clipId})` : undefined,
    ...(mark.aria === false ? { "aria-hidden": true } : { role: "graphics-object" }),
    ...shared,
  };
  return marks.length ? element("g", group, marks.join("")) : "";
}

const PAINTERS: Record<Mark["type"], (brush: Brush) => Painted> = {
  point({ mark, rows, bounds, at, read, own }) {
    const { size = SYMBOL.size, strokeWidth = SYMBOL.strokeWidth } = mark;
    const radius = radiusOf(size);
    const reach = radius + strokeWidth;
    const symbols = rows.map((row) => {
      const x = at.x(row);
      const y = at.y(row);
      const angle = read("angle", row);
      grow(bounds, x - reach, y - reach, x + reach, y + reach);
      return element("path", {
        ...own(row),
        transform: translate(x, y) + (angle ? ` rotate(${angle as number})` : ""),
        d: symbolPath(read("shape", row) as string, radius),
        fill: read("fill", row),
        stroke: read("stroke", row),
      });
    });
    return [{ "stroke-width": strokeWidth }, symbols];
  },

  circle({ rows, bounds, at, read, own }) {
    const dots = rows.map((row) => {
      const cx = at.x(row);
      const cy = at.y(row);
      const r = radiusOf(read("size", row) as number);
      grow(bounds, cx - r, cy - r, cx + r, cy + r);
      return element("circle", { cx, cy, r, fill: read("color", row), ...own(row) });
    });
    return [{}, dots];
  },

  rule({ mark, rows, bounds, at, read, own }) {
    const { color, strokeWidth = 1, strokeDash } = mark;
    const lines = rows.map((row) => {
      const ends = { x1: at.x(row), y1: at.y(row), x2: at.x2(row), y2: at.y2(row) };
      const { left, top, right, bottom } = boxOf(at, row);
      const half = strokeWidth / 2;
      grow(bounds, left - half, top - half, right + half, bottom + half);
      return element("line", { ...own(row), ...ends, stroke: read("color", row) });
    });
    return [{ stroke: color, "stroke-width": strokeWidth, "stroke-dasharray": strokeDash?.join() }, lines];
  },

  rect({ mark, rows, bounds, at, read, own }) {
    const boxes = rows.map((row) => {
      const { left, top, right, bottom } = boxOf(at, row);
      grow(bounds, left, top, right, bottom);
      const box = { x: left, y: top, width: right - left, height: bottom - top, fill: read("color", row) };
      return element("rect", Object.assign(own(row), box));
    });
    return [{ fill: mark.color, stroke: mark.stroke, "stroke-width": mark.strokeWidth }, boxes];
  },

  line({ mark, rows, bounds, at, read, own }) {
    const runs = groupBy(rows, (row) => JSON.stringify([read("detail", row), read("color", row)]));
    const paths = [...runs.values()].map((run) => {
      const steps = run
        .toSorted((a, b) => Number(read("order", a)) - Number(read("order", b)))
        .map((row) => {
          const x = at.x(row);
          const y = at.y(row);
          grow(bounds, x, y, x, y);
          return `${px(x)},${px(y)}`;
        });
      return element("path", { ...own(run[0]), d: `M${steps.join("L")}`, stroke: read("color", run[0]) });
    });
    return [{ "stroke-width": mark.strokeWidth ?? LINE_WIDTH, "stroke-linejoin": mark.strokeJoin }, paths];
  },

  text({ mark, rows, bounds, at, read, own }) {
    const { color, fontSize = THEME.text.fontSize, fontWeight, align = "center", dx = 0 } = mark;
    const lettering = { fontSize, bold: fontWeight === "bold", align };
    const texts = rows.map((row) => {
      const text = read("text", row) as string;
      const look = { ...own(row), fill: read("color", row) };
      return mark.angle
        ? uprightTextAt(text, at.x(row) + dropOf(fontSize), at.y(row) - dx, lettering, bounds, look)
        : textAt(text, at.x(row) + dx, at.y(row) + dropOf(fontSize), lettering, bounds, look);
    });
    return [{ ...letteringOf(lettering), fill: color }, texts];
  },
};

function boxOf(at: Brush["at"], row: Datum): Bounds {
  const [x, x2, y, y2] = [at.x(row), at.x2(row), at.y(row), at.y2(row)];
  return { left: Math.min(x, x2), top: Math.min(y, y2), right: Math.max(x, x2), bottom: Math.max(y, y2) };
}

import { literal, rounded, type Spec } from "../spec.js";
import { textWidth } from "../text/measure.js";
import { FONT_SIZE, textColor } from "../theme.js";
import { fromPixels, position, toPixels, type Frame } from "./frame.js";
import { lengthOf } from "./geometry.js";
import type { Label } from "./labels.js";

/** Pale patches that keep names readable over lines and clouds. */
export function backingLayer(frame: Frame, labels: readonly Label[]): Spec {
  const values = labels.map(({ box: { left, top, right, bottom } }) => {
    const [x, y] = fromPixels(frame, [left, top + 1]);
    const [x2, y2] = fromPixels(frame, [right, bottom - 1]);
    return { x, y, x2, y2 };
  });
  return {
    data: { values },
    mark: { type: "rect", color: "#ffffff", opacity: 0.8, aria: false },
    encoding: { ...position(), x2: { field: "x2" }, y2: { field: "y2" } },
  };
}

/** The leader lines, which go under the points, and the text, which goes over them. */
export function labelLayers(frame: Frame, labels: readonly Label[]): [leaders: Spec, text: Spec] {
  const leaders = labels.flatMap(({ leader, point }) => {
    if (!leader || !lengthOf(leader)) return [];
    const [x2, y2] = fromPixels(frame, [leader.x2, leader.y2]);
    return [{ x: rounded(point.xy[0]), y: rounded(point.xy[1]), x2, y2, color: point.color }];
  });
  const texts = labels.flatMap(({ box, lines, fontSize, point }) => {
    const [pointX] = toPixels(frame, point.xy);
    return lines.map((text, i) => {
      // The lines of a name line up on the side of its point.
      const spare = box.right - box.left - 4 - textWidth(text, fontSize);
      const indent = pointX <= box.left ? 0 : pointX >= box.right ? spare : spare / 2;
      const [x, y] = fromPixels(frame, [box.left + 2 + indent, box.top + 1.5 + (i + 0.5) * (fontSize + 1)]);
      return { x, y, text, color: textColor(point.color) };
    });
  });
  return [
    {
      data: { values: leaders },
      mark: { type: "rule", strokeWidth: 0.6, opacity: 0.75, aria: false },
      encoding: { ...position(), x2: { field: "x2" }, y2: { field: "y2" }, color: literal("color") },
    },
    {
      name: "labels",
      data: { values: texts },
      mark: {
        type: "text",
        align: "left",
        baseline: "middle",
        fontSize: labels[0]?.fontSize ?? FONT_SIZE,
        aria: false,
      },
      encoding: { ...position(), text: { field: "text" }, color: literal("color") },
    },
  ];
}

import { literal, rounded, tip, type Spec } from "../spec.js";
import { GRID } from "../theme.js";

/** A rectangle in pixels from the plot's top left corner. */
interface Box {
  x: number;
  y: number;
  x2: number;
  y2: number;
}

export interface Tile extends Box {
  tip: string;
  /** Null for a cell that could not be tested. */
  value: number | null;
}

export function boxLayer(boxes: readonly (Box & { color: string })[], mark: Spec = {}, encoding: Spec = {}): Spec {
  const values = boxes.map((box) => {
    const { x, x2, y, y2 } = box;
    return { ...box, x: rounded(x), x2: rounded(x2), y: rounded(y), y2: rounded(y2) };
  });
  return {
    data: { values },
    mark: { type: "rect", ...mark },
    encoding: {
      x: literal("x", "quantitative"),
      x2: { field: "x2" },
      y: literal("y", "quantitative"),
      y2: { field: "y2" },
      color: literal("color"),
      ...encoding,
    },
  };
}

export function tileLayer(tiles: readonly Tile[], colorOf: (value: number) => string, mark?: Spec): Spec {
  const boxes = tiles.map(({ x, x2, y, y2, value, tip: text }) => {
    const color = value === null ? GRID : colorOf(value);
    return { x, x2, y, y2, value: value && rounded(value), color, tip: text };
  });
  return boxLayer(boxes, mark, tip());
}

export function centreOf({ x, y, x2, y2 }: Box): { x: number; y: number } {
  return { x: (x + x2) / 2, y: (y + y2) / 2 + 0.5 };
}

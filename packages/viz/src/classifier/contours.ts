import { contours } from "d3-contour";
import type { Pair } from "../map/frame.js";

/** Values on a regular grid, row by row from the bottom left. */
export interface Grid {
  xs: ArrayLike<number>;
  ys: ArrayLike<number>;
  values: ArrayLike<number>;
}

/** The lines along which the grid has this value. */
export function contourLines({ xs, ys, values }: Grid, level: number): Pair[][] {
  const width = Array.from(ys).findIndex((y) => y !== ys[0]);
  const height = values.length / width;
  const stepX = xs[1] - xs[0];
  const stepY = ys[width] - ys[0];
  // d3 puts value i at i + 0.5, and closes each line along the grid's edge, half a step further out.
  const isInside = ([i, j]: number[]): boolean => i >= 0.5 && i <= width - 0.5 && j >= 0.5 && j <= height - 0.5;
  return contours()
    .size([width, height])
    .contour(Array.from(values), level)
    .coordinates.flat()
    .flatMap((ring) => {
      const start = Math.max(
        0,
        ring.findIndex((point) => !isInside(point)),
      );
      const lines: Pair[][] = [[]];
      for (const point of [...ring.slice(start), ...ring.slice(1, start + 1)])
        if (isInside(point))
          lines[lines.length - 1].push([xs[0] + (point[0] - 0.5) * stepX, ys[0] + (point[1] - 0.5) * stepY]);
        else lines.push([]);
      return lines.filter(({ length }) => length > 1).map(withoutStraightRuns);
    });
}

/** A logistic model's contours are straight, and need only their ends. */
function withoutStraightRuns(line: Pair[]): Pair[] {
  const [x0, y0] = line[0];
  const [x1, y1] = line[line.length - 1];
  const squaredLength = (x1 - x0) ** 2 + (y1 - y0) ** 2;
  const straight = line.every(([x, y]) => Math.abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) < 1e-3 * squaredLength);
  return straight ? [line[0], line[line.length - 1]] : line;
}

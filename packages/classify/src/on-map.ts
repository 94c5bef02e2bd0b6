import { reconstruct, type McaModel } from "@chimap/core";
import { dot } from "@chimap/numeric";
import { columnTable, range, type ColumnTable } from "@chimap/table";
import type { Logistic } from "./logistic.js";

/** How many axes are plotted. */
export const PLOTTED = 2;

/** The fuzzy answers are linear in the position: those at the origin, plus these for a unit along each plotted axis. */
export interface Plane {
  origin: number[];
  slopes: number[][];
}

export function planeOf(model: McaModel): Plane {
  const at = (position: number[]): number[] => reconstruct(model, position).map(({ membership }) => membership);
  const origin = at([]);
  const axes = range(Math.min(PLOTTED, model.eigenvalues.length));
  return {
    origin,
    slopes: axes.map((k) => at(axes.map((other) => Number(other === k))).map((value, j) => value - origin[j])),
  };
}

/** A logistic model's log odds for the fuzzy answers at each position. `coordinates` has one array an axis. */
export function logOddsOnMap(
  { origin, slopes }: Plane,
  { intercept, coefficients }: Logistic,
  coordinates: readonly Float64Array[],
  count: number,
): Float64Array {
  const logOdds = new Float64Array(count).fill(intercept + dot(coefficients, origin));
  for (const [k, slope] of slopes.entries()) {
    const rise = dot(coefficients, slope);
    for (let i = 0; i < count; i++) logOdds[i] += rise * coordinates[k][i];
  }
  return logOdds;
}

const GRID = 61;

export type Point = { x: number; y: number };

/** The classifier's output on a grid that covers the rows, and the region in which the fuzzy answers are real shares. */
export function surfaceOf(
  plane: Plane,
  coordinates: readonly Float64Array[],
  probabilitiesAt: (positions: Float64Array[]) => Float64Array,
): { surface: ColumnTable; region: Point[] } {
  const [xs, ys] = coordinates.slice(0, PLOTTED).map((axis) => {
    const least = axis.reduce((a, b) => Math.min(a, b));
    const most = axis.reduce((a, b) => Math.max(a, b));
    const margin = 0.08 * (most - least);
    return range(GRID).map((i) => least - margin + ((most - least + 2 * margin) * i) / (GRID - 1));
  });
  const x = Float64Array.from(range(GRID ** 2), (i) => xs[i % GRID]);
  const y = Float64Array.from(range(GRID ** 2), (i) => ys[Math.floor(i / GRID)]);

  // Memberships sum to 1 within a variable, so none is over 1 unless another is under 0.
  const memberships = plane.origin.map(
    (share, j) => (point: Point) => share + plane.slopes[0][j] * point.x + plane.slopes[1][j] * point.y,
  );
  const extrapolated = Array.from(x, (_, i) => memberships.some((at) => at({ x: x[i], y: y[i] }) < 0));
  const corners = [0, GRID - 1, GRID ** 2 - 1, GRID ** 2 - GRID].map((i) => ({ x: x[i], y: y[i] }));
  return {
    surface: columnTable([
      ["x", x],
      ["y", y],
      ["probability", probabilitiesAt([x, y])],
      ["extrapolated", extrapolated],
    ]),
    region: memberships.reduce(clip, corners),
  };
}

/** The part of a convex polygon where a linear function is not negative (Sutherland and Hodgman). */
function clip(polygon: Point[], valueAt: (point: Point) => number): Point[] {
  return polygon.flatMap((from, i) => {
    const to = polygon[(i + 1) % polygon.length];
    const a = valueAt(from);
    const b = valueAt(to);
    const crossing = { x: from.x + ((to.x - from.x) * a) / (a - b), y: from.y + ((to.y - from.y) * a) / (a - b) };
    return [...(a >= 0 ? [from] : []), ...(a * b < 0 ? [crossing] : [])];
  });
}

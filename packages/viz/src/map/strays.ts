import { fromPixels, toPixels, type Frame, type Pair } from "./frame.js";
import type { ShownPoint } from "./shown.js";

/** How far a minor point may widen the box of the others, as a share of that box's longer side. */
const LEEWAY = 0.1;
/** From the border to a pinned point, in pixels. */
const INSET = 2;

/** A category of three people can lie anywhere, and a frame that held it would leave the rest in a corner. */
export function withoutStrays(points: readonly ShownPoint[]): ShownPoint[] {
  const [xs, ys] = [0, 1].map((k) => {
    const values = points.filter(({ minor }) => !minor).map(({ xy }) => xy[k]);
    return [values.reduce((a, b) => Math.min(a, b), 0), values.reduce((a, b) => Math.max(a, b), 0)];
  });
  const leeway = LEEWAY * Math.max(xs[1] - xs[0], ys[1] - ys[0]);
  const within = (value: number, [low, high]: number[]): boolean => value >= low - leeway && value <= high + leeway;
  return points.filter(({ xy: [x, y] }) => within(x, xs) && within(y, ys));
}

export function isInFrame(frame: Frame, { xy }: ShownPoint): boolean {
  const [x, y] = toPixels(frame, xy);
  return x >= 0 && x <= frame.width && y >= 0 && y <= frame.height;
}

/** A point beyond the frame, as an arrowhead where its line from the origin meets the border. Its tooltip keeps its true position. */
export function pinned(frame: Frame, point: ShownPoint): ShownPoint {
  const [left, top] = fromPixels(frame, [INSET, INSET]);
  const [right, bottom] = fromPixels(frame, [frame.width - INSET, frame.height - INSET]);
  const [x, y] = point.xy;
  const share = Math.min(Math.abs((x < 0 ? left : right) / x), Math.abs((y < 0 ? bottom : top) / y));
  return { ...point, xy: [share * x, share * y] as Pair, arrow: true };
}

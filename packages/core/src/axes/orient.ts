import { dot } from "@chimap/numeric";
import { type Note } from "@chimap/table";
import * as messages from "../messages/axes.js";

/** Axes as standard coordinates of the points that span them: CA's columns, or MCA's categories. */
export interface Axes {
  /** What identifies each point across data sets. */
  keys: string[];
  masses: ArrayLike<number>;
  /** One array an axis. */
  standard: readonly ArrayLike<number>[];
}

/** Two axes that correlate less than this are not the same axis. */
const SAME_AXIS = 0.7;

/**
 * The sign to give each axis. By default the point that contributes most is positive, so that the order of the rows
 * never mirrors a map. An earlier map overrides that, and `flip` is applied last.
 */
export function axisSigns(
  axes: Axes,
  flip: readonly string[] = [],
  earlier?: Axes,
): { signs: number[]; notes: Note[] } {
  const signs = axes.standard.map((axis) => leadingSign(axis, axes.masses));
  const notes: Note[] = [];
  if (earlier)
    for (const [k, correlations] of correlate(axes, earlier).entries()) {
      if (k >= correlations.length) continue;
      signs[k] = Math.sign(correlations[k]) || signs[k];
      if (Math.abs(correlations[k]) >= SAME_AXIS) continue;
      const match = correlations.findIndex((value) => Math.abs(value) >= SAME_AXIS);
      const resembles = match < 0 ? undefined : match + 1;
      notes.push(messages.axesDiffer({ dim: k + 1, correlation: Math.abs(correlations[k]), resembles }));
    }
  for (const text of new Set(flip)) {
    if (!(Number(text) - 1 in signs)) throw messages.noSuchAxis({ value: text, dims: signs.length });
    signs[Number(text) - 1] *= -1;
  }
  return { signs, notes };
}

/** Contributions that differ by rounding alone are tied, and the first point wins. */
function leadingSign(axis: ArrayLike<number>, masses: ArrayLike<number>): number {
  const contributions = Array.from(axis, (value, j) => masses[j] * value * value);
  const most = contributions.reduce((a, b) => Math.max(a, b), 0);
  return Math.sign(axis[contributions.findIndex((value) => value >= most * (1 - 1e-9))]);
}

/** The mass-weighted cosine of each axis with each earlier one, over the points that both have. */
function correlate(axes: Axes, earlier: Axes): number[][] {
  const positions = new Map(earlier.keys.map((key, j) => [key, j]));
  const shared = axes.keys.flatMap((key, j) => (positions.has(key) ? [[j, positions.get(key) as number]] : []));
  if (shared.length < 2) throw messages.cannotAlign();
  const weighted = (axis: ArrayLike<number>, side: number): number[] =>
    shared.map((pair) => axis[pair[side]] * Math.sqrt(axes.masses[pair[0]]));
  const olds = earlier.standard.map((axis) => weighted(axis, 1));
  return axes.standard.map((axis) => {
    const now = weighted(axis, 0);
    return olds.map((old) => dot(now, old) / Math.sqrt(dot(now, now) * dot(old, old)) || 0);
  });
}

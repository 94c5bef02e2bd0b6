import { sum, type Codes, type Score } from "@chimap/table";
import { takeRows } from "@chimap/table/internal";
import { sumAt } from "./numbers.js";
import type { Patterns } from "./patterns.js";

/** Weighted points on a map. */
export interface Points {
  size: number;
  dims: number;
  /** Row-major. */
  at: Float64Array;
  weights: Float64Array;
  cases: Float64Array;
}

export function placePatterns({ size, width, cells, weights, cases }: Patterns, axes: readonly Score[]): Points {
  const dims = axes.length;
  const at = new Float64Array(size * dims);
  for (const [d, { constant, values }] of axes.entries())
    for (let i = 0; i < size; i++) at[i * dims + d] = constant + sumAt(values, cells, i * width, (i + 1) * width);
  return { size, dims, at, weights, cases };
}

export function pointOf({ at, dims }: Points, i: number): Float64Array {
  return at.subarray(i * dims, (i + 1) * dims);
}

/** One array an axis. */
export function axesOf({ size, dims, at }: Points): Float64Array[] {
  return Array.from({ length: dims }, (_, d) => new Float64Array(size).map((_, i) => at[i * dims + d]));
}

/** Some of the points, each as a single case. */
export function takePoints(points: Points, picks: Uint32Array): Points {
  const at = new Float64Array(picks.length * points.dims);
  picks.forEach((pick, i) => at.set(pointOf(points, pick), i * points.dims));
  const weights = takeRows(points.weights, picks).map((weight, i) => weight / points.cases[picks[i]]);
  return { size: picks.length, dims: points.dims, at, weights, cases: new Float64Array(picks.length).fill(1) };
}

export function squaredDistance(a: Float64Array, i: number, b: Float64Array, j: number, dims: number): number {
  let total = 0;
  for (let d = 0; d < dims; d++) {
    const step = a[i * dims + d] - b[j * dims + d];
    total += step * step;
  }
  return total;
}

/** Each group as one point, at its centre. An empty group has the weight 0, and no position. */
export function centresOf(points: Points, groups: Codes, size: number): Points {
  const { dims } = points;
  const at = new Float64Array(size * dims);
  const weights = new Float64Array(size);
  const cases = new Float64Array(size);
  for (let i = 0; i < points.size; i++) {
    weights[groups[i]] += points.weights[i];
    cases[groups[i]] += points.cases[i];
    for (let d = 0; d < dims; d++) at[groups[i] * dims + d] += points.weights[i] * points.at[i * dims + d];
  }
  return { size, dims, at: at.map((total, cell) => total / weights[Math.floor(cell / dims)]), weights, cases };
}

/** The mean squared distance from a point to its group's centre. */
export function withinInertia(points: Points, groups: Codes = new Uint8Array(points.size), k = 1): number {
  const { at } = centresOf(points, groups, k);
  const parts = points.weights.map((weight, i) => weight * squaredDistance(points.at, i, at, groups[i], points.dims));
  return sum(parts) / sum(points.weights);
}

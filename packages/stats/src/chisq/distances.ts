import type { Label } from "@chimap/table";
import type { Labelled } from "./cells.js";

export type MarginRecord = {
  label: Label;
  total: number;
  share: number;
  /** The chi-square distance of its profile from the average profile, which is the origin of a map. Null for a multi-select. */
  distance: number | null;
  /** For a multi-select under sampling weights, how many people it has. */
  cases?: number;
};

export type DistanceRecord = { a: Label; b: Label; distance: number };

/** The rows or the columns, as points between which the plain distance is the chi-square distance. */
export interface Cloud {
  labels: readonly Label[];
  totals: readonly number[];
  n: number;
  point(index: number): number[];
}

export function cloudOf({ table, rowLabels, columnLabels }: Labelled, side: "row" | "column"): Cloud {
  const { observed, rows, columns, n } = table;
  const isRow = side === "row";
  const labels = isRow ? rowLabels : columnLabels;
  const totals = isRow ? rows : columns;
  const others = isRow ? columns : rows;
  const step = isRow ? columns.length : 1;
  const otherStep = isRow ? 1 : columns.length;
  const point = (i: number): number[] =>
    others.map((other, j) => (observed[i * step + j * otherStep] / totals[i] - other / n) / Math.sqrt(other / n));
  return { labels, totals, n, point };
}

export function marginRecords({ labels, totals, n, point }: Cloud): MarginRecord[] {
  return labels.map((label, i) => ({
    label,
    total: totals[i],
    share: totals[i] / n,
    distance: Math.sqrt(point(i).reduce((total, x) => total + x * x, 0)),
  }));
}

export function distanceRecords({ labels, point }: Cloud): DistanceRecord[] {
  const points = labels.map((_, i) => point(i));
  return labels.flatMap((a, i) =>
    labels.slice(i + 1).map((b, k) => ({ a, b, distance: distance(points[i], points[i + 1 + k]) })),
  );
}

function distance(a: readonly number[], b: readonly number[]): number {
  let total = 0;
  for (let j = 0; j < a.length; j++) total += (a[j] - b[j]) * (a[j] - b[j]);
  return Math.sqrt(total);
}

import type { Label, Result } from "@chimap/table";
import { listOf } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { cellWords } from "../phrases/association.js";
import { hasTable } from "../tables.js";

/** A cell of a two-way table. */
export type CrossCell = {
  row: Label;
  column: Label;
  observed: number;
  expected: number;
  adjustedResidual: number;
  rowProfile: number;
};

/** A category within a group. */
export type GroupCell = {
  group: Label | number;
  variable: string;
  label: Label;
  position?: number;
  count: number;
  shareInGroup: number | null;
  shareOverall: number | null;
  vtest: number | null;
};

export function hasCrossCells(result: Result): boolean {
  return hasTable(result, "cells", ["row", "column", "observed", "expected", "adjustedResidual", "rowProfile"]);
}

export function hasGroupCells(result: Result): boolean {
  return hasTable(result, "categories", [
    "group",
    "variable",
    "label",
    "count",
    "shareInGroup",
    "shareOverall",
    "vtest",
  ]);
}

/** A title with "housing by risk" after it, where the result names its variables. */
export function withSubject(title: string, { summary: { rowVariable, columnVariable } }: Result): string {
  if (!rowVariable || !columnVariable) return title;
  return cellWords.subject({ title, rows: String(rowVariable), columns: String(columnVariable) });
}

/** Warns against reading a pattern into a table that shows no association as a whole. */
export function cautionOf({ summary: { pValue, alpha = 0.05 } }: Result): string | false {
  if (pValue === null) return cellWords.untested();
  return Number(pValue) >= Number(alpha) && cellWords.unrelated();
}

/** The keys of at most this many groups of items, those with the highest scores, in their first order. */
export function topKeys<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
  scoreOf: (group: Item[]) => number,
  most: number,
): { keys: Key[]; total: number } {
  const scored = [...groupBy(items, keyOf)].map(([key, group], place) => ({ key, place, score: scoreOf(group) }));
  const best = scored.sort((a, b) => b.score - a.score).slice(0, most);
  return { keys: best.sort((a, b) => a.place - b.place).map(({ key }) => key), total: scored.length };
}

export function largestSize(values: readonly (number | null)[]): number {
  return values.reduce<number>((most, value) => Math.max(most, Math.abs(value ?? 0)), 0);
}

/** "12 of 80 rows", for each side that was cut. */
export function shownText(
  sides: Record<string, { keys: readonly unknown[]; total: number }>,
  which: "largest" | "strongest" | "differing" | "departing",
): string | false {
  const cut = Object.entries(sides).filter(([, { keys, total }]) => keys.length < total);
  const parts = cut.map(([noun, { keys, total }]) => cellWords.part({ count: keys.length, of: total, noun }));
  return cut.length > 0 && cellWords[which]({ parts: listOf(parts) });
}

import { range } from "./arrays.js";
import type { Label } from "./table.js";

let collator: Intl.Collator | undefined;

const DECIMAL = /^[+-]?\d+(?:[.,]\d+)?$/;
const SERIAL = /^\d{1,15}$/;

/** 2 before 10, and no before yes. Labels that collate alike, such as 01 and 1, go by spelling. */
export function compareLabels(a: string, b: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b) || (a < b ? -1 : a > b ? 1 : 0);
}

/**
 * Labels in their default order, missing last.
 * @example
 * ```js
 * import { sortLabels } from "@chimap/table";
 * console.log(sortLabels(["10", null, "2"])); // ["2", "10", null]
 * ```
 */
export function sortLabels(labels: readonly Label[]): Label[] {
  const answers = labels.filter((label) => label !== null);
  const sorted = orderOfLabels(answers).map((i) => answers[i]);
  return answers.length < labels.length ? [...sorted, null] : sorted;
}

/** The labels' positions, in their default order. */
export function orderOfLabels(labels: readonly string[]): number[] {
  const values = valuesOf(labels);
  const byLabel = (i: number, j: number): number => compareLabels(labels[i], labels[j]);
  if (!values) return range(labels.length).sort(byLabel);
  return roughOrder(values).sort((i, j) => Math.sign(values[i] - values[j]) || byLabel(i, j));
}

/**
 * Positions in nearly the order of their values, which leaves a sort little to compare. Each position is written over
 * the low half of its value's bits, so that the native sort of doubles, which is far quicker, carries it along.
 */
function roughOrder(values: readonly number[]): number[] {
  const keys = new Float64Array(values);
  const halves = new Uint32Array(keys.buffer);
  for (let i = 0; i < keys.length; i++) {
    // Infinity with other low bits would be NaN, whose bits need not last.
    if (!Number.isFinite(keys[i])) keys[i] = 0;
    halves[2 * i] = i;
  }
  keys.sort();
  const order = range(keys.length);
  for (let i = 0; i < order.length; i++) order[i] = halves[2 * i];
  return order;
}

/**
 * Numbers go by value, which collation gets wrong for -2 and 0.25. So do serial names such as doc1 and doc2, which it
 * gets right, but slowly.
 */
function valuesOf(labels: readonly string[]): number[] | undefined {
  if (labels.every((label) => DECIMAL.test(label)))
    return labels.map((label) => Number(label.includes(",") ? label.replace(",", ".") : label));
  const stem = labels[0].slice(0, labels[0].search(/[^a-z_ -]|$/i));
  return labels.every((label) => label.startsWith(stem) && SERIAL.test(label.slice(stem.length)))
    ? labels.map((label) => Number(label.slice(stem.length)))
    : undefined;
}

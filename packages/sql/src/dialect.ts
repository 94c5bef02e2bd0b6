import type { SqlColumn } from "./sql-column.js";

/** Where the engines' SQL differs. Arguments are expressions, unless they are called keys or patterns. */
export interface Dialect {
  array(items: readonly string[]): string;
  /** The position of a text among these keys, from 1, or null. */
  position(text: string, keys: readonly string[]): string;
  /** Each column's values with sums over their rows: `part` is the column's position, then `label`, `m0`, `m1`, ... */
  groupEach(from: string, columns: readonly SqlColumn[], measures: readonly string[]): string;
  matches(text: string, pattern: string): string;
  /** Replaces every match. In `by`, `$1` is the first group. */
  replace(text: string, pattern: string, by: string): string;
  /** Unicode's composed form. */
  compose(text: string): string;
  isFinite(number: string): string;
  /** The items that are not null, as one text. */
  join(list: string, separator: string): string;
  /** A 64-bit integer. */
  hash(text: string): string;
  /** Stops the query. */
  fail(message: string): string;
}

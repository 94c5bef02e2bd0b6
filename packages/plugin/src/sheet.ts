/** A cell of a worksheet that is laid out for people. */
export interface SheetCell {
  value: string | number | null;
  /**
   * A live formula in A1 style, without the "=", such as `SUM(B2:B9)`. `value` is what it gives until a cell changes.
   * It must be all your own text: put a user's words in cells, and refer to those.
   */
  formula?: string;
  /** A drop-down list of the values in this range, such as `Answers!$B$2:$B$5`. */
  choices?: string;
  /** `input` is a cell to fill in. `other-heading` sets a run of headings apart from its neighbours. */
  style?: "title" | "heading" | "other-heading" | "strong" | "quiet" | "input";
  /** How many columns it covers. The cells that it covers must be empty. */
  span?: number;
  format?: "percent" | "whole" | "decimal";
  /** Marks a value as clearly higher or lower than those beside it, or a base as too small to rely on. */
  mark?: "higher" | "lower" | "small";
}

export interface Sheet {
  name: string;
  /** In characters. */
  columnWidths: number[];
  /** How many rows stay in view, and head every printed page. An empty row is where a page may best end. */
  frozenRows: number;
  rows: SheetCell[][];
}

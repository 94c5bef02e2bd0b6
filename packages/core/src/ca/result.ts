import type { Label, Result } from "@chimap/table";
import type { Dimension, PerAxis, Role } from "../axes/fields.js";
import type { AxisPoint } from "../axes/sides.js";
import type { AxisAdvice } from "../axes/suggest.js";
import type { Ellipse } from "../uncertainty/ellipse.js";
import type { CaModel } from "./model.js";

/** A row or a column. A supplementary one has no inertia and no contributions. */
export type CaPoint = {
  label: Label;
  role: Role;
  mass: number;
  inertia: number | null;
  /** Under sampling weights, or in a table of ticks, how many people it has. */
  cases?: number;
} & PerAxis<"dim", number> &
  PerAxis<"cos2Dim" | "contribDim" | "standardDim">;

/** A row in one wave, on the map of all the waves together. */
export type WavePoint = { label: Label; wave: Label; total: number } & PerAxis<"dim", number>;

export type RebuiltCell = { row: Label; column: Label; observed: number; rebuilt: number };

/** A word that more of a group's people use than chance explains. The shares are of the people who wrote anything. */
export type GroupWord = {
  group: Label;
  word: string;
  people: number;
  shareInGroup: number;
  shareOverall: number;
  vtest: number;
};

export type CaSummary = AxisAdvice & {
  /** Null for a table of percentages, as is `chiSquare`. */
  n: number | null;
  totalInertia: number;
  chiSquare: number | null;
  df: number;
  /** How many axes were kept. */
  dims: number;
  rowName: string | null;
  columnName: string | null;
  /** Goodman and Kruskal's tau, in a non-symmetric analysis: the share of errors in guessing the column that knowing the row saves. */
  tau?: number;
  /** In a subset analysis, the share of the whole table's inertia that the subset holds. `chiSquare` is the whole table's. */
  subsetShare?: number;
};

export type CaTables = {
  dimensions: Dimension[];
  rows: CaPoint[];
  columns: CaPoint[];
  axes: AxisPoint[];
  ellipses?: Ellipse[];
  words?: GroupWord[];
  waves?: WavePoint[];
  /** Each active cell, with its row and column profiles and its value as rebuilt from the kept axes. */
  cells?: (RebuiltCell & { rowProfile: number; columnProfile: number })[];
};

export type CaResult = Result<CaSummary, CaTables> & { model: CaModel };

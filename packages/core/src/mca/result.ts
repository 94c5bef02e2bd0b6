import type { ColumnTable, Label, Result } from "@chimap/table";
import type { Dimension, PerAxis, Role } from "../axes/fields.js";
import type { AxisPoint } from "../axes/sides.js";
import type { AxisAdvice } from "../axes/suggest.js";
import type { Ellipse } from "../uncertainty/ellipse.js";
import type { McaModel } from "./model.js";
import type { McaSettings } from "./options.js";

export type McaDimension = Dimension & { benzecriShare: number | null; greenacreShare: number | null };

/** `count` is a number of cases; `share` is weighted, and `mass` is the share times its variable's weight. */
export type McaCategory = {
  variable: string;
  label: Label;
  role: Role;
  count: number;
  share: number;
  mass: number;
} & PerAxis<"dim", number> &
  PerAxis<"cos2Dim" | "contribDim" | "vtestDim">;

/** A categorical variable has `eta2DimK` and `contribDimK`; a numeric one has `corDimK`. */
export type McaVariable = { variable: string; title: string | null; role: Role; ordered: boolean } & PerAxis<
  "eta2Dim" | "contribDim" | "corDim"
>;

/** Between an axis of a class and one of the whole sample. `degrees` is from 0 to 90, whichever way they point. */
export type AxisAngle = { dim: number; wholeDim: number; cosine: number; degrees: number };

export type McaSummary = AxisAdvice & {
  n: number;
  effectiveSize: number;
  totalInertia: number;
  method: McaSettings["method"];
  /** How many axes were kept. */
  dims: number;
  /** The variable that the `group` field of the individuals comes from. */
  group: string | null;
  /** The subgroup that a class-specific analysis maps. */
  class?: string;
  /** How many axes the missing answers were imputed from. */
  imputationDims?: number;
};

export type McaTables = {
  dimensions: McaDimension[];
  categories: McaCategory[];
  variables: McaVariable[];
  axes: AxisPoint[];
  /** Typed-array columns: `toRecords` turns them into objects. A Burt table has no individuals. */
  individuals?: ColumnTable;
  ellipses?: Ellipse[];
  angles?: AxisAngle[];
};

const SHARED = { kind: "summary", respondents: false } as const;

/** The shapes of the tables that every map of records has. */
export const MAP_TABLES = {
  dimensions: SHARED,
  categories: SHARED,
  variables: SHARED,
  axes: SHARED,
  ellipses: SHARED,
  individuals: { kind: "detail", respondents: true },
} as const;

export type McaResult = Result<McaSummary, McaTables> & { model: McaModel };

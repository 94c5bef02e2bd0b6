import type { CaPoint, Dimension, Ellipse, McaCategory, McaVariable } from "@chimap/core";
import type { ProfileRecord } from "@chimap/stats";
import type { ColumnTable, Label, Result } from "@chimap/table";
import type { Candidate, Verdict } from "./choose/verdict.js";
import type { HcpcModel } from "./hcpc/model.js";
import type { KmodesModel } from "./kmodes/model.js";

/** `size` is a number of cases, or of a crosstab's rows. `share` is weighted, and clusters are numbered by it. */
export type ClusterRecord = { cluster: number; name: string; size: number; share: number };

/** Marks the records of a cluster so small that they are a respondent's own answers. Pages leave such tables out. */
export type Privacy = { private?: true };

/** A cluster's commonest answer to one variable, and the share of the cluster that gave it. */
export type ModeRecord = Privacy & { cluster: number; variable: string; label: Label; share: number };

/** An active variable made the clusters, so its v-tests only describe them, and it has no p-values. */
export type ClusterProfile = Omit<ProfileRecord, "group"> &
  Privacy & {
    cluster: number;
    role: "active" | "supplementary";
    /** The variable in a few words, as in the clusters' names. It is empty for the columns of a ready crosstab. */
    topic: string;
  };

/** One of the rows nearest to a cluster's mode or centre. A row of a crossed table has an `id` and no `row`. */
export type TypicalRow = { cluster: number; rank: number; row?: number; id?: Label; distance: number };

/**
 * A branch at the top of Ward's tree. `height` is the inertia lost by the merge that made it, and 0 at the tips.
 * `cluster` is null above the cut. A tip that is one row of a crosstab has its `label`.
 */
export type Branch = {
  node: number;
  parent: number | null;
  height: number;
  share: number;
  cluster: number | null;
  label: Label;
};

export type ClusterSummary = Verdict & {
  /** Cases, or the rows of a crosstab. */
  n: number;
  k: number;
  /** k-modes: the cells that differ from their mode, with weights scaled to average 1. hcpc: the inertia within clusters. */
  cost: number;
  /** The share of a single cluster's cost that the clusters remove. */
  explained: number;
  silhouette: number;
};

export type ClusterTables = {
  clusters: ClusterRecord[];
  modes: ModeRecord[];
  profiles: ClusterProfile[];
  /** When values of k were compared. */
  candidates?: (Candidate & { chosen: boolean })[];
  typical?: TypicalRow[];
  /** Typed-array columns: `toRecords` turns them into objects. */
  individuals?: ColumnTable;
  dimensions?: Dimension[];
  ellipses?: Ellipse[];
};

export type KmodesResult = Result<ClusterSummary, ClusterTables> & { model?: KmodesModel };

export type HcpcSummary = ClusterSummary & { dims: number; consolidated: boolean; layout: "records" | "crosstab" };

/** With the tables of the map: `categories` and `variables` for records, `rows` and `columns` for a crosstab. */
export type HcpcTables = ClusterTables & {
  tree: Branch[];
  categories?: McaCategory[];
  variables?: McaVariable[];
  rows?: (CaPoint & { cluster: number })[];
  columns?: CaPoint[];
};

export type HcpcResult = Result<HcpcSummary, HcpcTables> & { model?: HcpcModel };

export const SUMMARY_TABLE = { kind: "summary", respondents: false } as const;
export const DETAIL_TABLE = { kind: "detail", respondents: false } as const;
const RESPONDENT_TABLE = { kind: "detail", respondents: true } as const;

export const clusterTables = {
  clusters: SUMMARY_TABLE,
  modes: SUMMARY_TABLE,
  profiles: SUMMARY_TABLE,
  candidates: SUMMARY_TABLE,
  typical: RESPONDENT_TABLE,
  individuals: RESPONDENT_TABLE,
};

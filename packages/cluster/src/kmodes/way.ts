import type { Steps } from "@chimap/plugin";
import type { Counts, Score } from "@chimap/table";
import type { Fit } from "../data/aside.js";
import type { Scorecard } from "../models/scorecard.js";
import type { KmodesSummary } from "../result.js";
import type { KmodesModel } from "./model.js";

/** Segments that are fitted to every row. */
export interface Fitted {
  counts: Counts;
  scores: Score[];
  /** For each pattern of the sample. */
  clusters: Uint8Array;
  distances: Float64Array;
  modes?: readonly Int32Array[];
  figures: Pick<KmodesSummary, "cost" | "explained" | "silhouette" | "algorithm">;
  modelFor(names: string[]): KmodesModel | Scorecard;
}

/** k-modes proper and k-prototypes are two ways through the same command. */
export interface Way {
  /** The search that `fitAt` starts with, where another thread can do it. */
  searchAt?(k: number): Fit;
  fitAt(k: number): Steps<Fitted>;
}

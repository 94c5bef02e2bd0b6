import type { Label, Result } from "@chimap/table";
import type { Adjustment } from "../inference/adjust.js";
import type { ProfileRecord } from "./groups.js";

export type ProfileResult = Result<
  { n: number; by: string; adjust: Adjustment; alpha: number },
  { categories: ProfileRecord[]; groups: { group: Label; count: number; share: number }[] }
>;

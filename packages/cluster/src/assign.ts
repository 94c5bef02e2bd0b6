import type { ApplyInput } from "@chimap/plugin";
import { applyOnTable } from "@chimap/plugin/internal";
import { countsToTable, type CountsData, type Model, type Result } from "@chimap/table";
import { hcpcAnalysis } from "./hcpc/hcpc.js";
import { kmodesAnalysis } from "./kmodes/kmodes.js";

/** Assigns new rows to the clusters of a k-modes or hcpc model: a result's `model`, or the parsed JSON of a saved one. */
export function assign(model: Model, data: CountsData, options?: ApplyInput): Result {
  return applyOnTable([kmodesAnalysis, hcpcAnalysis], model, countsToTable(data), options);
}

import type { ApplyInput } from "@chimap/plugin";
import { applyOnTable } from "@chimap/plugin/internal";
import { countsToTable, type CountsData, type Model, type Result } from "@chimap/table";
import { caAnalysis } from "./ca/ca.js";
import { mcaAnalysis } from "./mca/mca.js";

/** Places new rows on the map of a CA or MCA model: a result's `model`, or the parsed JSON of a saved one. */
export function apply(model: Model, data: CountsData, options?: ApplyInput): Result {
  return applyOnTable([caAnalysis, mcaAnalysis], model, countsToTable(data), options);
}

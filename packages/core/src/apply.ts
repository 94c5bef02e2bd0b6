import type { ApplyInput } from "@chimap/plugin";
import { applyOnTable } from "@chimap/plugin/internal";
import { countsToTable, type CountsData, type Model, type Result } from "@chimap/table";
import { caAnalysis } from "./ca/ca.js";
import { mcaAnalysis } from "./mca/mca.js";
import { famdAnalysis } from "./mixed/famd.js";
import { mfaAnalysis } from "./mixed/mfa.js";

/**
 * Places new rows on the map of a saved model: a result's `model`, or the parsed JSON of a saved one.
 * @example
 * ```js
 * import { apply, mca, toRecords } from "@chimap/core";
 * const answers = { drink: ["tea", "tea", "coffee", "coffee", "tea"], milk: ["yes", "yes", "no", "no", "no"] };
 * console.log(toRecords(apply(mca(answers).model, [{ drink: "tea", milk: "no" }]).tables.individuals));
 * ```
 */
export function apply(model: Model, data: CountsData, options?: ApplyInput): Result {
  return applyOnTable([caAnalysis, mcaAnalysis, famdAnalysis, mfaAnalysis], model, countsToTable(data), options);
}

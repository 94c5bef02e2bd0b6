import type { ApplyInput } from "@chimap/plugin";
import { applyOnTable } from "@chimap/plugin/internal";
import { countsToTable, type CountsData, type Model, type Result } from "@chimap/table";
import { hcpcAnalysis } from "./hcpc/hcpc.js";
import { kmodesAnalysis } from "./kmodes/kmodes.js";
import { lcaAnalysis } from "./lca/lca.js";
import { segmentsAnalysis } from "./segments/segments.js";
import { typingAnalysis } from "./typing/typing.js";

/**
 * Gives new rows their segments, by a result's `model` or the parsed JSON of a saved one.
 * @example
 * ```js
 * import { assign, kmodes, toRecords } from "@chimap/cluster";
 * const rows = ["aax", "aax", "aay", "bbz", "bbz", "bby"].map(([size, colour, shop]) => ({ size, colour, shop }));
 * const { model } = kmodes(rows, { k: 2 });
 * console.log(toRecords(assign(model, [{ size: "b", colour: "b", shop: "x" }]).tables.individuals));
 * ```
 */
export function assign(model: Model, data: CountsData, options?: ApplyInput): Result {
  return applyOnTable(
    [segmentsAnalysis, lcaAnalysis, typingAnalysis, kmodesAnalysis, hcpcAnalysis],
    model,
    countsToTable(data),
    options,
  );
}

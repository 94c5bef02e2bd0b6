import type { AnalysisInput } from "@chimap/plugin";
import { readingTwoWay, runOnSmallSource } from "@chimap/plugin/internal";
import { needsOpen, twoWaySource } from "@chimap/source/internal";
import { countsToTable, option, type CountsData } from "@chimap/table";
import * as messages from "../messages/chisq.js";
import { tableOptions, tableShapes } from "./options.js";
import { chisqOfTable, type ChisqResult } from "./result.js";

export type ChisqOptions = AnalysisInput<typeof tableOptions>;

/** The analysis has these, and this function leaves their code out. */
const ANALYSIS_ONLY = ["targets", "trim", "control", "ordered"];

/**
 * Tests a crosstab, or with `rows` and `columns`, two variables of records. It takes the data as it stands, and is small
 * enough for any page. For answer scales, published tables and sampling designs, run "chisq" on what `open` gives.
 * @example
 * ```js
 * import { chisq } from "@chimap/stats";
 * const { summary } = chisq({ men: { no: 20, yes: 30 }, women: { no: 35, yes: 15 } });
 * console.log(summary.test, summary.pValue); // pearson 0.00256...
 * ```
 */
export function chisq(data: CountsData, options: ChisqOptions = {}): ChisqResult {
  const [unhandled] = Object.entries(options).find(([name, value]) => value && ANALYSIS_ONLY.includes(name)) ?? [];
  if (unhandled) throw needsOpen(option(unhandled));
  return runOnSmallSource(
    { options: tableOptions, tables: tableShapes },
    options,
    (settings) => twoWaySource(countsToTable(data), settings),
    function* (source, values, context) {
      const twoWay = yield* readingTwoWay(source, values);
      const result = chisqOfTable(twoWay, values, context);
      const unordered = twoWay.variables?.filter(({ ordered }) => !ordered).map(({ name }) => name) ?? [];
      if (unordered.length && result.summary.phi !== null)
        result.notes.push(messages.alphabetical({ columns: unordered }));
      return result;
    },
  );
}

import { resolveOptions, type Chart, type OptionDeclarations, type OptionInput } from "@chimap/plugin";
import { refuseUnknownOptions } from "@chimap/plugin/internal";
import { type Result } from "@chimap/table";
import type { TopLevelSpec } from "vega-lite";
import * as messages from "../messages.js";
import type { Drawing } from "../spec.js";

/** A chart that is drawn at once, with no promise. */
export interface PlainChart<Declarations extends OptionDeclarations> extends Chart<Declarations> {
  options: Declarations;
  draw(...args: Parameters<Chart<Declarations>["draw"]>): Drawing;
}

/** Any analysis's result. Its own type names its summary and tables, which charts find by their shape. */
export type AnyResult = Result<object, object>;

/** A chart as a plain function from a result to a Vega-Lite spec. */
export function specFunction<Declarations extends OptionDeclarations>(
  chart: PlainChart<Declarations>,
): (result: AnyResult, options?: OptionInput<Declarations>) => TopLevelSpec {
  return (result, options = {}) => {
    refuseUnknownOptions(chart.options, options);
    if (!chart.fits(result as Result)) throw messages.chartDoesNotFit({ chart: chart.name }, chart.description);
    return chart.draw(result as Result, resolveOptions(chart.options, options)).spec;
  };
}

import { resolveOptions, type Chart, type OptionDeclarations, type OptionInput } from "@chimap/plugin";
import { refuseUnknownOptions } from "@chimap/plugin/internal";
import { InputError, quote, type Result } from "@chimap/table";
import type { Drawing, Spec } from "../spec.js";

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
): (result: AnyResult, options?: OptionInput<Declarations>) => Spec {
  return (result, options = {}) => {
    refuseUnknownOptions(chart.options, options);
    if (!chart.fits(result as Result))
      throw new InputError(
        "no-chart",
        `This result lacks the tables or the axes for the chart ${quote(chart.name)}. ${chart.description}`,
      );
    return chart.draw(result as Result, resolveOptions(chart.options, options)).spec;
  };
}

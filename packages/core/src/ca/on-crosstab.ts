import {
  readTwoWay,
  runOnTable,
  type Analysis,
  type AnalysisInput,
  type OptionValues,
  type RunContext,
  type TwoWay,
  type twoWayOptions,
} from "@chimap/plugin";
import { countsToTable, type CountsData, type Result } from "@chimap/table";

/** A plain, synchronous function for an analysis of one two-way table. `analyse` is what its `run` does once it has that table. */
export function runOnCrosstab<Declarations extends typeof twoWayOptions, Outcome extends Result>(
  analysis: Analysis<Declarations, Outcome>,
  analyse: (twoWay: TwoWay, options: OptionValues<Declarations>, context: RunContext) => Outcome,
  data: CountsData,
  given?: AnalysisInput<Declarations>,
): Outcome {
  return runOnTable<Declarations, Outcome>(
    {
      ...analysis,
      *run(source, options, context) {
        return analyse(yield* readTwoWay(source, options as OptionValues<typeof twoWayOptions>), options, context);
      },
    },
    countsToTable(data),
    given,
  );
}

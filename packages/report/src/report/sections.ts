import type { Analysis, RunContext, Source, Steps } from "@chimap/plugin";
import { isInputError, type InputError } from "@chimap/table";
import type { Comparisons } from "../findings/evidence.js";
import { compare, type Counted } from "./comparisons.js";
import type { Options } from "./options.js";
import { runSection } from "./section.js";

/**
 * The outcome of each section, in the order given, and the comparisons that they call for. The first section, which
 * describes the file, runs first. The rest run from the last back: segments come late, and hand their search to another
 * thread, so all else can be done meanwhile.
 */
export function* runSections(
  planned: readonly { analysis: Analysis; options: Options }[],
  source: Source,
  context: RunContext,
): Steps<{ outcomes: (Counted | InputError)[]; comparisons: Partial<Comparisons> }> {
  const outcomes: (Counted | InputError)[] = [];
  let comparisons: Partial<Comparisons> | undefined;
  const waiting = [...planned.keys()].slice(1);

  function* run(at: number, meanwhile?: RunContext["meanwhile"]): Steps<void> {
    const { analysis, options } = planned[at];
    const outcome = yield* runSection(analysis, source, options, { ...context, meanwhile });
    outcomes[at] = isInputError(outcome) ? outcome : { ...outcome, options };
  }
  function* runTheRest(): Steps<void> {
    while (waiting.length) yield* run(waiting.pop() as number, runTheRest);
    // Segments may still be on their way, so no comparison rests on them.
    const others = outcomes.flatMap((one) => (isInputError(one) || one.result.tables.clusters ? [] : [one]));
    comparisons ??= yield* compare(others, source, context);
  }
  if (planned.length) yield* run(0);
  yield* runTheRest();
  return { outcomes, comparisons: comparisons ?? {} };
}

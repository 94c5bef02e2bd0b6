import { runMca } from "@chimap/core/extend";
import type { RunContext, Source, Steps } from "@chimap/plugin";
import { withEnoughAnswers } from "../design/answered.js";
import { basisOf } from "../design/basis.js";
import type { Design } from "../design/design.js";
import { refuseCrosstab, type HcpcSettings } from "./options.js";

export type McaRun = ReturnType<typeof runMca> extends Steps<infer Run> ? Run : never;

/** The MCA of those who answered enough. It chooses the variables for the segments too. */
export function* designOnMap(
  input: Source,
  options: HcpcSettings,
  context: RunContext,
): Steps<{ design: Design; map: McaRun["result"] }> {
  yield* refuseCrosstab(input, options);
  const mapOf = (source: Source): Steps<McaRun> =>
    runMca(source, { ...options, layout: "records" }, { ...context, wants: () => false });
  const first = yield* mapOf(input);
  const answered = yield* withEnoughAnswers(first.design.source, first.design.active, options.minAnswered);
  const { result: map, design } = answered.source === first.design.source ? first : yield* mapOf(answered.source);
  const { source, totals, active, supplementary, passive } = design;
  const basis = basisOf(source, active, passive, options);
  const notes = [...answered.notes, ...map.notes, ...basis.notes];
  return {
    map,
    design: { source, totals, active, supplementary, steps: new Map(), basis, rules: answered.rules, notes },
  };
}

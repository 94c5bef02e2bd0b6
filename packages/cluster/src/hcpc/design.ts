import { passiveCategories, runMca } from "@chimap/core/extend";
import type { RunContext, Source, Steps } from "@chimap/plugin";
import { withEnoughAnswers } from "../design/answered.js";
import { basisOf } from "../design/basis.js";
import type { Design } from "../design/design.js";
import { refuseCrosstab, type HcpcSettings } from "./options.js";

type McaRun = ReturnType<typeof runMca> extends Steps<infer Run> ? Run : never;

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
  // A rare step of a scale is no outlier where the scale counts as a number, so only the named answers are passive there.
  const named = passiveCategories(active, source.names, { passive: options.passive }).flat();
  const own = basisOf(source, active, named, options);
  const isMeasured = active.flatMap(({ labels }, q) =>
    labels.map(() => own.measures.some(({ variable }) => variable === q)),
  );
  const basis = { ...own, silent: own.silent.map((silent, j) => silent || (passive[j] && !isMeasured[j])) };
  const notes = [...answered.notes, ...map.notes, ...basis.notes];
  return {
    map,
    design: { source, totals, active, supplementary, steps: new Map(), basis, rules: answered.rules, notes },
  };
}

import { wait, type Call, type OptionValues, type Preparer, type Steps } from "@chimap/plugin";
import * as messages from "../messages/raking.js";
import { rake } from "./rake.js";
import { rakingOptions } from "./weight.js";

/**
 * The call with its source raked to the targets, if there are any. Every analysis is to get the same weights, so they are
 * fitted before the user's conditions choose rows. Each wave of a tracking study meets the targets by itself.
 * @example
 * ```js
 * import { runSync, tableSource } from "@chimap/source";
 * import { withRaking } from "@chimap/stats";
 * import { toTable } from "@chimap/table";
 * const call = { source: tableSource(toTable({ sex: ["f", "m", "m"] })), options: {}, notes: [] };
 * const { source } = runSync(withRaking(call, { targets: { sex: { f: 0.5, m: 0.5 } } }));
 * console.log(source.variables(["sex"])[0].weights); // 1.5, 1.5
 * ```
 */
export function* withRaking(call: Call, { targets, trim }: OptionValues<typeof rakingOptions>): Steps<Call> {
  if (!targets && trim) throw messages.trimNeedsTargets();
  if (!targets) return call;
  const { weight: base, where = [] } = call.source.settings;
  // A test response is no part of the sample.
  const tests = (call.plan?.decisions ?? []).filter(({ code }) => code === "test-responses");
  const always = where.filter((condition) =>
    tests.some(({ params }) => condition.startsWith(`${String(params.column)}!=`)),
  );
  const whole = yield* wait(call.source.refine({ where: always, answered: undefined, lump: undefined }));
  const wave = call.options.wave as string | undefined;
  const { raking, margins, effectiveSize, cases, lowest, highest, notes } = yield* rake(whole, { targets, trim, wave });
  const variables = [...new Set(margins.map(({ variable }) => variable))];
  notes.unshift(messages.raked({ variables, base, efficiency: effectiveSize / cases, lowest, highest }));
  if (where.length > always.length) notes.push(messages.rakedBeforeWhere());
  return { ...call, source: yield* wait(call.source.refine({ raking })), notes: [...call.notes, ...notes] };
}

/** List it after any preparer that finds a file's own weight, which raking then starts from. */
export const rakingPreparer: Preparer<typeof rakingOptions> = {
  name: "raking",
  options: rakingOptions,
  appliesTo: (analysis) => !("targets" in analysis.options),
  prepare: (_, call, options) => withRaking(call, options),
};

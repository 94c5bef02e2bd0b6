import { API_VERSION, wait, type Plugin, type Preparer } from "@chimap/plugin";
import * as messages from "../messages/raking.js";
import { rake } from "./rake.js";
import { rakingOptions, weightAnalysis } from "./weight.js";

/** Every analysis gets the same weights, so they are fitted before any rows are chosen for it. */
const rakingPreparer: Preparer<typeof rakingOptions> = {
  name: "raking",
  options: rakingOptions,
  appliesTo: (analysis) => !("targets" in analysis.options),
  *prepare(_, call, { targets, trim }) {
    if (!targets && trim) throw messages.trimNeedsTargets();
    if (!targets) return call;
    const { weight: base, where } = call.source.settings;
    const whole = yield* wait(call.source.refine({ where: undefined, answered: undefined, lump: undefined }));
    const { raking, margins, effectiveSize, cases, lowest, highest, notes } = yield* rake(whole, targets, trim);
    const variables = [...new Set(margins.map(({ variable }) => variable))];
    notes.unshift(messages.raked({ variables, base, efficiency: effectiveSize / cases, lowest, highest }));
    if (where?.length) notes.push(messages.rakedBeforeWhere());
    return { ...call, source: yield* wait(call.source.refine({ raking })), notes: [...call.notes, ...notes] };
  },
};

/** List it after any plugin that finds a file's own weight, which raking then starts from. */
export const rakingPlugin: Plugin = {
  name: "@chimap/stats/raking",
  apiVersion: API_VERSION,
  analyses: [weightAnalysis],
  preparers: [rakingPreparer],
};

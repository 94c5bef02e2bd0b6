import { option, selectNames, type Label } from "@chimap/table";
import { parseAssignment } from "@chimap/table/internal";
import * as messages from "../messages/prepare.js";
import type { SourceSettings } from "../source.js";
import { parseBinRule } from "./bins.js";
import type { VariablePlan } from "./variable.js";

/** What the settings ask to have done to each variable that they name. */
export function requestsOf(names: readonly string[], settings: SourceSettings): Map<string, VariablePlan> {
  const plans = new Map<string, VariablePlan>();
  const add = (selected: string[], change: VariablePlan): void => {
    for (const name of selected) plans.set(name, { ...plans.get(name), ...change });
  };
  for (const text of settings.bin ?? []) {
    const assignment = parseAssignment(names, text, option("bin"));
    add(assignment.names, { bin: parseBinRule(assignment.value) });
  }
  for (const [pattern, pairs] of Object.entries(settings.recode ?? {}))
    add(selectNames(names, [pattern], option("recode")), { recode: checkRecode(pattern, pairs) });
  for (const [pattern, labels] of Object.entries(settings.order ?? {})) {
    if (!Array.isArray(labels)) throw messages.badOrder({ pattern });
    add(selectNames(names, [pattern], option("order")), { order: labels.map(String) });
  }
  for (const { name, declined, shownAs, others, order, kind } of settings.settled ?? []) {
    const asked = plans.get(name);
    const missing = declined?.length ? withMissing(asked?.recode ?? [], declined) : asked?.recode;
    const recode = shownAs ? afterShowing(missing ?? [], shownAs) : missing;
    const shown = new Map(shownAs);
    const kept = others && { ...others, kept: others.kept.map((label) => shown.get(label) ?? label) };
    plans.set(name, { ...asked, recode, others: kept, order: asked?.order ?? order, kind });
  }
  return plans;
}

/** A recode after which these labels are missing too. */
export function withMissing(recode: readonly [string, Label][], labels: readonly string[]): [string, Label][] {
  const missing = new Set<Label>(labels);
  return [
    ...labels.map((label): [string, Label] => [label, null]),
    ...recode.map(([from, to]): [string, Label] => [from, missing.has(to) ? null : to]),
  ];
}

/** A recode that first takes the markup out of the answers. */
function afterShowing(recode: readonly [string, Label][], shownAs: readonly [string, string][]): [string, Label][] {
  const next = new Map(recode);
  const shown = shownAs.map(([from, to]): [string, Label] => [from, next.has(to) ? (next.get(to) ?? null) : to]);
  return [...shown, ...recode];
}

function checkRecode(pattern: string, pairs: unknown): [string, Label][] {
  const isLabel = (to: unknown): boolean => to === null || typeof to === "string" || typeof to === "number";
  if (typeof pairs !== "object" || pairs === null || Array.isArray(pairs) || !Object.values(pairs).every(isLabel))
    throw messages.badRecode({ pattern });
  return Object.entries(pairs).map(([from, to]) => [from, to === null || to === "" ? null : String(to)]);
}

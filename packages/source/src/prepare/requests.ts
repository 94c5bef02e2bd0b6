import { InputError, quote, selectNames, type Label } from "@chimap/table";
import { parseAssignment } from "@chimap/table/internal";
import type { SourceSettings } from "../source.js";
import { parseBinRule } from "./bins.js";
import type { VariablePlan } from "./variable.js";

/** What the settings ask to have done to each variable that they name. */
export function plansOf(names: readonly string[], settings: SourceSettings): Map<string, VariablePlan> {
  const plans = new Map<string, VariablePlan>();
  const add = (selected: string[], change: VariablePlan): void => {
    for (const name of selected) plans.set(name, { ...plans.get(name), ...change });
  };
  for (const text of settings.bin ?? []) {
    const assignment = parseAssignment(names, text, "--bin");
    add(assignment.names, { bin: parseBinRule(assignment.value) });
  }
  for (const [pattern, pairs] of Object.entries(settings.recode ?? {}))
    add(selectNames(names, [pattern], "recode"), { recode: checkRecode(pattern, pairs) });
  for (const [pattern, labels] of Object.entries(settings.order ?? {})) {
    if (!Array.isArray(labels))
      throw new InputError("bad-option", `The order of ${quote(pattern)} must be a list of labels.`);
    add(selectNames(names, [pattern], "order"), { order: labels.map(String) });
  }
  return plans;
}

function checkRecode(pattern: string, pairs: unknown): [string, Label][] {
  const isLabel = (to: unknown): boolean => to === null || typeof to === "string" || typeof to === "number";
  if (typeof pairs !== "object" || pairs === null || Array.isArray(pairs) || !Object.values(pairs).every(isLabel))
    throw new InputError(
      "bad-option",
      `The recode of ${quote(pattern)} must map each old label to a new one, or to null for missing.`,
    );
  return Object.entries(pairs).map(([from, to]) => [from, to === null || to === "" ? null : String(to)]);
}

import type { Variable } from "@chimap/plugin";
import { selectCategories } from "@chimap/source";
import { option, sum } from "@chimap/table";
import { parseAssignment } from "@chimap/table/internal";
import * as messages from "../messages/mca.js";

/** For each variable, which of its categories must not shape the map. */
export function passiveCategories(
  active: readonly Variable[],
  allNames: readonly string[],
  { passive = [], missing, rare = 0 }: { passive?: readonly string[]; missing?: string; rare?: number },
): boolean[][] {
  const flags = active.map(({ labels, weights }) => {
    const least = rare * sum(weights) * (1 - 1e-12);
    return labels.map((label, i) => (label === null && missing === "passive") || weights[i] < least);
  });
  for (const text of passive) {
    const { names, value } = parseAssignment(allNames, text, option("passive"));
    const chosen = active.filter(({ name }) => names.includes(name));
    if (!chosen.length) throw messages.namesNoActiveVariable({ option: "passive", value: text });
    // Under a glob, a label need not be in every variable, but it must be in one.
    const pooled = {
      name: chosen.length > 1 ? "" : chosen[0].name,
      recipe: chosen[0].recipe,
      labels: chosen.flatMap(({ labels }) => labels),
    };
    const owners = chosen.flatMap((variable) =>
      variable.labels.map((_, i) => ({ flags: flags[active.indexOf(variable)], i })),
    );
    for (const found of selectCategories(pooled, value, option("passive"))) owners[found].flags[owners[found].i] = true;
  }
  return flags;
}

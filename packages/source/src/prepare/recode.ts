import type { Label } from "@chimap/table";
import type { Source } from "../source.js";
import { wait, type Steps } from "../steps.js";
import type { Variable } from "./variable.js";

/** The source with some labels of some variables replaced, on top of any recode that they already have. */
export function* withRecodes(
  source: Source,
  changes: readonly { variable: Variable; labels: readonly string[]; into: Label }[],
): Steps<Source> {
  const recodes = changes.map(({ variable, labels, into }) => {
    const replaced = new Set<Label>(labels);
    const earlier = (variable.recipe.recode ?? []).map(([from, to]) => [from, replaced.has(to) ? into : to]);
    return [variable.name, Object.fromEntries([...labels.map((label) => [label, into]), ...earlier])];
  });
  // The last pattern that names a column wins, so ours go last.
  const others = Object.entries(source.settings.recode ?? {}).filter(
    ([pattern]) => !changes.some(({ variable }) => variable.name === pattern),
  );
  return yield* wait(source.refine({ recode: Object.fromEntries([...others, ...recodes]) }));
}

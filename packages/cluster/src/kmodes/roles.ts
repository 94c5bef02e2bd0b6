import { withCompleteRows } from "@chimap/core/extend";
import { chooseVariables, refuseIdentifier, wait, type Source, type Steps, type Variable } from "@chimap/plugin";
import { formatCount, InputError, selectNames, sum, type Note } from "@chimap/table";
import { largestColumns } from "@chimap/table/internal";
import type { KmodesSettings } from "./options.js";

const MOST_CATEGORIES = 20_000;

/** The rows in use, the variables that make the clusters, and those that describe them. */
export function* chooseRoles(
  input: Source,
  options: KmodesSettings,
): Steps<{ source: Source; active: Variable[]; supplementary: Variable[]; notes: Note[] }> {
  const dropped = selectNames(input.names, options.drop ?? [], "--drop");
  const taken = selectNames(input.names, options.sup ?? [], "--sup").filter((name) => !dropped.includes(name));
  const { variables, notes } = yield* chooseVariables(input, options, { taken });
  const names = variables.map(({ name }) => name);
  const source = options.missing === "drop" ? yield* withCompleteRows(input, names, notes) : input;
  const active = yield* wait(source.variables(names));
  const supplementary = yield* wait(source.variables(taken));
  supplementary.forEach(refuseIdentifier);
  const all = [...active, ...supplementary];
  const categories = sum(all.map(({ labels }) => labels.length));
  if (categories > MOST_CATEGORIES)
    throw new InputError(
      "too-many-categories",
      `k-modes takes up to ${formatCount(MOST_CATEGORIES)} categories, and these columns have ${formatCount(categories)}. The largest are ${largestColumns(all)}. ` +
        `Leave them out with --drop, or merge their categories with --lump or --bin.`,
    );
  if (active.some(({ labels }) => labels.includes(null)))
    notes.push({
      code: "missing-category",
      message: "A missing answer counts as an answer, so rows that skipped the same questions are alike.",
    });
  return { source, active, supplementary, notes };
}

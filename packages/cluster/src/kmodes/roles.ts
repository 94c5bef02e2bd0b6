import { withCompleteRows } from "@chimap/core/extend";
import { chooseVariables, refuseIdentifier, wait, type Source, type Steps, type Variable } from "@chimap/plugin";
import { option, selectNames, sum, type Note } from "@chimap/table";
import { largestColumns } from "@chimap/table/internal";
import * as messages from "../messages/notes.js";
import * as refusals from "../messages/refusals.js";
import type { KmodesSettings } from "./options.js";

const MOST_CATEGORIES = 20_000;

/** The rows in use, the variables that make the clusters, and those that describe them. */
export function* chooseRoles(
  input: Source,
  options: KmodesSettings,
): Steps<{ source: Source; active: Variable[]; supplementary: Variable[]; notes: Note[] }> {
  const dropped = selectNames(input.names, options.drop ?? [], option("drop"));
  const taken = selectNames(input.names, options.sup ?? [], option("sup")).filter((name) => !dropped.includes(name));
  const { variables, notes } = yield* chooseVariables(input, options, { taken });
  const names = variables.map(({ name }) => name);
  const source = options.missing === "drop" ? yield* withCompleteRows(input, names, notes) : input;
  const active = yield* wait(source.variables(names));
  const supplementary = yield* wait(source.variables(taken));
  supplementary.forEach(refuseIdentifier);
  const all = [...active, ...supplementary];
  const categories = sum(all.map(({ labels }) => labels.length));
  if (categories > MOST_CATEGORIES)
    throw refusals.tooManyCategories({ categories, most: MOST_CATEGORIES, largest: largestColumns(all) });
  if (active.some(({ labels }) => labels.includes(null))) notes.push(messages.missingCategory());
  return { source, active, supplementary, notes };
}

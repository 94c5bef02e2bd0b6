import { labelKey, option, say, selectName, selectNames, type Text } from "@chimap/table";
import * as messages from "../messages/rows.js";
import type { Variable } from "../prepare/variable.js";

/** Keep the rows whose answer is among `labels`, or with `negate`, is not. */
export interface RowCondition {
  variable: string;
  /** A comma list of labels, as typed. */
  labels: string;
  negate: boolean;
}

/**
 * Reads `VAR=LABELS` or `VAR!=LABELS`.
 * @example
 * ```js
 * import { parseCondition } from "@chimap/source";
 * console.log(parseCondition(["age", "region"], "region!=North,East"));
 * ```
 */
export function parseCondition(names: readonly string[], text: string): RowCondition {
  const compared = names.find((name) => text.startsWith(name) && /^ ?[<>]/.test(text.slice(name.length)));
  if (compared !== undefined) throw messages.comparisonInCondition({ condition: text, column: compared });
  const cuts = [...text.matchAll(/!?=/g)];
  if (!cuts.length) throw messages.badCondition({ condition: text });
  const cut = cuts.find(({ index }) => names.includes(text.slice(0, index).trim())) ?? cuts[0];
  const variable = selectName(names, text.slice(0, cut.index), option("where"));
  return { variable, labels: text.slice(cut.index + cut[0].length), negate: cut[0] === "!=" };
}

/** What users type for the category of missing answers. */
const MISSING = "(missing)";

/**
 * The positions of the categories that a comma list of labels, globs or ranges names. Labels match as the file's own do,
 * so letter case may differ. An empty text, or "(missing)", names the missing answers.
 * @example
 * ```js
 * import { selectCategories } from "@chimap/source";
 * const region = { name: "region", labels: ["East", "North", null], recipe: { match: "case" } };
 * console.log(selectCategories(region, "north,(missing)", "In the filter")); // [1, 2]
 * ```
 */
export function selectCategories(
  variable: Pick<Variable, "name" | "labels" | "recipe">,
  text: string,
  place: Text,
): number[] {
  const key = (label: string): string => labelKey(label, variable.recipe.match);
  const keys = variable.labels.map((label) => (label === null ? MISSING : key(label)));
  const typed = text.trim() === "" ? MISSING : key(text);
  const select = (labels: string[], pattern: string): string[] =>
    selectNames([...labels, MISSING], [pattern], variable.name ? say`${place} ${variable.name}` : place, "label");
  let chosen: Set<string>;
  try {
    chosen = new Set(select(keys, typed));
  } catch {
    // Again as typed, so that the refusal shows the real spellings.
    chosen = new Set(
      select(
        variable.labels.filter((label) => label !== null),
        text,
      ).map(key),
    );
  }
  return [...keys.keys()].filter((i) => chosen.has(keys[i]));
}

import {
  formatCount,
  InputError,
  labelKey,
  labelText,
  plural,
  quote,
  quoteAll,
  type Codes,
  type Label,
  type Note,
} from "@chimap/table";
import { rowsWhere } from "@chimap/table/internal";
import type { FilterVariable } from "../prepare/catalogue.js";
import type { Recipe } from "../prepare/recipe.js";
import type { Variable } from "../prepare/variable.js";
import type { RowFilter, SourceSettings } from "../source.js";
import { parseCondition, selectCategories, type RowCondition } from "./conditions.js";

interface FilterInput {
  rowCount: number;
  names: readonly string[];
  weights?: Float64Array;
  /** A variable over all the rows. */
  read(wanted: FilterVariable): { variable: Variable; codes: Codes };
}

/** One reason to leave rows out. */
export type RowRule = (
  | { type: "labels"; recipe: Recipe; passes(label: Label): boolean }
  | { type: "weight" }
  | { type: "answered"; variables: readonly string[]; atLeast: number }
) & {
  /** What to say when the rule leaves `left` of `before` rows, out of `all` in the input. It refuses to leave none. */
  outcome(left: number, before: number, all: number): Note[];
};

/**
 * The conditions of `where`, by their text. Refinements share them, so that a later recode or split cannot change which
 * rows a condition means.
 */
export type SettledFilters = Map<string, RowFilter>;

/** The rules of the settings, in the order in which they apply. `variableOf` gives a variable over all the rows. */
export function rowRules(
  names: readonly string[],
  settings: SourceSettings,
  settled: SettledFilters,
  variableOf: (wanted: FilterVariable) => Variable,
): { rules: RowRule[]; filters: RowFilter[] } {
  const filters = (settings.where ?? []).map((text) => {
    const filter = settled.get(text) ?? settle(parseCondition(names, text), variableOf);
    settled.set(text, filter);
    return filter;
  });
  const amounts = [settings.count, settings.weight].filter((name) => name !== undefined);
  const rules = [
    ...[...filters, ...(settings.filters ?? [])].map(labelRule),
    ...(amounts.length ? [weightRule(amounts.map(quote).join(" or "))] : []),
    ...(settings.answered ?? []).map((answered): RowRule => ({
      type: "answered",
      ...answered,
      outcome(left) {
        requireRows(
          left,
          settings.recipes
            ? "every row has too many missing answers, and the model was fitted without such rows"
            : "every row has too many missing answers. Use --missing passive to keep such rows",
        );
        return [];
      },
    })),
  ];
  return { rules, filters };
}

/** A condition names the labels that a recode gives, or else those of the input. */
function settle(
  { variable: name, labels, negate }: RowCondition,
  variableOf: (wanted: FilterVariable) => Variable,
): RowFilter {
  const filterOn = (variable: Variable): RowFilter => ({
    recipe: variable.recipe,
    labels: selectCategories(variable, labels, "--where").map((i) => variable.labels[i]),
    negate,
  });
  const variable = variableOf({ name, recoded: true });
  try {
    return filterOn(variable);
  } catch (refusal) {
    if (!variable.recipe.recode) throw refusal;
    try {
      return filterOn(variableOf({ name, recoded: false }));
    } catch {
      throw refusal;
    }
  }
}

function labelRule(filter: RowFilter): RowRule {
  const condition = `${quote(filter.recipe.name)} is ${filter.negate ? "not " : ""}${quoteAll(filter.labels.map(labelText)).replace(/ and (?="[^"]*"$)/, " or ")}`;
  return {
    type: "labels",
    recipe: filter.recipe,
    passes: filterTest(filter),
    outcome(left, before, all) {
      const others = " and the other conditions hold. List alternatives in one condition, as in --where VAR=a,b";
      requireRows(left, `there is none where ${condition}${before < all ? others : ""}`);
      return [
        {
          code: "rows-filtered",
          message: `Kept ${formatCount(left)} of ${plural(before, "row")}, where ${condition}.`,
        },
      ];
    },
  };
}

function weightRule(amount: string): RowRule {
  return {
    type: "weight",
    outcome(left, before) {
      requireRows(left, `${amount} is zero or empty in every row`);
      const message = `Left out ${plural(before - left, "row")} where ${amount} is zero or empty.`;
      return left < before ? [{ code: "rows-without-weight", message }] : [];
    },
  };
}

function requireRows(left: number, reason: string): void {
  if (left === 0) throw new InputError("no-rows", `No row is left to analyse: ${reason}.`);
}

/** The rows that the settings keep, or no list when they keep all. */
export function keptRows(
  input: FilterInput,
  settings: SourceSettings,
  settled: SettledFilters,
): { rows?: Uint32Array; filters: RowFilter[]; notes: Note[] } {
  const { rowCount } = input;
  const { rules, filters } = rowRules(input.names, settings, settled, (wanted) => input.read(wanted).variable);
  const dropped = new Uint8Array(rowCount);
  let left = rowCount;
  const notes = rules.flatMap((rule) => {
    if (rule.type === "weight" && !input.weights?.includes(0)) return [];
    const [fails, before] = [failureTest(rule, input), left];
    for (let row = 0; row < rowCount; row++)
      if (!dropped[row] && fails(row)) {
        dropped[row] = 1;
        left--;
      }
    return rule.outcome(left, before, rowCount);
  });
  return { rows: left < rowCount ? rowsWhere(rowCount, (row) => !dropped[row]) : undefined, filters, notes };
}

function failureTest(rule: RowRule, { rowCount, weights, read }: FilterInput): (row: number) => boolean {
  if (rule.type === "weight") return (row) => weights?.[row] === 0;
  if (rule.type === "labels") {
    const { variable, codes } = read(rule.recipe);
    const passes = variable.labels.map(rule.passes);
    return (row) => !passes[codes[row]];
  }
  const answers = new Uint32Array(rowCount);
  for (const name of rule.variables) {
    const { variable, codes } = read({ name, recoded: true });
    const missing = variable.labels.indexOf(null);
    for (let row = 0; row < rowCount; row++) if (codes[row] !== missing) answers[row]++;
  }
  return (row) => answers[row] < rule.atLeast;
}

/** Whether a row with this label passes. */
function filterTest({ recipe, labels, negate }: RowFilter): (label: Label) => boolean {
  const key = (label: Label): Label => label && labelKey(label, recipe.match);
  const chosen = new Set(labels.map(key));
  return (label) => chosen.has(key(label)) !== negate;
}

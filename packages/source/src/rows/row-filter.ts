import { labelKey, option, type Codes, type Label, type Note } from "@chimap/table";
import { rowsWhere } from "@chimap/table/internal";
import * as messages from "../messages/rows.js";
import type { FilterVariable } from "../prepare/catalogue.js";
import type { Recipe } from "../prepare/recipe.js";
import type { Variable } from "../prepare/variable.js";
import type { RowFilter, SourceSettings } from "../source.js";
import { parseCondition, selectCategories, type RowCondition } from "./conditions.js";

interface FilterInput {
  rowCount: number;
  names: readonly string[];
  weights?: Float64Array;
  /** A variable over all the rows: its column's own codes, and the category of each. */
  read(wanted: FilterVariable): { variable: Variable; codes: Codes; codeMap: Uint32Array };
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
    ...(amounts.length ? [weightRule(amounts)] : []),
    ...(settings.answered ?? []).map((answered): RowRule => ({
      type: "answered",
      ...answered,
      outcome(left) {
        if (!left) throw messages.noRowIsComplete({ ofModel: settings.recipes !== undefined });
        return [];
      },
    })),
  ];
  return { rules, filters };
}

/** A condition names the labels that a recode gives, or else the ranges between given cuts, or else the labels of the input. */
function settle(
  { variable: name, labels, negate }: RowCondition,
  variableOf: (wanted: FilterVariable) => Variable,
): RowFilter {
  const filterOn = (variable: Variable): RowFilter => ({
    recipe: variable.recipe,
    labels: selectCategories(variable, labels, option("where")).map((i) => variable.labels[i]),
    negate,
  });
  const refusals: unknown[] = [];
  for (const steps of [{ recoded: true }, { recoded: true, cut: true }, { recoded: false }])
    try {
      return filterOn(variableOf({ name, ...steps }));
    } catch (refusal) {
      refusals.push(refusal);
    }
  throw refusals[0];
}

function labelRule(filter: RowFilter): RowRule {
  const condition = { column: filter.recipe.name, labels: filter.labels, negate: filter.negate };
  return {
    type: "labels",
    recipe: filter.recipe,
    passes: filterTest(filter),
    outcome(left, before, all) {
      if (!left) throw messages.noRowMeets({ ...condition, afterOthers: before < all });
      return [messages.rowsFiltered({ ...condition, kept: left, leftOut: before - left })];
    },
  };
}

function weightRule(columns: readonly string[]): RowRule {
  return {
    type: "weight",
    outcome(left, before) {
      if (!left) throw messages.noRowHasWeight({ columns });
      return left < before ? [messages.rowsWithoutWeight({ columns, leftOut: before - left })] : [];
    },
  };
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
    const fails = failureTest(rule, input);
    const before = left;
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
    const { variable, codes, codeMap } = read(rule.recipe);
    const passes = variable.labels.map(rule.passes);
    return (row) => !passes[codeMap[codes[row]]];
  }
  const skips = new Uint32Array(rowCount);
  for (const name of rule.variables) {
    const { variable, codes, codeMap } = read({ name, recoded: true });
    const missing = variable.labels.indexOf(null);
    if (missing >= 0) countCategory(codes, codeMap, missing, skips);
  }
  return (row) => rule.variables.length - skips[row] < rule.atLeast;
}

function countCategory(codes: Codes, codeMap: Uint32Array, category: number, counts: Uint32Array): void {
  for (let row = 0; row < counts.length; row++) counts[row] += +(codeMap[codes[row]] === category);
}

/** Whether a row with this label passes. */
function filterTest({ recipe, labels, negate }: RowFilter): (label: Label) => boolean {
  const key = (label: Label): Label => label && labelKey(label, recipe.match);
  const chosen = new Set(labels.map(key));
  return (label) => chosen.has(key(label)) !== negate;
}

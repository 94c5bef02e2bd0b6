import { option, selectName, selectNames, unknownName, type Label, type Note } from "@chimap/table";
import { requireAnswers, type NumberHints, type Split } from "@chimap/table/internal";

import * as messages from "../messages/prepare.js";
import type { SourceSettings } from "../source.js";
import type { Guesses } from "./guesses.js";
import { prepareMeasurement } from "./measurement.js";
import type { Recipe } from "./recipe.js";
import { requestsOf } from "./requests.js";
import { prepareVariable, repeatRecipe, type Levels, type Prepared, type VariablePlan } from "./variable.js";

/** The variables that the settings make of an input's columns. It works on levels alone, so any kind of source can use it. */
export interface Catalogue {
  names: string[];
  notes: Note[];
  /** The input's column that a variable is made from. */
  columnOf(variable: string | FilterVariable): string;
  /** The steps that make a variable, for a source that must know them before it can give the levels. */
  stepsOf(name: string): Pick<VariablePlan, "split" | "recode" | "bin">;
  prepare(name: string, levels: Levels): Prepared;
  /** What rows are chosen by. It stops before the steps that depend on which rows are kept: equal groups and lumping. */
  prepareFilter(wanted: FilterVariable, levels: Levels): Prepared;
}

/** A variable by its recipe, or by its name, with or without its recode and the cuts that were given for it. */
export type FilterVariable = Recipe | { name: string; recoded: boolean; cut?: boolean };

/** `levelsOf` is asked only for the columns that the user wants split. */
export function createCatalogue(
  columns: readonly string[],
  settings: SourceSettings,
  hints: NumberHints,
  levelsOf: (column: string) => Levels,
  guesses: Guesses,
): Catalogue {
  const { clean, labelCase, na, lump, recipes = [] } = settings;
  const toSplit = new Set(selectNames(columns, settings.split ?? [], option("split")));
  const entries = new Map<string, { column: string; split?: VariablePlan["split"] }>();
  const notes: Note[] = [];

  const settled = new Map(settings.settled?.map((steps) => [steps.name, steps]));

  function splitsOf(column: string): readonly Split[] | undefined {
    if (!toSplit.has(column)) return settled.get(column)?.splits;
    const { labels, counts } = levelsOf(column);
    const { cleaned, match } = guesses.cleanLabels(column, labels, counts, settings);
    const skipped = new Set<Label>(settled.get(column)?.skipped);
    const answers = cleaned.map((label) => (skipped.has(label) ? null : label));
    const splits = guesses.findSplits(column, answers, counts, match);
    notes.push(messages.columnSplit({ column, options: splits.length }));
    return splits;
  }

  for (const column of columns) {
    const splits = splitsOf(column);
    if (!splits) entries.set(column, { column });
    for (const split of splits ?? []) {
      const name = `${column}: ${split.option}`;
      if (columns.includes(name)) throw messages.splitNameTaken({ name });
      entries.set(name, { column, split });
    }
  }
  requireColumns(recipes, columns);
  for (const { name, column } of recipes) entries.set(name, { column });

  const names = [...entries.keys()];
  const plans = requestsOf(names, settings);
  const saved = new Map(
    recipes.map((recipe) => [recipe.name, { ...recipe, missing: [...recipe.missing, ...(na ?? [])] }]),
  );
  const entryOf = (name: string): { column: string; split?: VariablePlan["split"] } =>
    entries.get(name) ?? entryOf(selectName(names, name, "The analysis"));

  function planOf(name: string): VariablePlan {
    const { column, split: own } = entryOf(name);
    const { skipped } = settled.get(column) ?? {};
    const plan = { name, clean, labelCase, na, lump, skipped, split: own, ...hints, ...plans.get(name) };
    const recipe = saved.get(name);
    if (!recipe) return plan;
    const { match, missing, split, recode, others, cuts } = recipe;
    return { ...plan, ...CLEANING[match], na: missing, split, recode, others, bin: cuts && { cuts } };
  }

  const prepareAny = (levels: Levels, plan: VariablePlan): Prepared =>
    once(levels, plan, () => prepareMeasurement(levels, plan, guesses) ?? prepareVariable(levels, plan, guesses));
  const repeat = (levels: Levels, recipe: Recipe): Prepared =>
    once(levels, [recipe, hints], () => repeatRecipe(levels, recipe, hints));

  return {
    names,
    notes,
    columnOf(variable) {
      if (typeof variable === "string") return entryOf(variable).column;
      return "column" in variable ? variable.column : entryOf(variable.name).column;
    },
    stepsOf: planOf,
    prepare(name, levels) {
      const recipe = saved.get(name);
      return recipe ? repeat(levels, recipe) : prepareAny(levels, planOf(name));
    },
    prepareFilter(wanted, levels) {
      if ("column" in wanted) return repeat(levels, wanted);
      const { bin, ...asked } = planOf(wanted.name);
      const plan = { ...asked, bin: wanted.cut && bin && "cuts" in bin ? bin : undefined, lump: undefined };
      // An order names the new labels.
      const steps = wanted.recoded ? plan : { ...plan, recode: undefined, order: undefined };
      return accept(prepareAny(levels, steps));
    },
  };
}

/** What was made of some levels, by the steps that made it. Most changes of settings leave most columns alone. */
const made = new WeakMap<Levels, [steps: string, Prepared][]>();
const MOST_MADE = 6;

function once(levels: Levels, steps: unknown, prepare: () => Prepared): Prepared {
  const key = JSON.stringify(steps);
  const earlier = made.get(levels) ?? [];
  const found = earlier.find(([other]) => other === key) ?? [key, prepare()];
  made.set(levels, [found, ...earlier.filter((other) => other !== found)].slice(0, MOST_MADE));
  return found[1];
}

/** The options that give each way of matching labels. */
const CLEANING = {
  exact: { clean: false, labelCase: undefined },
  spacing: { labelCase: "keep" },
  case: { labelCase: "merge" },
} as const;

function requireColumns(recipes: readonly Recipe[], columns: readonly string[]): void {
  const present = new Set(columns);
  const absent = [...new Set(recipes.map(({ column }) => column))].filter((column) => !present.has(column));
  if (absent.length === 1) throw unknownName(absent[0], columns, "The model needs all of its columns", "column");
  if (absent.length) throw messages.modelColumnsAbsent({ columns: absent });
}

/** The variable, unless it cannot be used until the user decides. */
export function accept(prepared: Prepared): Prepared {
  requireAnswers(prepared.notes);
  return prepared;
}

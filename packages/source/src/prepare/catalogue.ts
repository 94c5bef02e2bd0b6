import { InputError, plural, quote, quoteAll, selectName, selectNames, unknownName, type Note } from "@chimap/table";
import type { NumberHints } from "@chimap/table/internal";
import { cleanLabels, findSplits } from "@chimap/understand";
import type { SourceSettings } from "../source.js";
import type { Recipe } from "./recipe.js";
import { plansOf } from "./requests.js";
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
  /** What rows are chosen by. It stops before the steps that depend on which rows are kept: bins and lumping. */
  prepareFilter(wanted: FilterVariable, levels: Levels): Prepared;
}

/** A variable by its recipe, or by its name, with or without its recode. */
export type FilterVariable = Recipe | { name: string; recoded: boolean };

/** `levelsOf` is asked only for the columns to split. */
export function createCatalogue(
  columns: readonly string[],
  settings: SourceSettings,
  hints: NumberHints,
  levelsOf: (column: string) => Levels,
): Catalogue {
  const { clean, labelCase, na, lump, recipes = [] } = settings;
  const toSplit = new Set(selectNames(columns, settings.split ?? [], "--split"));
  const entries = new Map<string, { column: string; split?: VariablePlan["split"] }>();
  const notes: Note[] = [];

  for (const column of columns) {
    if (!toSplit.has(column)) {
      entries.set(column, { column });
      continue;
    }
    const { labels, counts } = levelsOf(column);
    const { cleaned, match } = cleanLabels(column, labels, counts, settings);
    const options = findSplits(column, cleaned, counts, match);
    for (const split of options) {
      const name = `${column}: ${split.option}`;
      if (columns.includes(name))
        throw new InputError(
          "name-taken",
          `--split would make a second column ${quote(name)}. Rename the one in the file.`,
        );
      entries.set(name, { column, split });
    }
    notes.push({
      code: "column-split",
      message: `${quote(column)} became ${plural(options.length, "yes/no variable")}. An empty cell is missing in all of them.`,
    });
  }
  requireColumns(recipes, columns);
  for (const { name, column } of recipes) entries.set(name, { column });

  const names = [...entries.keys()];
  const plans = plansOf(names, settings);
  const saved = new Map(
    recipes.map((recipe) => [recipe.name, { ...recipe, missing: [...recipe.missing, ...(na ?? [])] }]),
  );
  const entryOf = (name: string): { column: string; split?: VariablePlan["split"] } =>
    entries.get(name) ?? entryOf(selectName(names, name, "The analysis"));

  function planOf(name: string): VariablePlan {
    const plan = { ...hints, clean, labelCase, na, lump, name, split: entryOf(name).split, ...plans.get(name) };
    const recipe = saved.get(name);
    if (!recipe) return plan;
    const { match, missing, split, recode, cuts } = recipe;
    return { ...plan, ...CLEANING[match], na: missing, split, recode, bin: cuts && { cuts } };
  }

  return {
    names,
    notes,
    columnOf: (variable) =>
      typeof variable === "string"
        ? entryOf(variable).column
        : "column" in variable
          ? variable.column
          : entryOf(variable.name).column,
    stepsOf: planOf,
    prepare(name, levels) {
      const recipe = saved.get(name);
      return recipe ? repeatRecipe(levels, recipe, hints) : prepareVariable(levels, planOf(name));
    },
    prepareFilter(wanted, levels) {
      if ("column" in wanted) return repeatRecipe(levels, wanted, hints);
      const plan = { ...planOf(wanted.name), bin: undefined, lump: undefined };
      // An order names the new labels.
      return accept(prepareVariable(levels, wanted.recoded ? plan : { ...plan, recode: undefined, order: undefined }));
    },
  };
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
  if (absent.length)
    throw new InputError(
      "unknown-column",
      `The model needs columns that the data lacks: ${quoteAll(absent)}. Names must match exactly.`,
    );
}

/** The variable, unless it cannot be used until the user decides. */
export function accept(prepared: Prepared): Prepared {
  if (prepared.refusal) throw prepared.refusal;
  return prepared;
}

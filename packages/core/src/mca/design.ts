import {
  chooseVariables,
  refuseIdentifier,
  wait,
  type Source,
  type Steps,
  type Totals,
  type Variable,
} from "@chimap/plugin";
import { selectCategories } from "@chimap/source";
import {
  formatCount,
  InputError,
  plural,
  quote,
  quoteAll,
  selectName,
  selectNames,
  sum,
  type Note,
} from "@chimap/table";
import { largestColumns, parseAssignment } from "@chimap/table/internal";
import type { McaSettings } from "./options.js";

/** The eigenproblem's time grows with the cube of this, and its memory with the square. */
export const MAX_CATEGORIES = 6000;

/** Which rows, variables and categories take which role. */
export interface McaDesign {
  /** The source, without any rows that were left out. */
  source: Source;
  totals: Totals;
  active: Variable[];
  supplementary: Variable[];
  numeric: Variable[];
  /** The variable that groups the individuals. */
  group?: Variable;
  /** For each category of the active variables, end to end. */
  passive: boolean[];
  notes: Note[];
}

export function* designMca(input: Source, options: McaSettings): Steps<McaDesign> {
  const dropped = selectNames(input.names, options.drop ?? [], "--drop");
  const named = (patterns: string[] | undefined, flag: string): string[] =>
    selectNames(input.names, patterns ?? [], flag).filter((name) => !dropped.includes(name));
  const numeric = named(options.supNumeric, "--sup-numeric");
  const sup = named(options.sup, "--sup").filter((name) => !numeric.includes(name));
  const color = options.color === undefined ? undefined : selectName(input.names, options.color, "--color");
  if (color !== undefined && ![...sup, ...numeric, ...named(options.vars, "--vars")].includes(color)) sup.push(color);

  const { variables, numbers, notes } = yield* chooseVariables(input, options, {
    taken: [...sup, ...numeric],
    keepNumbers: true,
  });
  const activeNames = variables.map(({ name }) => name);
  if (variables.length < 2)
    throw new InputError(
      "too-few-variables",
      `MCA needs at least two categorical columns, and only one is in use: ${quote(activeNames[0])}. ` +
        (input.names.length === 1
          ? "If the cells of a row run together, name the separator with --delimiter."
          : "Name more with --vars, or cut numbers into groups with --bin."),
    );
  if (numbers.length) {
    const names = numbers.map(({ name }) => name);
    numeric.push(...names);
    notes.push({
      code: "numbers-supplementary",
      message: `Numbers do not shape the map, so these are supplementary: ${quoteAll(names)}. Use --bin to make them active.`,
    });
  }

  const source = options.missing === "drop" ? yield* withCompleteRows(input, activeNames, notes) : input;
  const active = yield* wait(source.variables(activeNames));
  const supplementary = yield* wait(source.variables(sup));
  supplementary.forEach(refuseIdentifier);
  const categories = sum(active.map(({ labels }) => labels.length));
  if (categories > MAX_CATEGORIES)
    throw new InputError(
      "too-many-categories",
      `MCA takes up to ${formatCount(MAX_CATEGORIES)} categories, and these columns have ${formatCount(categories)}. The largest are ${largestColumns(active)}. ` +
        `Leave them out with --drop, or merge their categories with --lump or --bin.`,
    );
  return {
    source,
    totals: yield* wait(source.totals()),
    active,
    supplementary,
    numeric: yield* wait(source.variables(numeric)),
    group: color === undefined ? undefined : (yield* wait(source.variables([color])))[0],
    passive: passiveCategories(active, source.names, options),
    notes,
  };
}

export function* withCompleteRows(source: Source, variables: string[], notes: Note[]): Steps<Source> {
  const complete = yield* wait(
    source.refine({ answered: [...(source.settings.answered ?? []), { variables, atLeast: variables.length }] }),
  );
  const before = (yield* wait(source.totals())).cases;
  const after = (yield* wait(complete.totals())).cases;
  if (after < before)
    notes.push({
      code: "incomplete-rows",
      message: `Left out ${formatCount(before - after)} of ${plural(before, "row")}, which miss an answer.`,
    });
  return complete;
}

function passiveCategories(
  active: readonly Variable[],
  allNames: readonly string[],
  { passive = [], missing, rare = 0 }: McaSettings,
): boolean[] {
  const flags = active.map(({ labels, weights }) => {
    const least = rare * sum(weights) * (1 - 1e-12);
    return labels.map((label, i) => (label === null && missing === "passive") || weights[i] < least);
  });
  for (const text of passive) {
    const { names, value } = parseAssignment(allNames, text, "--passive");
    const chosen = active.filter(({ name }) => names.includes(name));
    if (!chosen.length)
      throw new InputError("bad-option", `--passive ${quote(text)} names no active variable. Add it to --vars.`);
    // Under a glob, a label need not be in every variable, but it must be in one.
    const pooled = {
      name: chosen.length > 1 ? "" : chosen[0].name,
      recipe: chosen[0].recipe,
      labels: chosen.flatMap(({ labels }) => labels),
    };
    const owners = chosen.flatMap((variable) =>
      variable.labels.map((_, i) => ({ flags: flags[active.indexOf(variable)], i })),
    );
    for (const found of selectCategories(pooled, value, "--passive")) owners[found].flags[owners[found].i] = true;
  }
  if (flags.filter((variable) => variable.includes(false)).length < 2)
    throw new InputError(
      "too-few-variables",
      "Fewer than two variables have an active category left. Make fewer categories passive.",
    );
  return flags.flat();
}

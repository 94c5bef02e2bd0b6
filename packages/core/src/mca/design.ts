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
import { option, selectName, selectNames, sum, type Note, type Text } from "@chimap/table";
import { largestColumns, parseAssignment } from "@chimap/table/internal";
import * as messages from "../messages/mca.js";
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
  const dropped = selectNames(input.names, options.drop ?? [], option("drop"));
  const named = (patterns: string[] | undefined, place: Text): string[] =>
    selectNames(input.names, patterns ?? [], place).filter((name) => !dropped.includes(name));
  const numeric = named(options.supNumeric, option("supNumeric"));
  const sup = named(options.sup, option("sup")).filter((name) => !numeric.includes(name));
  const color = options.color === undefined ? undefined : selectName(input.names, options.color, option("color"));
  if (color !== undefined && ![...sup, ...numeric, ...named(options.vars, option("vars"))].includes(color))
    sup.push(color);

  const { variables, numbers, notes } = yield* chooseVariables(input, options, {
    taken: [...sup, ...numeric],
    keepNumbers: true,
  });
  const activeNames = variables.map(({ name }) => name);
  if (variables.length < 2)
    throw messages.oneVariable({ column: activeNames[0], onlyColumn: input.names.length === 1 });
  if (numbers.length) {
    const names = numbers.map(({ name }) => name);
    numeric.push(...names);
    notes.push(messages.numbersSupplementary({ columns: names }));
  }

  const source = options.missing === "drop" ? yield* withCompleteRows(input, activeNames, notes) : input;
  const active = yield* wait(source.variables(activeNames));
  const supplementary = yield* wait(source.variables(sup));
  supplementary.forEach(refuseIdentifier);
  const categories = sum(active.map(({ labels }) => labels.length));
  if (categories > MAX_CATEGORIES)
    throw messages.tooManyCategories({ categories, limit: MAX_CATEGORIES, largest: largestColumns(active) });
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
  if (after < before) notes.push(messages.incompleteRows({ leftOut: before - after, rows: before }));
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
  if (flags.filter((variable) => variable.includes(false)).length < 2) throw messages.tooManyPassive();
  return flags.flat();
}

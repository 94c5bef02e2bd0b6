import { wait, type Recipe, type Source, type Steps } from "@chimap/source";
import {
  labelKey,
  rowCountOf,
  sum,
  type FlatRecord,
  type Label,
  type Note,
  type Result,
  type ResultTable,
} from "@chimap/table";
import type { Scoring, ApplyOptions } from "../engine.js";
import * as messages from "./messages.js";

/** New data, prepared as the model's own was. */
export function* reopen(
  source: Source,
  rules: NonNullable<Scoring["rules"]>,
  recipes: readonly Recipe[],
): Steps<{ source: Source; notes: Note[] }> {
  const has = (column: string): boolean => source.names.includes(column);
  const notes: Note[] = rules.filters
    .filter(({ recipe }) => !has(recipe.column))
    .map(({ recipe }) => messages.filterSkipped({ column: recipe.column }));
  const { id = rules.id !== undefined && has(rules.id) ? rules.id : undefined } = source.settings;
  const filtered = yield* wait(
    source.refine({ id, recipes, filters: rules.filters.filter(({ recipe }) => has(recipe.column)) }),
  );
  const names = new Set([...source.names, ...recipes.map(({ name }) => name)]);
  const answered = (rules.answered ?? []).filter(({ variables }) => variables.every((name) => names.has(name)));
  if (!answered.length) return { source: filtered, notes };

  // A question that counts towards completeness, and has no recipe, is answered where its cell is filled.
  const boxes = answered.flatMap(({ variables }) => variables.map((column) => ({ column })));
  const complete = yield* wait(filtered.refine({ answered, boxes }));
  const lost = (yield* wait(filtered.totals())).rows - (yield* wait(complete.totals())).rows;
  if (lost) notes.push(messages.incompleteRows({ leftOut: lost }));
  return { source: complete, notes };
}

/** A variable as a model knows it. */
export interface KnownVariable {
  recipe: Recipe;
  labels: readonly Label[];
}

export const UNSEEN = -1;

/** For each new label, its position among the known ones, or UNSEEN. Labels match as they did in the fit. */
export function matchLabels(known: readonly Label[], labels: readonly Label[], match: Recipe["match"]): number[] {
  const key = (label: Label): Label => label && labelKey(label, match);
  const exact = new Map(known.map((label, i) => [label, i]));
  const alike = new Map(known.map((label, i) => [key(label), i]));
  return labels.map((label) => exact.get(label) ?? alike.get(key(label)) ?? UNSEEN);
}

/** Refuses categories that the model has not seen, or with `unseen: "missing"`, counts them in a note. */
export function unseenNotes(found: messages.Unseen, { unseen }: ApplyOptions): Note[] {
  if (!found.labels.length) return [];
  if (unseen === "error") throw messages.unseenRefused(found);
  return [messages.unseenIgnored(found)];
}

/** For each variable, the model's category for each of the source's. */
export function* matchCategories(
  source: Source,
  known: readonly KnownVariable[],
  options: ApplyOptions,
): Steps<{ maps: number[][]; notes: Note[] }> {
  const variables = yield* wait(source.variables(known.map(({ recipe }) => recipe.name)));
  const maps = variables.map(({ labels }, q) => matchLabels(known[q].labels, labels, known[q].recipe.match));
  const notes = variables.flatMap(({ name, labels, counts }, q) => {
    const isUnseen = (_: unknown, i: number): boolean => maps[q][i] === UNSEEN;
    return unseenNotes({ column: name, labels: labels.filter(isUnseen), cases: sum(counts.filter(isUnseen)) }, options);
  });
  return { maps, notes };
}

/** What `apply` gives for a model of the named analysis. `facts` join the summary. */
export function appliedResult(model: string, individuals: ResultTable, notes: Note[], facts?: FlatRecord): Result {
  const summary = { n: rowCountOf(individuals), model, ...facts };
  return { formatVersion: 1, analysis: "apply", summary, tables: { individuals }, notes };
}

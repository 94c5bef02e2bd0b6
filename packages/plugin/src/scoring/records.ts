import { wait, type RowFacts, type Source, type Steps } from "@chimap/source";
import type { Score } from "@chimap/table";
import { offsetsOf, scoreColumns } from "@chimap/table/internal";
import type { RecordTerms, Scoring, ApplyOptions } from "../engine.js";
import * as messages from "./messages.js";
import { matchCategories, reopen, UNSEEN } from "./new-data.js";
import type { Field, Scored } from "./outputs.js";

/** The fields that say which row a record is. */
export function identityFields({ rowNumbers, ids }: RowFacts): Field[] {
  return [["row", rowNumbers], ...(ids ? [["id", ids] as const] : [])];
}

/** Prepares new records as the model's own were, and scores each. */
export function* scoreRecords(
  scoring: Scoring,
  terms: RecordTerms,
  input: Source,
  options: ApplyOptions,
): Steps<Scored> {
  const recipes = [...terms.variables, ...(terms.numbers ?? [])].map(({ recipe }) => recipe);
  const { source, notes } = yield* reopen(input, scoring.rules ?? { filters: [], answered: [] }, recipes);
  const matched = yield* matchCategories(source, terms.variables, options);
  const rows = yield* scoreRows(source, terms, scoring.scores, matched.maps);
  return { identity: identityFields(rows), scores: rows.scores, notes: [...notes, ...matched.notes] };
}

/** Scores the rows of a prepared source. For each variable, `maps` has the position in `terms` of each of the source's categories. */
export function* scoreRows(
  source: Source,
  { variables, numbers = [] }: RecordTerms,
  scores: readonly Score[],
  maps: readonly (readonly number[])[],
): Steps<RowFacts & { scores: Float64Array[] }> {
  const offsets = offsetsOf(variables.map(({ labels }) => labels.length));
  const matched = scores.map(({ constant, values }) => ({
    constant,
    values: maps.flatMap((map, q) => map.map((i) => (i === UNSEEN ? 0 : values[offsets[q] + i]))),
  }));
  const names = variables.map(({ recipe }) => recipe.name);
  if (!numbers.length) return yield* wait(source.score({ variables: names, scores: matched }));

  const request = { variables: names, numbers: numbers.map(({ recipe }) => recipe.name), listed: true };
  const { codes, numbers: columns, ...facts } = yield* wait(source.rows(request));
  if (!columns) throw messages.sourceWithoutNumbers();
  const coded = codes.map((own, q) => ({ codes: own, size: maps[q].length }));
  const totals = scoreColumns(coded, matched, facts.rowNumbers.length);
  for (const [k, { values }] of scores.entries())
    for (const [n, { mean }] of numbers.entries()) {
      const at = offsets[variables.length] + 2 * n;
      addNumber(totals[k], columns[n], mean, values[at], values[at + 1]);
    }
  return { ...facts, scores: totals };
}

function addNumber(totals: Float64Array, numbers: Float64Array, mean: number, linear: number, square: number): void {
  for (let row = 0; row < totals.length; row++) {
    const deviation = numbers[row] - mean || 0;
    totals[row] += deviation * (linear + square * deviation);
  }
}

import { wait, type RowFacts, type Source, type Steps } from "@chimap/source";
import type { Score } from "@chimap/table";
import { offsetsOf } from "@chimap/table/internal";
import type { ApplyOptions } from "../contract.js";
import type { RecordTerms, Scoring } from "../engine.js";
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
  const recipes = terms.variables.map(({ recipe }) => recipe);
  const { source, notes } = yield* reopen(input, scoring.rules ?? { filters: [], answered: [] }, recipes);
  const matched = yield* matchCategories(source, terms.variables, options);
  const rows = yield* scoreRows(source, terms, scoring.scores, matched.maps);
  return { identity: identityFields(rows), scores: rows.scores, notes: [...notes, ...matched.notes] };
}

/** Scores the rows of a prepared source. For each variable, `maps` has the position in `terms` of each of the source's categories. */
export function* scoreRows(
  source: Source,
  { variables }: RecordTerms,
  scores: readonly Score[],
  maps: readonly (readonly number[])[],
): Steps<RowFacts & { scores: Float64Array[] }> {
  const offsets = offsetsOf(variables.map(({ labels }) => labels.length));
  const matched = scores.map(({ constant, values }) => ({
    constant,
    values: maps.flatMap((map, q) => map.map((i) => (i === UNSEEN ? 0 : values[offsets[q] + i]))),
  }));
  return yield* wait(source.score({ variables: variables.map(({ recipe }) => recipe.name), scores: matched }));
}

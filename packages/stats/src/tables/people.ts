import type { Source, Steps } from "@chimap/plugin";
import { UNANSWERED, type Side } from "@chimap/plugin/internal";
import { mapGroupedSums } from "@chimap/source";
import type { Crosstab } from "@chimap/table";

/** Those who answered both questions, each counted once, and their weight in each row and column of a table of ticks. */
export interface People {
  cases: number;
  weight: number;
  rows: Float64Array;
  columns: Float64Array;
}

export function* peopleIn(
  source: Source,
  sides: readonly Side[],
  { rowLabels, columnLabels }: Crosstab,
): Steps<People> {
  const names = sides.flatMap(({ parts }) => parts.map(({ variable }) => variable.name));
  const [sums] = yield* mapGroupedSums(source, { sets: [names] }, (own) => own);
  const totals = sides.map(({ labels }) => new Float64Array(labels.length));
  let cases = 0;
  let weight = 0;
  for (const [group, own] of sums.weights.entries()) {
    const chosen = sides.map(({ parts }) =>
      parts.map(({ variable, places }) => places[sums.keys[names.indexOf(variable.name)][group]]),
    );
    if (chosen.some((places) => places.every((place) => place === UNANSWERED))) continue;
    cases += sums.cases[group];
    weight += own;
    for (const [s, places] of chosen.entries()) for (const place of places) if (place >= 0) totals[s][place] += own;
  }
  const [rows, columns] = [rowLabels, columnLabels].map((labels, s) =>
    Float64Array.from(labels, (label) => totals[s][sides[s].labels.indexOf(label)]),
  );
  return { cases, weight, rows, columns };
}

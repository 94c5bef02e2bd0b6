import { multiply } from "@chimap/numeric";
import { wait, type Source, type Steps } from "@chimap/source";
import { range, sum, type Note } from "@chimap/table";
import { columnSums, crossSparsely, pick, type SparseTable } from "@chimap/table/internal";
import type { Scoring, ApplyOptions } from "../engine.js";
import { readSparseTwoWay } from "../reading/sparse-two-way.js";
import * as messages from "./messages.js";
import { matchLabels, reopen, UNSEEN, unseenNotes } from "./new-data.js";
import type { Field, Scored } from "./outputs.js";

/** Scores each row of a crosstab, which is the input itself or, with `sumBy`, is crossed from its records. */
export function* scoreTable(scoring: Scoring, input: Source, options: ApplyOptions): Steps<Scored> {
  const { terms, sumBy } = scoring;
  const crossed = "variables" in terms ? terms.variables[0] : undefined;
  const { amounts = [], ignored = [] } = "amounts" in terms ? terms : {};
  const { source, notes } = yield* prepared(input, scoring);
  // A total row is harmless here: it is placed like any other.
  const twoWay = yield* readSparseTwoWay(
    source,
    { rows: sumBy?.recipe.name, columns: crossed?.recipe.name, totals: "keep" },
    { rows: ["*"], columns: source.names.slice(1).filter((name) => ignored.includes(name)) },
  );
  const { rowLabels, columnLabels, cells } = twoWay.crosstab;

  const known = crossed?.labels ?? amounts;
  const map = matchLabels([...known, ...ignored], columnLabels, crossed?.recipe.match ?? "case");
  const found = new Set(map);
  const absent = amounts.filter((_, j) => !found.has(j));
  if (absent.length) throw messages.columnsLacking({ columns: absent });
  const isUnseen = (_: unknown, j: number): boolean => map[j] === UNSEEN;
  const unseen = { labels: columnLabels.filter(isUnseen), cases: sum(columnSums(cells).filter(isUnseen)) };
  notes.push(...twoWay.notes, ...unseenNotes(unseen, options));

  const table = inModelColumns(cells, map, known.length);
  const sums = multiply(
    table,
    scoring.scores.map(({ values }) => Float64Array.from(values)),
  );
  const oneEach = !sumBy && (yield* wait(source.totals())).rows === rowLabels.length;
  const numbered: Field[] = oneEach ? [["row", rowLabels.map((_, i) => i + 1)]] : [];
  return {
    identity: [...numbered, ["id", rowLabels], ["label", rowLabels]],
    scores: sums.map((score, k) => score.map((value) => value + scoring.scores[k].constant)),
    cells: table,
    notes,
  };
}

/** Records are weighted and chosen as the model's own were, unless the caller says otherwise. */
function* prepared(input: Source, { terms, sumBy, rules }: Scoring): Steps<{ source: Source; notes: Note[] }> {
  if (!sumBy || !("variables" in terms)) return { source: input, notes: [] };
  const { count = sumBy.count, weight = sumBy.weight, unweighted } = input.settings;
  const weighted = yield* wait(input.refine({ count, weight: unweighted ? undefined : weight }));
  return yield* reopen(weighted, rules ?? { filters: [], answered: [] }, [sumBy.recipe, terms.variables[0].recipe]);
}

/** The table with its columns moved to the model's places, and without those that have none. */
function inModelColumns(
  { height, starts, columns, values }: SparseTable,
  map: readonly number[],
  width: number,
): SparseTable {
  const rows = new Uint32Array(columns.length);
  for (let i = 0; i < height; i++) rows.fill(i, starts[i], starts[i + 1]);
  const moved = columns.map((j) => (map[j] === UNSEEN ? width : Math.min(map[j], width)));
  return pick(
    crossSparsely({ codes: rows, size: height }, { codes: moved, size: width + 1 }, [values])[0],
    range(height),
    range(width),
  );
}

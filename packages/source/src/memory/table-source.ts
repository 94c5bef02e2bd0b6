import { createRandom, sampleRows } from "@chimap/numeric";
import {
  crossColumns,
  fault,
  InputError,
  option,
  say,
  sum,
  type CellSums,
  type Coded,
  type Codes,
  type Column,
  type Note,
  type Progress,
  type Table,
} from "@chimap/table";
import {
  countLayout,
  crossSparsely,
  mapCodes,
  scoreColumns,
  takeRows,
  tally,
  withBoxesAsSaved,
  type Packable,
} from "@chimap/table/internal";
import { readCrosstab } from "@chimap/understand";
import { accept, createCatalogue } from "../prepare/catalogue.js";
import { allGuesses } from "../prepare/guesses.js";
import type { Levels, Variable } from "../prepare/variable.js";
import { keptRows, type SettledFilters } from "../rows/row-filter.js";
import { readWeighting, resolveRoles, squaredWeights, type Weighting } from "../rows/weighting.js";
import type { RowFacts, RowRequest, Source, SourceSettings } from "../source.js";
import { bestScores } from "./best-score.js";
import { sumNumber } from "./number-sums.js";

/** A source over a table in memory. All of its answers are synchronous. Columns are prepared when first asked for. */
export function tableSource(table: Table, settings: SourceSettings = {}): Source {
  if (table.rowCount === 0 || table.columns.length === 0)
    throw new InputError("empty-input", "The data is empty: there are no rows to analyse.");
  return openSource(table, settings, new Map(table.notes?.map((note) => [note.message, note])), new Map());
}

function openSource(input: Table, given: SourceSettings, log: Map<string, Note>, settled: SettledFilters): Source {
  const table = withBoxesAsSaved(input, [
    ...(given.boxes ?? []),
    ...(given.recipes ?? []),
    ...(given.filters ?? []).map(({ recipe }) => recipe),
  ]);
  const record = (notes: readonly Note[]): void => notes.forEach((note) => log.set(note.message, note));
  const columns = new Map(table.columns.map((column) => [column.name, column]));
  const columnNamed = (name: string): Column => columns.get(name) as Column;
  const { settings, notes: roleNotes } = resolveRoles([...columns.keys()], given, table.weight);
  const hints = { decimal: settings.decimal ?? table.decimal, delimiter: table.delimiter };

  const all = readWeighting(table, settings, hints, columnNamed);
  const catalogue = createCatalogue(
    [...columns.keys()],
    settings,
    hints,
    (name) => levelsOf(columnNamed(name), { counts: all.counts, weights: all.counts }),
    allGuesses,
  );
  const {
    rows: kept,
    filters,
    notes: filterNotes,
  } = keptRows(
    {
      rowCount: table.rowCount,
      names: catalogue.names,
      weights: all.weights,
      read(wanted) {
        const column = columnNamed(catalogue.columnOf(wanted));
        const { variable, codeMap } = catalogue.prepareFilter(wanted, levelsOf(column, {}));
        return { variable, codes: mapCodes(column.codes, codeMap, variable.labels.length) };
      },
    },
    settings,
    settled,
  );
  record([...roleNotes, ...catalogue.notes, ...filterNotes]);

  const rowCount = kept?.length ?? table.rowCount;
  const counts = all.counts && take(all.counts, kept);
  const weights = all.weights === all.counts ? counts : all.weights && take(all.weights, kept);
  const sampling = settings.weight === undefined ? undefined : weights;

  const keptColumn = memoize((name) => {
    const column = { ...columnNamed(name), codes: take(columnNamed(name).codes, kept) };
    return { codes: column.codes, levels: levelsOf(column, { counts, weights }) };
  });
  const prepared = memoize((name) => catalogue.prepare(name, keptColumn(catalogue.columnOf(name)).levels));
  const variables = (names: readonly string[]): Variable[] => names.map((name) => prepared(name).variable);
  /** A variable's notes and its refusal count only once an analysis uses it. */
  const packable = memoize((name): Packable => {
    const { variable, codeMap, notes } = accept(prepared(name));
    record(notes);
    const { codes } = keptColumn(catalogue.columnOf(name));
    const size = variable.labels.length;
    if (codeMap.length !== size) return { size, codes: mapCodes(codes, codeMap, size) };
    return { size, codes, categories: codeMap.every((code, i) => code === i) ? undefined : codeMap };
  });
  const use = memoize((name): Coded => {
    const { size, codes, categories } = packable(name);
    return { size, codes: categories ? mapCodes(codes, categories, size) : codes };
  });
  // The last digit of a sum of weights depends on the order of the codes, which must not be that of the file.
  const countable = weights ? use : packable;

  function readRows({ variables: names, sample }: RowRequest, read = use): { facts: RowFacts; coded: Packable[] } {
    const rows =
      sample && sample.size < rowCount ? sampleRows(rowCount, sample.size, createRandom(sample.seed)) : undefined;
    const rowNumbers = numberRows(kept ? take(kept, rows) : rows, rowCount);
    const id = settings.id === undefined ? undefined : columnNamed(settings.id);
    const ids = id && Array.from(rowNumbers, (row) => id.labels[id.codes[row - 1]]);
    return {
      facts: {
        rowNumbers,
        ids: settings.clean ? ids?.map((label) => label?.trim() || null) : ids,
        counts: counts && take(counts, rows),
        weights: weights && take(weights, rows),
      },
      coded: names.map(read).map((column) => ({ ...column, codes: take(column.codes, rows) })),
    };
  }

  const vectorsFor = (moments?: boolean): (Float64Array | undefined)[] =>
    sampling && moments ? [weights, counts, squaredWeights(sampling, counts)] : [weights];

  function cross(rows: readonly Packable[], by: readonly Packable[], moments?: boolean, progress?: Progress): CellSums {
    const [sums, ...more] = crossColumns(rows, by, vectorsFor(moments), progress);
    const otherwise = sampling ? new Float64Array(0) : sums;
    return { weights: sums, cases: more[0] ?? otherwise, squares: more[1] ?? otherwise };
  }

  return {
    names: catalogue.names,
    settings,
    filters,
    totals() {
      const cases = counts ? sum(counts) : rowCount;
      const weight = weights ? sum(weights) : rowCount;
      return {
        rows: rowCount,
        cases,
        weight,
        effectiveSize: sampling ? weight ** 2 / sum(squaredWeights(sampling, counts)) : cases,
      };
    },
    variables,
    count: ({ rows, columns, moments, progress }) => ({
      ...countLayout(variables(rows), variables(columns)),
      ...cross(rows.map(countable), columns.map(countable), moments, progress),
    }),
    cells: ({ rows, columns }) => crossSparsely(use(rows), use(columns), vectorsFor(true)),
    group({ variables: names, scores, by, moments, rows }) {
      const layout = countLayout([{ name: "groups", labels: scores.map((_, k) => String(k)) }], variables(by));
      const groups = bestScores(names.map(packable), scores, rowCount);
      return {
        counts: { ...layout, ...cross([{ codes: groups, size: scores.length }], by.map(countable), moments) },
        rows: rows ? { ...readRows({ variables: [] }).facts, groups } : undefined,
      };
    },
    sumNumbers: ({ numbers, by }) =>
      numbers.map((name) => sumNumber(prepared(name).variable, use(name), by.map(use), hints, weights)),
    score(request) {
      const { facts, coded } = readRows(request, packable);
      return { ...facts, scores: scoreColumns(coded, request.scores, facts.rowNumbers.length) };
    },
    rows(request) {
      const { facts, coded } = readRows(request);
      return { ...facts, codes: coded.map(({ codes }) => codes) };
    },
    crosstab(options) {
      refuseRecordSettings(settings);
      const { crosstab, notes } = readCrosstab(table, { ...settings, ...options });
      record(notes);
      return crosstab;
    },
    refine: (changes) => openSource(input, { ...settings, ...changes }, log, settled),
    notes: () => [...log.values()],
  };
}

function levelsOf({ codes, ...column }: Column, { counts, weights }: Weighting): Levels {
  const cases = tally(codes, column.labels.length, counts);
  return {
    ...column,
    counts: cases,
    weights: weights === counts ? cases : tally(codes, column.labels.length, weights),
  };
}

/** Positions, or with none given all of them, counted from 1. */
function numberRows(positions: Uint32Array | undefined, rowCount: number): Uint32Array {
  if (positions) return positions.map((position) => position + 1);
  const numbers = new Uint32Array(rowCount);
  for (let i = 0; i < rowCount; i++) numbers[i] = i + 1;
  return numbers;
}

function take<Values extends Codes | Float64Array>(values: Values, rows?: Uint32Array): Values {
  return rows ? takeRows(values, rows) : values;
}

function memoize<Value>(compute: (name: string) => Value): (name: string) => Value {
  const known = new Map<string, Value>();
  return (name) => known.get(name) ?? (known.set(name, compute(name)).get(name) as Value);
}

function refuseRecordSettings(settings: SourceSettings): void {
  const name = (["count", "weight", "where", "bin", "lump", "split", "recode", "order"] as const).find(
    (key) => settings[key] !== undefined,
  );
  if (name)
    throw fault(
      "bad-option",
      { option: name },
      {
        text: say`${option(name)} applies to records, not to a ready crosstab.`,
        advice: say`To cross two columns of records, name them with ${option("rows")} and ${option("columns")}.`,
      },
    );
}

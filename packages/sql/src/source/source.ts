import { tableSource, type Listing, type Source, type SourceSettings } from "@chimap/plugin";
import { MAX_LISTED_ROWS } from "@chimap/plugin/internal";
import { allGuesses, isComplex, isWeighted, resolveRoles, type RowRequest, type SettledFilters } from "@chimap/source";
import { createCatalogue } from "@chimap/source/internal";
import { option, selectNames, type CellSums, type Note } from "@chimap/table";
import { countLayout, decimalMarkOf, scoreColumns } from "@chimap/table/internal";
import type { SqlColumn } from "../sql-column.js";
import type { Database, Relation } from "../database.js";
import * as messages from "../messages/source.js";
import type { Layer } from "../syntax.js";
import { crossSql, type CodedSql, type CrossRequest } from "./cross.js";
import { readDesign, type SqlDesign } from "./design.js";
import { groupedSumsSql } from "./grouped-sums.js";
import { bestScoreLayers } from "./groups.js";
import { readLevels } from "./levels.js";
import { multiplyNumbersSql } from "./number-products.js";
import { mixSql } from "./mix.js";
import { sumNumbersSql } from "./number-sums.js";
import { hasRowNumbers } from "./pick-rows.js";
import { rakedWeightSql } from "./raking.js";
import { fetchCodes } from "./rows.js";
import { chooseRows, weighRows } from "./rules.js";
import { inTurn, type Input } from "./scope.js";
import { fetchCrosstab } from "./small-table.js";
import { withTickBoxes } from "./tick-boxes.js";
import { createVariables, tooManyLevels } from "./variables.js";

/** How many rows stand for the others in a chart. */
const LISTED_SAMPLE = 10_000;

/** What a source and its refinements have in common. */
interface Family extends Input {
  listing: Listing;
  log: Map<string, Note>;
  settled: SettledFilters;
}

/** Opens sources over a relation. They share their scans. */
export function sqlSources(
  database: Database,
  relation: Relation,
): (settings?: SourceSettings, listing?: Listing) => Promise<Source> {
  const known: Input["known"] = new Map();
  return (settings = {}, listing = {}) => {
    const log = new Map(relation.notes.map((note) => [note.message, note]));
    return openSource({ database, relation, known, listing, log, settled: new Map() }, settings);
  };
}

async function openSource(family: Family, given: SourceSettings): Promise<Source> {
  const { database, listing, log, settled } = family;
  const told = [...(given.boxes ?? []), ...(given.recipes ?? []), ...(given.filters ?? []).map(({ recipe }) => recipe)];
  const relation = family.relation.columns.length ? await withTickBoxes(family, told) : family.relation;
  const input = { ...family, relation };
  const record = (notes: readonly Note[]): void => {
    if (!given.silent) for (const note of notes) log.set(note.message, note);
  };
  const columns = new Map(relation.columns.map((column) => [column.name, column]));
  const columnNamed = (name: string): SqlColumn => columns.get(name) as SqlColumn;
  const names = [...columns.keys()];
  const { settings } = resolveRoles(names, given);
  const hints = { ...relation.hints, decimal: settings.decimal ?? relation.hints.decimal };

  const every = await weighRows(input, settings, hints, columnNamed);
  const toSplit = selectNames(names, settings.split ?? [], option("split"));
  const splitLevels = await readLevels(every, toSplit.map(columnNamed));
  const catalogue = createCatalogue(
    names,
    settings,
    hints,
    (name) => {
      const levels = splitLevels[toSplit.indexOf(name)];
      if (levels.wide) throw tooManyLevels(name);
      return levels;
    },
    allGuesses,
  );
  const reweigh = settings.raking && (await rakedWeightSql(every, settings.raking, catalogue, columnNamed));
  const weighed = reweigh ? await weighRows(input, settings, hints, columnNamed, reweigh) : every;
  const { scope, totals, filters, notes } = await chooseRows(weighed, catalogue, settings, settled, columnNamed);
  record([...relation.notes, ...catalogue.notes, ...notes]);
  const variables = createVariables(scope, catalogue, hints, columnNamed, record);

  async function cross(task: string, request: Omit<CrossRequest, "measures">, moments?: boolean): Promise<CellSums> {
    const { weights, cases, squares } = scope.sums;
    const sampling = isWeighted(settings);
    const [sums, ...more] = await crossSql(scope, task, {
      ...request,
      measures: sampling && moments ? [weights, cases, squares] : [weights],
    });
    const otherwise = sampling ? new Float64Array(0) : sums;
    return { weights: sums, cases: more[0] ?? otherwise, squares: more[1] ?? otherwise };
  }

  let knownDesign: SqlDesign | undefined;
  async function design(): Promise<SqlDesign> {
    knownDesign ??= await readDesign(scope, settings, columnNamed);
    record([knownDesign.note]);
    return knownDesign;
  }

  const listsAll = listing.all || scope.rowCount <= MAX_LISTED_ROWS;
  function listedSample(): RowRequest["sample"] {
    if (listsAll) return undefined;
    record([messages.rowsSampled({ size: LISTED_SAMPLE, rows: scope.rowCount })]);
    return { size: LISTED_SAMPLE, seed: listing.seed ?? 1 };
  }

  function readRows(
    coded: readonly CodedSql[],
    sample: RowRequest["sample"],
    layers: Layer[] = [],
    numbers?: readonly string[],
  ): ReturnType<typeof fetchCodes> {
    const numbered = hasRowNumbers(scope, every.rowCount);
    const id = settings.id === undefined ? undefined : columnNamed(settings.id);
    if (!numbered && !id) record([messages.rowsUnnumbered()]);
    return fetchCodes(scope, settings, coded, {
      layers,
      numbered,
      numbers,
      id,
      sample: sample && sample.size < scope.rowCount ? sample : undefined,
    });
  }

  return {
    names: catalogue.names,
    settings,
    filters,
    totals: () => totals,
    variables: variables.describe,
    async count({ rows, columns: by, moments }) {
      const both = await variables.describe([...rows, ...by]);
      const layout = countLayout(both.slice(0, rows.length), both.slice(rows.length));
      return {
        ...layout,
        ...(await cross("Counting", { rows: await variables.code(rows), columns: await variables.code(by) }, moments)),
      };
    },
    design: async () => (await design()).design,
    groupedSums: async ({ sets, byUnit }) =>
      groupedSumsSql(scope, variables, sets, byUnit && isComplex(settings) ? await design() : undefined),
    async group({ variables: wanted, scores, by, moments, rows }) {
      const layout = countLayout(
        [{ name: "groups", labels: scores.map((_, k) => String(k)) }],
        await variables.describe(by),
      );
      const layers = bestScoreLayers(database.dialect, await variables.code(wanted), scores);
      const best = [{ sql: "best", size: scores.length }];
      const sums = await cross(
        "Assigning rows to groups",
        { layers, rows: best, columns: await variables.code(by) },
        moments,
      );
      const listed = rows ? await readRows(best, listedSample(), layers) : undefined;
      return { counts: { ...layout, ...sums }, rows: listed && { ...listed.facts, groups: listed.coded[0].codes } };
    },
    mix: async ({ variables: wanted, scores }) => mixSql(scope, await variables.code(wanted), scores),
    sumNumbers: async ({ numbers, by }) =>
      sumNumbersSql(scope, await inTurn(numbers, variables.number), await variables.code(by)),
    async multiplyNumbers(numbers) {
      const sums = await multiplyNumbersSql(scope, await inTurn(numbers, variables.number));
      const decimals = (await variables.describe(numbers)).map(({ name, labels }) =>
        decimalMarkOf(labels, hints, name),
      );
      return { ...sums, decimals };
    },
    async score({ variables: wanted, scores, sample }) {
      // The codes are fewer bytes than the scores.
      const { facts, coded } = await readRows(await variables.code(wanted), sample ?? listedSample());
      return { ...facts, scores: scoreColumns(coded, scores, facts.rowNumbers.length) };
    },
    async rows({ variables: wanted, sample, listed, numbers: named }) {
      if (!sample && !listed && !listsAll)
        throw messages.needsEveryRow({ rows: scope.rowCount, limit: MAX_LISTED_ROWS });
      const asNumbers = named && (await inTurn(named, variables.number));
      const { facts, coded, numbers } = await readRows(
        await variables.code(wanted),
        sample ?? listedSample(),
        [],
        asNumbers,
      );
      return { ...facts, codes: coded.map(({ codes }) => codes), ...(numbers && { numbers }) };
    },
    async crosstab(options) {
      const inMemory = tableSource(await fetchCrosstab({ ...every, relation: family.relation }), settings);
      const crosstab = await inMemory.crosstab(options);
      record(inMemory.notes());
      return crosstab;
    },
    refine: (changes) => openSource(family, { ...settings, ...changes }),
    notes: () => [...log.values()],
  };
}

import { labelKey, option, say, selectNames, sortLabels, sum, unknownName } from "@chimap/table";
import type { Column, Label, Note, Table } from "@chimap/table";
import { countLayout, requireAnswers } from "@chimap/table/internal";
import { cleanLabels, literalCrosstab, type ColumnKind } from "@chimap/understand";
import * as messages from "../messages/memory.js";
import { badOrder } from "../messages/prepare.js";
import { noRowHasWeight, rowsWithoutWeight } from "../messages/rows.js";
import type { Variable } from "../prepare/variable.js";
import { readWeighting, resolveRoles, type Weighting } from "../rows/weighting.js";
import type { Source, SourceSettings } from "../source.js";
import { amountsOf, asCellSums, refuseRecordSettings, type Amounts } from "./cell-sums.js";

/** The part of a source that one two-way table comes from. It counts one variable against one other. */
export type TwoWaySource = Pick<Source, "names" | "settings" | "variables" | "count" | "crosstab" | "notes">;

const UNHANDLED = ["strata", "psu", "where", "bin", "lump", "split", "recode"] as const;
/** With these, a crosstab is searched for totals and percentages, and its rows are merged. */
const UNHANDLED_IN_CROSSTAB = ["clean", "labelCase", "na"] as const;

/**
 * A source that weights rows, and cleans and orders labels on request, but guesses and prepares nothing else. So a program
 * with one table to test carries no word lists. It refuses every setting that it would not honour.
 */
export function twoWaySource(table: Table, given: SourceSettings): TwoWaySource {
  if (!table.rowCount || !table.columns.length) throw messages.emptyInput();
  const names = table.columns.map(({ name }) => name);
  const columnNamed = (name: string): Column => table.columns[names.indexOf(name)];
  const { settings, notes: roleNotes } = resolveRoles(names, given, table);
  const unhandled = UNHANDLED.find((name) => settings[name] !== undefined);
  if (unhandled) throw messages.needsOpen(option(unhandled));
  const notes = [...(table.notes ?? []), ...roleNotes];
  const hints = { decimal: settings.decimal ?? table.decimal, delimiter: table.delimiter };
  const weighting = readWeighting(table, settings, hints, columnNamed);
  const read = (name: string): Categorised =>
    categorise(columnNamed(name), weighting, settings, orderOf(names, name, settings));

  const leftOut = weighting.weights?.filter((weight) => weight === 0).length;
  const amounts = [settings.count, settings.weight].filter((name) => name !== undefined);
  if (leftOut === table.rowCount) throw noRowHasWeight({ columns: amounts });
  if (leftOut) notes.push(rowsWithoutWeight({ columns: amounts, leftOut }));

  return {
    names,
    settings,
    notes: () => notes,
    variables: (wanted) => wanted.map((name) => read(name).variable),
    count(request) {
      const [rows, columns] = [request.rows[0], request.columns[0]].map(read);
      notes.push(...rows.notes, ...columns.notes);
      requireAnswers(notes);
      const layout = countLayout([rows.variable], [columns.variable]);
      const width = columns.variable.labels.length;
      const cells = rows.codes.map((code, row) => code * width + columns.codes[row]);
      const size = rows.variable.labels.length * width;
      const sums = amountsOf({ settings, ...weighting }, request.moments).map((amount) =>
        sumBy(cells, size, weighting, amount),
      );
      return { ...layout, ...asCellSums({ settings }, sums) };
    },
    crosstab(options) {
      refuseRecordSettings(settings);
      const guessing = UNHANDLED_IN_CROSSTAB.find((name) => settings[name]);
      if (guessing) throw messages.needsOpen(say`${option(guessing)} for a crosstab`);
      if (options.totals === "drop") throw messages.needsOpen(option("totals", "drop"));
      return literalCrosstab(table, { ...settings, ...options });
    },
  };
}

interface Categorised {
  variable: Variable;
  codes: Uint32Array;
  notes: Note[];
}

function categorise(column: Column, weighting: Weighting, settings: SourceSettings, order?: string[]): Categorised {
  const { name } = column;
  const cases = sumBy(column.codes, column.labels.length, weighting, weighting.counts);
  const { cleaned, match, missing, notes } = cleanLabels(name, column.labels, cases, settings);
  const present = new Set(cleaned.filter((_, code) => cases[code] > 0));
  const answers = [...present].filter((label) => label !== null);
  const named = order?.flatMap((wanted) =>
    answers.filter((label) => labelKey(label, match) === labelKey(wanted, match)),
  );
  if (order?.length && answers.length && !named?.length) throw unknownName(order[0], answers, option("order"), "label");
  const first = named ?? (column.ordered ? answers : []);
  const labels: Label[] = [...new Set([...first, ...sortLabels(answers)]), ...(present.has(null) ? [null] : [])];

  const places = new Map(labels.map((label, place) => [label, place]));
  const codes = Uint32Array.from(column.codes, (code) => places.get(cleaned[code]) ?? 0);
  const counts = sumBy(codes, labels.length, weighting, weighting.counts);
  const weights = sumBy(codes, labels.length, weighting, weighting.weights);
  const recipe = { name, column: name, match, missing };
  const variable = {
    name,
    labels,
    counts,
    weights,
    recipe,
    ordered: first.length > 0,
    kind: kindOf(answers, sum(counts)),
  };
  return { variable, codes, notes };
}

/** The last pattern that selects the column gives its order. */
function orderOf(names: readonly string[], name: string, { order = {} }: SourceSettings): string[] | undefined {
  let found: string[] | undefined;
  for (const [pattern, labels] of Object.entries(order)) {
    if (!Array.isArray(labels)) throw badOrder({ pattern });
    if (selectNames(names, [pattern], option("order")).includes(name)) found = labels.map(String);
  }
  return found;
}

/** A few answers in as many rows are a tiny table. This many are an identifier. */
const LEAST_IDENTIFIERS = 8;

function kindOf(answers: readonly string[], cases: number): ColumnKind {
  if (!answers.length) return "empty";
  return answers.length >= Math.max(LEAST_IDENTIFIERS, 0.9 * cases) ? "identifier" : "categorical";
}

/** Sums over the rows that have any weight. */
function sumBy(codes: ArrayLike<number>, size: number, { weights }: Weighting, amounts: Amounts): Float64Array {
  const sums = new Float64Array(size);
  for (let row = 0; row < codes.length; row++) if (weights?.[row] !== 0) sums[codes[row]] += amounts?.[row] ?? 1;
  return sums;
}

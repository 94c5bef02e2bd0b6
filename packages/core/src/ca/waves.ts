import { wait, type Source, type SparseTwoWay, type Steps } from "@chimap/plugin";
import { countCrossing, readCrossing, readWaves, type Waves } from "@chimap/plugin/internal";
import { labelKey, labelText, range, type Crosstab, type Label, type Note } from "@chimap/table";
import { fromDense, rowSums } from "@chimap/table/internal";
import { perAxis } from "../axes/fields.js";
import { projectProfiles, type Frame } from "./fit.js";
import type { CaSettings } from "./options.js";
import type { WavePoint } from "./result.js";

/** One table for each wave of a tracking study, from the earliest. */
export interface WaveTables {
  tables: { wave: Label; crosstab: Crosstab }[];
  /** For ready crosstabs: their sum, which is what gets mapped. */
  pooled?: SparseTwoWay;
  notes: Note[];
}

export function* readWaveTables(source: Source, options: CaSettings, name: string): Steps<WaveTables> {
  const waves = yield* readWaves(source, name);
  const { variable, order, notes } = waves;
  const read = yield* readCrossing(source, options);
  if (!read) return yield* readStacked(source, options, waves);
  const counted = yield* countCrossing(source, read.crossing, variable);
  return { tables: order.map((k) => ({ wave: variable.labels[k], crosstab: counted[k].crosstab })), notes };
}

function* readStacked(
  source: Source,
  { totals, values, vars, drop }: CaSettings,
  { variable, order, notes }: Waves,
): Steps<WaveTables> {
  const tables: WaveTables["tables"] = [];
  for (const k of order) {
    const only = { column: variable.name, label: variable.labels[k] };
    tables.push({ wave: only.label, crosstab: yield* wait(source.crosstab({ totals, values, vars, drop, only })) });
  }
  const all = tables.map(({ crosstab }) => crosstab);
  const rowLabels = distinctLabels(all.flatMap((table) => table.rowLabels));
  const columnLabels = distinctLabels(all.flatMap((table) => table.columnLabels));
  const summed = all
    .map((table) => aligned(table, rowLabels, columnLabels))
    .reduce((a, b) => a.map((value, cell) => value + b[cell]));
  const cells = fromDense(summed, rowLabels.length, columnLabels.length);
  const crosstab = {
    rowName: all[0].rowName,
    rowLabels,
    columnLabels,
    cells,
    percent: all.some(({ percent }) => percent),
  };
  return { tables, pooled: { crosstab, notes: [] }, notes };
}

const keyOf = (label: Label): string => labelKey(labelText(label), "case");

/** Each under its first spelling. */
function distinctLabels(labels: readonly Label[]): Label[] {
  const spellings = new Map<string, Label>();
  for (const label of labels) if (!spellings.has(keyOf(label))) spellings.set(keyOf(label), label);
  return [...spellings.values()];
}

/** A table's cells under other rows and columns. An exact label wins; one that the table lacks has zeros. */
function aligned(
  { rowLabels, columnLabels, values }: Crosstab,
  rows: readonly Label[],
  columns: readonly Label[],
): Float64Array {
  const placesIn = (own: Label[], wanted: readonly Label[]): (number | undefined)[] => {
    const exact = new Map(own.map((label, k) => [label, k]));
    const similar = new Map(own.map((label, k) => [keyOf(label), k]));
    return wanted.map((label) => exact.get(label) ?? similar.get(keyOf(label)));
  };
  const across = placesIn(columnLabels, columns);
  return Float64Array.from(
    placesIn(rowLabels, rows).flatMap((i) =>
      across.map((j) => (i === undefined || j === undefined ? 0 : values[i * columnLabels.length + j])),
    ),
  );
}

/** Each row's profile in each wave, placed on the map of all the waves together. `columns` are the map's active ones. */
export function wavePoints(
  { tables }: WaveTables,
  rows: readonly Label[],
  columns: readonly Label[],
  frame: Frame,
): WavePoint[] {
  const placed = tables.map(({ wave, crosstab }) => {
    const profiles = fromDense(aligned(crosstab, rows, columns), rows.length, columns.length);
    const totals = rowSums(profiles);
    return { wave, totals, axes: projectProfiles(profiles, frame, totals) };
  });
  return range(rows.length).flatMap((i) =>
    placed
      .filter(({ totals }) => totals[i] > 0)
      .map(({ wave, totals, axes }) => ({
        label: rows[i],
        wave,
        total: totals[i],
        ...perAxis(
          "dim",
          axes.map((axis) => axis[i]),
        ),
      })),
  );
}

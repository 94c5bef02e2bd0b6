import type { RunContext, Source, Steps } from "@chimap/plugin";
import type { Side } from "@chimap/plugin/internal";
import { designOf, sumsByUnit } from "@chimap/source";
import { sum, type Note } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { adjustPValues } from "../inference/adjust.js";
import { isSparse } from "../inference/contingency.js";
import { cramersV, correctedV, oddsRatio } from "../inference/effect-sizes.js";
import { isThin } from "../inference/residuals.js";
import { itemTables, severalTicksTest, type ItemTable } from "../inference/several-ticks.js";
import { testTable, type TestChoice } from "../inference/test-table.js";
import * as messages from "../messages/chisq.js";
import * as tickMessages from "../messages/several-ticks.js";
import { allCells, strongestCells, type CellRecord } from "./cells.js";
import type { MarginRecord } from "./distances.js";
import type { ItemRecord } from "./further.js";
import type { ChisqResult } from "./result.js";

const MOST_ITEMS = 2000;

/** The test of a table that has a multi-select on one side or both. */
export function* chisqOfTicks(
  source: Source,
  sides: [Side, Side],
  { test, alpha }: { test: TestChoice; alpha: number },
  { seed }: RunContext,
): Steps<ChisqResult> {
  if (test !== "auto" && test !== "rao-scott") throw tickMessages.wrongTest({ test });
  const pairs = sides[0].parts.length * sides[1].parts.length;
  if (pairs > MOST_ITEMS) throw tickMessages.tooManyBoxes({ pairs, limit: MOST_ITEMS });
  const names = sides.flatMap(({ parts }) => parts.map(({ variable }) => variable.name));
  const sample = { design: yield* designOf(source), sums: yield* sumsByUnit(source, names) };
  const items = itemTables(sample, sides).filter(({ table }) => table.df > 0);
  if (!items.length) throw tickMessages.nothingVaries();
  const tested = items.filter(({ table }) => !isSparse(table));
  const outcome = tested.length ? severalTicksTest(sample, tested) : undefined;
  const pValue = outcome?.pValue ?? null;
  const reason = pValue === null ? tickMessages.untestable({ sparse: !tested.length }) : tickMessages.chosen();

  const notes: Note[] = unansweredNotes(source, sides, items, sample.sums.cases);
  if (pValue === null) notes.push(messages.notTestable(reason));
  else if (tested.length < items.length)
    notes.push(tickMessages.rareBoxes({ tables: items.length - tested.length, of: items.length }));
  const tables = (tested.length ? tested : items).map(({ table }) => table);
  const fullest = tables.reduce((a, b) => (b.n > a.n ? b : a));
  const meanSquare = (values: (number | null)[]): number =>
    Math.sqrt(sum(values.map((value) => (value ?? 0) ** 2)) / values.length);
  const chiSquare = sum(tables.map((table) => table.chiSquare));
  const cells = items.flatMap((item) => tickedCells(item, sides));
  const records = cells.map(({ record }) => record);
  return {
    formatVersion: 1,
    analysis: "chisq",
    summary: {
      rowVariable: sides[0].name,
      columnVariable: sides[1].name,
      severalTicks: true,
      n: fullest.n,
      effectiveSize: sample.design.weighted ? fullest.effectiveSize : null,
      df: sum(tables.map(({ df }) => df)),
      chiSquare,
      test: pValue === null ? null : "rao-scott",
      reason: reason.reason,
      statistic: outcome?.statistic ?? null,
      numeratorDf: outcome?.numeratorDf ?? null,
      denominatorDf: outcome?.denominatorDf ?? null,
      designEffect: outcome?.designEffect ?? null,
      pValue,
      alpha,
      phi: null,
      aLabel: null,
      bLabel: null,
      cramersV: meanSquare(tables.map(cramersV)),
      correctedV: meanSquare(tables.map(correctedV)),
      ...oddsRatio({ ...fullest, df: 0 }),
      totalInertia: chiSquare / fullest.n,
      globalDistance: Math.sqrt(chiSquare / fullest.n),
    },
    tables: {
      cells: records,
      drivers:
        pValue !== null && pValue < alpha
          ? strongestCells(cells.filter(({ thin }) => !thin).map(({ record }) => record))
          : [],
      rowMargins: marginsOf(cells, "row"),
      columnMargins: marginsOf(cells, "column"),
      items: itemRecords(items, sides, seed),
    },
    notes,
  };
}

function unansweredNotes(
  { settings }: Source,
  sides: readonly Side[],
  items: readonly ItemTable[],
  counts: Float64Array,
): Note[] {
  const isInNone = (group: number): boolean => items.every(({ classes }) => classes.some((own) => own[group] < 0));
  const cases = sum(counts.filter((_, group) => isInNone(group)));
  const leftOut = settings.count === undefined ? cases : undefined;
  return cases ? [tickMessages.unanswered({ columns: sides.map(({ name }) => name), cases, leftOut })] : [];
}

interface TickedCell {
  record: CellRecord;
  thin: boolean;
  /** The cases behind its table. */
  n: number;
  totals: { row: number; column: number };
  /** Under sampling weights, the people behind each total. */
  people?: { row: number; column: number };
}

/** A box's cells are those of its own table, less the ones of not ticking it. */
function tickedCells({ parts, table }: ItemTable, sides: readonly Side[]): TickedCell[] {
  const [rowLabels, columnLabels] = [table.rowPlaces, table.columnPlaces].map((places, s) =>
    places.map((place) => {
      const { multiple, labels } = sides[s];
      if (!multiple) return labels[place];
      return place ? labels[parts[s]] : null;
    }),
  );
  return allCells({ table, rowLabels, columnLabels }).flatMap((record, cell) => {
    const i = Math.floor(cell / columnLabels.length);
    const j = cell % columnLabels.length;
    const totals = { row: table.rows[i], column: table.columns[j] };
    const width = columnLabels.length;
    const people = table.cases && {
      row: sum(table.cases.slice(i * width, (i + 1) * width)),
      column: sum(table.cases.filter((_, other) => other % width === j)),
    };
    return record.row === null || record.column === null
      ? []
      : [{ record, thin: isThin(table, i, j), n: table.n, totals, people }];
  });
}

/** Shares of people, which for a multi-select sum to more than 1. */
function marginsOf(cells: readonly TickedCell[], side: "row" | "column"): MarginRecord[] {
  return [...groupBy(cells, ({ record }) => record[side])].map(([label, own]) => {
    const { totals, people, n } = own.reduce((a, b) => (b.n > a.n ? b : a));
    return {
      label,
      total: totals[side],
      share: totals[side] / n,
      distance: null,
      ...(people && { cases: people[side] }),
    };
  });
}

function itemRecords(items: readonly ItemTable[], sides: readonly Side[], seed: number): ItemRecord[] {
  const pValues = items.map(({ table }) => testTable(table, { seed, effort: "quick" }).pValue);
  const adjusted = adjustPValues(pValues, "holm");
  return items.map(({ parts, table }, k) => {
    const [row, column] = sides.map(({ multiple, labels }, s) => (multiple ? labels[parts[s]] : null));
    const { n, df, chiSquare } = table;
    return { row, column, n, df, chiSquare, cramersV: cramersV(table), pValue: pValues[k], pAdjusted: adjusted[k] };
  });
}

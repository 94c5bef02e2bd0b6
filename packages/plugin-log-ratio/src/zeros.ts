import { labelText, sum, type Crosstab, type Note } from "@chimap/table";
import * as messages from "./messages.js";

/** The usual correction for an odds ratio with an empty cell. */
const HALF_A_CASE = 0.5;
/** Past this share of empty cells, the map would show the constant more than the data. */
const MOST_ZEROS = 0.2;

export interface Positive {
  crosstab: Crosstab;
  zeroCells: number;
  pseudocount: number;
  notes: Note[];
}

/**
 * Zero has no logarithm, so a table with a zero gets a constant added to every cell. `cases` is given under sampling
 * weights: their scale is arbitrary, so the cells are first scaled to add up to it.
 */
export function makePositive(table: Crosstab, asked: number | undefined, cases?: number): Positive {
  const zeroCells = table.values.reduce((count, value) => count + Number(value === 0), 0);
  if (!zeroCells && !asked) return { crosstab: table, zeroCells, pseudocount: 0, notes: [] };

  if (asked === 0) throw messages.nothingAdded(zerosOf(table, zeroCells));
  if (asked === undefined) {
    if (cases === undefined && (table.percent || !table.values.every(Number.isInteger)))
      throw messages.zerosAmongAmounts(zerosOf(table, zeroCells));
    if (zeroCells > MOST_ZEROS * table.values.length)
      throw messages.mostlyZeros({ ...zerosOf(table, zeroCells), limit: MOST_ZEROS });
  }

  const pseudocount = asked ?? HALF_A_CASE;
  const scale = cases === undefined ? 1 : cases / sum(table.values);
  return {
    crosstab: { ...table, values: table.values.map((value) => scale * value + pseudocount) },
    zeroCells,
    pseudocount,
    notes: [messages.pseudocountAdded({ pseudocount, zeroCells, cases })],
  };
}

function zerosOf({ values, rowLabels, columnLabels }: Crosstab, zeroCells: number): messages.Zeros {
  const first = values.indexOf(0);
  const width = columnLabels.length;
  return {
    zeroCells,
    row: labelText(rowLabels[Math.floor(first / width)]),
    column: labelText(columnLabels[first % width]),
  };
}

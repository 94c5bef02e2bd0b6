import {
  formatCount,
  formatShare,
  InputError,
  labelText,
  plural,
  quote,
  sum,
  type Crosstab,
  type Note,
} from "@chimap/table";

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

  const zeros = `${plural(zeroCells, "cell is", "cells are")} zero`;
  const refuse = (reason: string): never => {
    const first = table.values.indexOf(0);
    const width = table.columnLabels.length;
    const row = table.rowLabels[Math.floor(first / width)];
    const column = table.columnLabels[first % width];
    throw new InputError(
      "too-many-zeros",
      `${zeros}, first at row ${quote(labelText(row))}, column ${quote(labelText(column))}, and zero has no logarithm. ${reason} Give an amount to add to every cell with --pseudocount, or use the ca command, which takes zeros as they are.`,
    );
  };
  if (asked === 0) refuse("--pseudocount 0 adds nothing.");
  if (asked === undefined) {
    if (cases === undefined && (table.percent || !table.values.every(Number.isInteger)))
      refuse("The cells are not counts, so no small amount is the natural one to add.");
    if (zeroCells > MOST_ZEROS * table.values.length)
      refuse(`With over ${formatShare(MOST_ZEROS, 0)} of the cells empty, the map would depend on what is added.`);
  }

  const pseudocount = asked ?? HALF_A_CASE;
  const scale = cases === undefined ? 1 : cases / sum(table.values);
  const scaled = cases === undefined ? "" : `, after scaling the weights to ${formatCount(cases)} cases`;
  const reason = zeroCells ? `${zeros}, and zero has no logarithm. ` : "";
  const message = `${reason}Added ${pseudocount} to every cell${scaled}. Use --pseudocount to see whether another amount changes the map.`;
  return {
    crosstab: { ...table, values: table.values.map((value) => scale * value + pseudocount) },
    zeroCells,
    pseudocount,
    notes: [{ code: "pseudocount-added", message }],
  };
}

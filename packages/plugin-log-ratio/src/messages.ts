import {
  fault,
  formatCount,
  formatShare,
  note,
  option,
  plural,
  quote,
  say,
  type InputError,
  type Note,
  type Text,
} from "@chimap/table";

export function tableTooLarge(params: { side: number; limit: number }): InputError {
  return fault("table-too-large", params, {
    text: `The table has ${formatCount(params.side)} or more rows and columns, and its shorter side may have ${formatCount(params.limit)}.`,
    advice: "Merge rare categories, or use correspondence analysis.",
  });
}

/** How many cells are zero, and the first of them. */
export interface Zeros {
  zeroCells: number;
  row: string;
  column: string;
}

function tooManyZeros(params: Zeros, detail: Text): InputError {
  return fault("too-many-zeros", params, {
    text: `${plural(params.zeroCells, "cell is", "cells are")} zero, first at row ${quote(params.row)}, column ${quote(params.column)}, and zero has no logarithm.`,
    detail,
    advice: say`Give an amount to add to every cell with ${option("pseudocount")}, or use correspondence analysis, which takes zeros as they are.`,
  });
}

export function nothingAdded(params: Zeros): InputError {
  return tooManyZeros(params, say`${option("pseudocount", 0)} adds nothing.`);
}

export function zerosAmongAmounts(params: Zeros): InputError {
  return tooManyZeros(params, "The cells are not counts, so no small amount is the natural one to add.");
}

export function mostlyZeros(params: Zeros & { limit: number }): InputError {
  return tooManyZeros(
    params,
    `With over ${formatShare(params.limit, 0)} of the cells empty, the map would depend on what is added.`,
  );
}

export function pseudocountAdded(params: { pseudocount: number; zeroCells: number; cases?: number }): Note {
  const scaled = params.cases === undefined ? "" : `, after scaling the weights to ${formatCount(params.cases)} cases`;
  return note("pseudocount-added", params, {
    text: `Added ${params.pseudocount} to every cell${scaled}.`,
    detail: params.zeroCells
      ? `${plural(params.zeroCells, "cell is", "cells are")} zero, and zero has no logarithm.`
      : undefined,
    advice: say`Use ${option("pseudocount")} to see whether another amount changes the map.`,
  });
}

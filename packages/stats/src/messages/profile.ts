import { fault, formatCount, note, option, plural, quote, say } from "@chimap/table";
import type { ColumnLabels, InputError, Note } from "@chimap/table";
import { largestColumns } from "@chimap/table/internal";

export function oneGroup(params: { column: string; groups: number }): InputError {
  return fault("one-group", params, {
    text: say`${option("by", params.column)} gives ${plural(params.groups, "group")}, and at least two are needed.`,
    advice: "Name another column.",
  });
}

export function tooManyCells(params: { cells: number; limit: number }, columns: readonly ColumnLabels[]): InputError {
  return fault("too-many-cells", params, {
    text: `Groups times categories come to ${formatCount(params.cells)}, and the limit is ${formatCount(params.limit)}.`,
    detail: `The largest columns are ${largestColumns(columns)}.`,
    advice: say`Leave some out with ${option("drop")}, or merge categories with ${option("lump")} or ${option("bin")}.`,
  });
}

export function inNoGroup(params: { column: string; cases: number; leftOut?: number }): Note {
  return note("missing-left-out", params, {
    text: `Left out ${plural(params.cases, "case")} with no answer to ${quote(params.column)}.`,
  });
}

export function sharesOfAnswered(): Note {
  return note(
    "missing-left-out",
    {},
    {
      text: "Shares are of the cases that answered each question.",
      advice: say`Use ${option("missing", "category")} to profile missing answers too.`,
    },
  );
}

export function notTestable(params: { comparisons: number }): Note {
  return note("not-testable", params, {
    text: `There is no test for ${plural(params.comparisons, "comparison")}, where nothing varies or where weighted or fractional counts are too sparse.`,
    advice: say`Merging rare categories with ${option("lump")} may help.`,
  });
}

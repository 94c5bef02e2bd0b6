import { fault, note, option, plural, quote, say, type InputError, type Label, type Note } from "@chimap/table";

export function oneSideOnly(): InputError {
  return fault(
    "bad-option",
    {},
    {
      text: say`To cross records, give both ${option("rows")} and ${option("columns")}.`,
      advice: "For a ready crosstab, give neither.",
    },
  );
}

export function sameSides(params: { column: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option("rows")} and ${option("columns")} both name ${quote(params.column)}.`,
    advice: "Name two different columns.",
  });
}

export function emptySide(params: { column: string }): InputError {
  return fault("empty-column", params, {
    text: `Column ${quote(params.column)} has no answers.`,
    advice: "Cross another column.",
  });
}

export function skipped(params: { columns: string[]; cases: number; leftOut?: number }): Note {
  return note("missing-left-out", params, {
    text: `Left out ${plural(params.cases, "case")} with no answer to ${params.columns.map(quote).join(" or ")}.`,
  });
}

/** `column` is the variable on that side, where records were crossed. */
export function tooSmall(params: { side: "row" | "column"; found: number; column?: string }, only?: Label): InputError {
  const { side, found, column } = params;
  const has = found ? `only one ${side} of counts (${quote(String(only))})` : `no ${side} of counts`;
  return fault("table-too-small", params, {
    text: `The table has ${has}, and at least two ${side}s are needed.`,
    advice:
      column === undefined
        ? say`A crosstab has row labels first and then counts; if cells run together, name the separator with ${option("delimiter")}.`
        : `Cross another variable in place of ${quote(column)}.`,
  });
}

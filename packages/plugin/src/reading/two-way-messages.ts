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

export function notTickBoxes(params: { pattern: string; column: string }): InputError {
  return fault("not-tick-boxes", params, {
    text: `${quote(params.pattern)} selects several columns, but ${quote(params.column)} is no tick box.`,
    advice: "Name one column, or the boxes of one multi-select.",
  });
}

export function notAGrid(params: { columns: number }): InputError {
  return fault("not-a-grid", params, {
    text: say`${option("grid")} selects ${plural(params.columns, "column")}, whose names do not make a table of two things, such as brands by attributes.`,
    advice: say`Name them in two parts, as in "Acme - modern". To cross one multi-select with a column, use ${option("rows")} and ${option("columns")}.`,
  });
}

export function gridAndSides(): InputError {
  return fault(
    "bad-option",
    {},
    { text: say`Give ${option("grid")}, or ${option("rows")} and ${option("columns")}, not both.` },
  );
}

export function countsTicks(): Note {
  return note(
    "counts-ticks",
    {},
    {
      text: "The table counts answers, and one person can give several.",
      detail: "Its total is not a number of people, and its plain chi-square is no test.",
    },
  );
}

export function topTwoCounted(params: { answers: string[] }): Note {
  return note("top-two-counted", params, {
    text: `Each cell counts those who answered ${params.answers.map(quote).join(" or ")}.`,
  });
}

export function waveCount(params: { column: string; waves: number; limit: number }): InputError {
  return fault("bad-option", params, {
    text: say`${option("wave", params.column)} gives ${plural(params.waves, "wave")}, and from 2 to ${params.limit} are needed.`,
  });
}

export function waveOrder(params: { column: string; waves: string[] }): Note {
  return note("wave-order", params, {
    text: `The waves are taken to run ${params.waves.map(quote).join(", ")}.`,
    advice: say`Give another order with ${option("order")}.`,
  });
}

export function waveScales(params: { heavy: string; light: string; times: number }): Note {
  return note("wave-scales", params, {
    text: `The weights of ${quote(params.heavy)} are ${params.times} times those of ${quote(params.light)} on average, so it counts for that much more wherever waves are taken together.`,
    advice: "Each wave's own figures are not affected. For an equal say, put the weights on one scale.",
  });
}

import {
  fault,
  labelText,
  note,
  option,
  plural,
  quote,
  quoteAll,
  say,
  type InputError,
  type Label,
  type Note,
} from "@chimap/table";

export function filterSkipped(params: { column: string }): Note {
  return note("filter-skipped", params, {
    text: `The model was fitted to rows chosen by ${quote(params.column)}.`,
    detail: "This data has no such column, so none of its rows is left out for that.",
  });
}

export function incompleteRows(params: { leftOut: number }): Note {
  return note("incomplete-rows", params, {
    text: `Left out ${plural(params.leftOut, "row")} with too many missing answers, as the model did when it was fitted.`,
  });
}

/** Categories that a model lacks. Without `column`, they are the columns of a table. */
export interface Unseen {
  column?: string;
  labels: Label[];
  cases: number;
}

function unseenText({ column, labels, cases }: Unseen): string {
  const where = column === undefined ? "The table" : `Column ${quote(column)}`;
  return `${where} has ${quoteAll(labels.map(labelText))} in ${plural(cases, "case")}, which the model has not seen.`;
}

export function unseenRefused(params: Unseen): InputError {
  return fault("unseen-category", params, {
    text: unseenText(params),
    advice: say`Correct the data, or use ${option("unseen", "missing")} to let such answers add nothing.`,
  });
}

export function unseenIgnored(params: Unseen): Note {
  return note("unseen-category", params, { text: unseenText(params), detail: "Those answers add nothing." });
}

export function columnsLacking(params: { columns: string[] }): InputError {
  return fault("unknown-column", params, {
    text: `The model needs columns that the table lacks: ${quoteAll(params.columns)}.`,
    advice: "If nothing was counted in them, add them with zeros.",
  });
}

export function sourceWithoutNumbers(): InputError {
  return fault(
    "no-number-products",
    {},
    {
      text: "This engine gives no products of numbers, which a map with active numbers needs.",
      advice: say`Cut the numbers into groups with ${option("bin")}, or run without ${option("engine")}.`,
    },
  );
}

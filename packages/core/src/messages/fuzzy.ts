import {
  fault,
  formatCount,
  formatShare,
  note,
  option,
  plural,
  quote,
  quoteAll,
  say,
  type InputError,
  type Note,
} from "@chimap/table";

export function imputed(params: { answers: number; share: number; dims: number; crossValidated: boolean }): Note {
  const from = params.dims ? `from ${plural(params.dims, "axis", "axes")}` : "with the shares of those who answered";
  const chosen = params.crossValidated ? ", which cross-validation chose" : "";
  return note("answers-imputed", params, {
    text: `Imputed ${plural(params.answers, "missing answer")} (${formatShare(params.share)} of all) ${from}${chosen}.`,
    detail:
      "That suits answers that are missing by accident, not questions that were not asked, and it makes the axes look stronger than they are.",
  });
}

export function gapsAtAverage(): Note {
  return note(
    "gaps-at-average",
    {},
    {
      text: "The map was fitted to the imputed answers, but in placing a row on it here, a missing answer counts as the average one.",
    },
  );
}

export function nothingToImputeFrom(params: { column: string }): InputError {
  return fault("empty-column", params, {
    text: `Nobody answered ${quote(params.column)}, so it cannot be imputed.`,
    advice: say`Leave it out with ${option("drop")}.`,
  });
}

export function tooManyToImpute(params: { categories: number; limit: number }): InputError {
  return fault("too-many-categories", params, {
    text: `Imputing takes up to ${formatCount(params.limit)} categories, and there are ${formatCount(params.categories)}.`,
    advice: say`Use fewer ${option("vars")}, ${option("lump")}, or ${option("missing", "passive")}.`,
  });
}

export function imputationNotSettled(params: { dims: number }): InputError {
  return fault("not-settled", params, {
    text: `Imputing from ${plural(params.dims, "axis", "axes")} did not settle, so the answers that were given do not determine that many.`,
    advice: say`Use fewer ${option("dims")}, or ${option("missing", "passive")}.`,
  });
}

export function readAsIndicator(params: { columns: number; variables: number }): Note {
  return note("read-as-indicator", params, {
    text: `The ${formatCount(params.columns)} columns of numbers were read as memberships in the categories of ${formatCount(params.variables)} variables, because each variable's columns sum to 1 in every row.`,
    advice: say`Use ${option("layout", "records")} if they are ordinary answers.`,
  });
}

const LAYOUT = say`It has a column for each category, named VARIABLE=LABEL or next to the others of its variable. For records, leave out ${option("layout")}.`;

export function noMemberships(): InputError {
  return fault(
    "not-an-indicator-table",
    {},
    { text: "This is not an indicator table: it has no columns of memberships.", advice: LAYOUT },
  );
}

export function membershipsDoNotSum(params: { columns: string[]; row: number }): InputError {
  return fault("not-an-indicator-table", params, {
    text: `This is not an indicator table: in row ${formatCount(params.row)}, ${quoteAll(params.columns)} do not sum to 1.`,
    advice: LAYOUT,
  });
}

import { fault, formatCount, labelText, option, plural, quote, say, type InputError, type Label } from "@chimap/table";

export function unreadableK(params: { given: string; most: number }): InputError {
  return fault("bad-option", params, {
    text: say`${option("k")} takes a number from 2 to ${params.most}, or a rising range such as 2:10, but got ${quote(params.given)}.`,
  });
}

export function rangeTooWide(params: { given: string; most: number }): InputError {
  return fault("bad-option", params, {
    text: say`${option("k")} compares up to ${params.most} values, but got ${quote(params.given)}.`,
  });
}

export function tooFewDistinctRows(params: { distinct: number; k: number; onAxes: boolean }): InputError {
  const where = params.onAxes ? " on the kept axes" : "";
  const lowerK = say`Use ${option("k", params.distinct)} or less, or add variables.`;
  return fault("too-many-clusters", params, {
    text: `The data has only ${plural(params.distinct, "distinct row")}${where}, too few for ${params.k} segments.`,
    advice: params.distinct > 1 ? lowerK : "Add variables that vary.",
  });
}

export function rowsTooAlike(params: { k: number }): InputError {
  return fault("too-many-clusters", params, {
    text: `The rows are too alike for ${params.k} segments.`,
    advice: say`Lower ${option("k")}, or add variables.`,
  });
}

export function noAxes(): InputError {
  return fault(
    "no-axes",
    {},
    { text: "The map has no axes: every row has the same profile, so there are no segments." },
  );
}

export function tooManyCategories(params: { categories: number; most: number; largest: string }): InputError {
  return fault("too-many-categories", params, {
    text: `Segments take up to ${formatCount(params.most)} categories, and these columns have ${formatCount(params.categories)}.`,
    detail: `The largest are ${params.largest}.`,
    advice: say`Leave them out with ${option("drop")}, or merge their categories with ${option("lump")} or ${option("bin")}.`,
  });
}

export function crosstabOption(params: { option: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option(params.option)} applies to the rows of a crosstab.`,
    advice: say`Add ${option("layout", "crosstab")}, or ${option("rows")} and ${option("columns")}.`,
  });
}

export function recordsOption(params: { option: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option(params.option)} applies when records are grouped, not the rows of a crosstab.`,
    advice: "Leave it out.",
  });
}

export function looksLikeCrosstab(params: { column: string }): InputError {
  return fault("looks-like-crosstab", params, {
    text: `This looks like a crosstab: ${quote(params.column)} labels the rows, and the other columns hold counts.`,
    advice: say`Add ${option("layout", "crosstab")} to group its rows, or name the columns with ${option("vars")} if each row is one respondent.`,
  });
}

export function twoStarts(): InputError {
  return fault("bad-option", {}, { text: say`Give ${option("startRows")} or ${option("startModes")}, not both.` });
}

export function wrongStartSize(params: { modes: number; k?: string }): InputError {
  const asked = params.k === undefined ? "" : say` for ${option("k", Number(params.k) || params.k)}`;
  return fault("bad-option", params, {
    text: say`The start must give one mode for each segment, and at least two, but it gives ${params.modes}${asked}.`,
  });
}

export function unknownStartRow(params: { row: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option("startRows")} has ${quote(params.row)}, which is not the number of a row in use.`,
    detail: "Data rows count from 1.",
  });
}

export function startLacksVariable(params: { variable: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option("startModes")} needs a list for ${quote(params.variable)}, with an answer for each segment.`,
  });
}

export function unknownStartAnswer(params: { variable: string; label: Label }): InputError {
  return fault("bad-option", params, {
    text: say`${option("startModes")} has ${quote(labelText(params.label))}, which is no answer to ${quote(params.variable)}.`,
  });
}

export function damagedCentres(): InputError {
  return fault(
    "bad-model",
    {},
    {
      text: "The model is damaged (its centres do not agree with its segments and axes).",
      advice: "Fit it and save it again.",
    },
  );
}

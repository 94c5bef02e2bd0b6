import { fault, formatCount, option, plural, quote, quoteAll, say, type InputError } from "@chimap/table";
import { KIND_REASONS, type OtherKind } from "@chimap/understand";

export function nothingChosen(): InputError {
  const text = say`${option("vars")} leaves no column to analyse: all that it names are dropped or have another role.`;
  return fault("no-variables", {}, { text });
}

export function noCategories(params: { others: { kind: OtherKind; columns: string[] }[] }): InputError {
  const kinds = params.others.map(({ kind, columns }) => `${quoteAll(columns)} (${KIND_REASONS[kind]})`);
  const found = kinds.length ? `: ${kinds.join("; ")}` : "";
  return fault("no-variables", params, {
    text: `There is no usable categorical column${found}.`,
    advice: say`Name columns with ${option("vars")}, or cut numbers into groups with ${option("bin")}. For a table of counts, use ca.`,
  });
}

export function looksLikeCrosstab(params: { column: string }): InputError {
  return fault("looks-like-crosstab", params, {
    text: `This looks like a crosstab: ${quote(params.column)} labels the rows, and the other columns hold counts.`,
    advice: say`Use ca, chisq or report, or hcpc with ${option("layout", "crosstab")}. If each row is one case, name the columns with ${option("vars")}.`,
  });
}

export function identifierAsVariable(params: {
  column: string;
  values: number;
  rows: number;
  kind: string;
}): InputError {
  const { column, values, rows, kind } = params;
  const what = kind === "number" ? "a measurement" : "an identifier";
  const way =
    kind === "number"
      ? say`Cut it into groups with ${option("bin", `${column}=4`)}`
      : say`Use it to name the rows with ${option("id", column)}`;
  return fault("identifier-as-variable", params, {
    text: `Column ${quote(column)} has ${formatCount(values)} different values in ${plural(rows, "row")}, so it is ${what}, not a set of categories.`,
    advice: say`${way}, or leave it out with ${option("drop")}.`,
  });
}

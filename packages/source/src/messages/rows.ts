import {
  fault,
  formatCount,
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
  type Text,
} from "@chimap/table";

export function comparisonInCondition(params: { condition: string; column: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option("where")} takes labels, not a comparison such as ${quote(params.condition)}.`,
    advice: `Give a range between two values that occur, as in ${quote(`${params.column}=30:50`)}.`,
  });
}

export function badCondition(params: { condition: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option("where")} takes VAR=LABEL or VAR!=LABEL, but got ${quote(params.condition)}.`,
  });
}

interface Condition {
  column: string;
  labels: readonly Label[];
  negate: boolean;
}

function conditionText({ column, labels, negate }: Condition): string {
  const texts = labels.map(labelText);
  const alternatives =
    texts.length > 1 && texts.length <= 6
      ? `${texts.slice(0, -1).map(quote).join(", ")} or ${quote(texts[texts.length - 1])}`
      : quoteAll(texts);
  return `${quote(column)} ${negate ? "is not" : "is"} ${alternatives}`;
}

export function rowsFiltered(params: Condition & { kept: number; leftOut: number }): Note {
  const { kept, leftOut } = params;
  return note("rows-filtered", params, {
    text: `Kept ${formatCount(kept)} of ${plural(kept + leftOut, "row")}, where ${conditionText(params)}.`,
  });
}

export function rowsWithoutWeight(params: { columns: readonly string[]; leftOut: number }): Note {
  return note("rows-without-weight", params, {
    text: `Left out ${plural(params.leftOut, "row")} where ${params.columns.map(quote).join(" or ")} is zero or empty.`,
  });
}

function noRows(params: object, reason: string, advice?: Text): InputError {
  return fault("no-rows", params, { text: `No row is left to analyse: ${reason}.`, advice });
}

export function noRowMeets(params: Condition & { afterOthers: boolean }): InputError {
  const reason = `there is none where ${conditionText(params)}`;
  if (!params.afterOthers) return noRows(params, reason);
  const advice = say`List alternatives in one condition, as in ${option("where", "VAR=a,b")}.`;
  return noRows(params, `${reason} and the other conditions hold`, advice);
}

export function noRowHasWeight(params: { columns: readonly string[] }): InputError {
  return noRows(params, `${params.columns.map(quote).join(" or ")} is zero or empty in every row`);
}

export function noRowIsComplete(params: { ofModel: boolean }): InputError {
  const reason = "every row has too many missing answers";
  return params.ofModel
    ? noRows(params, `${reason}, and the model was fitted without such rows`)
    : noRows(params, reason, say`Use ${option("missing", "passive")} to keep such rows.`);
}

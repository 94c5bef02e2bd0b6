import { fault, type InputError } from "./errors.js";
import { note, option, say, type Note, type Text } from "./message.js";
import { formatCount, labelText, plural, quote, quoteAll } from "./words.js";

export function tooManyCells(params: { height: number; width: number; limit: number }, largest: string): InputError {
  const size = `${formatCount(params.height)} by ${formatCount(params.width)}`;
  return fault("too-many-cells", params, {
    text: `Crossing ${size} categories passes the limit of ${formatCount(params.limit)} cells.`,
    detail: `The largest columns are ${largest}.`,
    advice: say`Leave them out with ${option("drop")}, or merge their categories with ${option("lump")} or ${option("bin")}.`,
  });
}

export function tooManyLabels(params: { column: string; limit: number }): InputError {
  return fault("too-many-labels", params, {
    text: `Column ${quote(params.column)} has over ${formatCount(params.limit)} distinct values, which is the limit.`,
    advice: "Remove it from the file.",
  });
}

export function raggedCounts(params: { row: number; counts: number; columns: number }): InputError {
  return fault("ragged-row", params, {
    text: `Row ${params.row} has ${params.counts} counts, but there are ${params.columns} columns.`,
  });
}

export function rowLabelsDoNotFit(params: { labels: number; rows: number }): InputError {
  return fault("bad-option", params, { text: `There are ${params.labels} row labels for ${params.rows} rows.` });
}

export function emptyMargin(params: { side: "row" | "column"; labels: readonly (string | null)[] }): Note {
  const { side, labels } = params;
  return note("empty-margin", params, {
    text: `Left out ${plural(labels.length, side)} with nothing counted: ${quoteAll(labels.map(labelText))}.`,
  });
}

export function notData(params: { value: string }): InputError {
  return fault("not-data", params, {
    text: `Expected an array of objects or an object of columns, but got ${params.value}.`,
  });
}

export function notARecord(params: { row: number; value: string }): InputError {
  return fault("not-data", params, {
    text: `Row ${params.row} is ${quote(params.value)}.`,
    advice: "Each row must be an object.",
  });
}

export function unevenColumn(params: { column: string }): InputError {
  return fault("not-data", params, {
    text: `Column ${quote(params.column)} must be an array with as many values as the first column.`,
  });
}

export function notAnAssignment(params: { value: string }, place: Text): InputError {
  return fault("bad-option", params, { text: say`${place} takes VAR=VALUE, but got ${quote(params.value)}.` });
}

export function unknownName(
  params: { noun: string; name: string; nearest?: string },
  choices: readonly string[],
  place: Text,
): InputError {
  const { noun, name, nearest } = params;
  return fault(`unknown-${noun.replaceAll(" ", "-")}`, params, {
    text: say`${place}: there is no ${noun} ${quote(name)}.`,
    detail: nearest === undefined ? `The choices are ${quoteAll(choices, 12)}.` : `Did you mean ${quote(nearest)}?`,
  });
}

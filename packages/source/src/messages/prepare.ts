import {
  fault,
  formatShare,
  listOf,
  note,
  option,
  plural,
  quote,
  quoteAll,
  say,
  type InputError,
  type Note,
} from "@chimap/table";

export function badBinRule(params: { rule: string; mostGroups: number }): InputError {
  return fault("bad-option", params, {
    text: say`${option("bin")} takes a number of groups from 2 to ${params.mostGroups} (age=4) or rising cuts (age=25,45,65, or age=40, for one cut), but got ${quote(params.rule)}.`,
  });
}

export function notANumberToBin(params: { column: string; label: string }): InputError {
  return fault("not-a-number", params, {
    text: say`${option("bin")} needs numbers, but column ${quote(params.column)} holds ${quote(params.label)}.`,
    advice: say`If that means a missing answer, name it with ${option("na")}.`,
  });
}

export function binned(params: { column: string; cuts: readonly number[]; groups: number }): Note {
  const { column, cuts, groups } = params;
  const made = cuts.length + 1;
  return note("binned", params, {
    text: `${quote(column)} is cut at ${listOf(cuts.map(String), 12) || "no value"}.`,
    detail: made < groups ? `Tied values leave ${plural(made, "group")}, not ${groups}.` : undefined,
  });
}

export function lumped(params: { column: string; share: number; labels: readonly string[]; into: string }): Note {
  const { column, share, labels, into } = params;
  return note("categories-lumped", params, {
    text: `In ${quote(column)}, ${plural(labels.length, "category", "categories")} under ${formatShare(share)} became ${quote(into)}: ${quoteAll(labels)}.`,
  });
}

export function recodeUnused(params: { column: string; labels: readonly string[] }): Note {
  return note("recode-unused", params, {
    text: `The recode of ${quote(params.column)} changes nothing: it has no label ${quoteAll(params.labels)}.`,
  });
}

export function badRecode(params: { pattern: string }): InputError {
  return fault("bad-option", params, {
    text: `The recode of ${quote(params.pattern)} must map each old label to a new one, or to null for missing.`,
  });
}

export function badOrder(params: { pattern: string }): InputError {
  return fault("bad-option", params, { text: `The order of ${quote(params.pattern)} must be a list of labels.` });
}

export function columnSplit(params: { column: string; options: number }): Note {
  return note("column-split", params, {
    text: `${quote(params.column)} became ${plural(params.options, "yes/no variable")}.`,
    detail: "An empty cell is missing in all of them.",
  });
}

export function splitNameTaken(params: { name: string }): InputError {
  return fault("name-taken", params, {
    text: say`${option("split")} would make a second column ${quote(params.name)}.`,
    advice: "Rename the one in the file.",
  });
}

export function modelColumnsAbsent(params: { columns: readonly string[] }): InputError {
  return fault("unknown-column", params, {
    text: `The model needs columns that the data lacks: ${quoteAll(params.columns)}.`,
    advice: "Names must match exactly.",
  });
}

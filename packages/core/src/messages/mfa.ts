import { fault, note, option, plural, quote, quoteAll, say, type InputError, type Note } from "@chimap/table";

export function badGroup(params: { value: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option("group")} takes a name, an equals sign and some columns, but got ${quote(params.value)}.`,
  });
}

export function inTwoGroups(params: { column: string; groups: string[] }): InputError {
  return fault("bad-option", params, {
    text: `${quote(params.column)} is in the groups ${quoteAll(params.groups)}, and can be in only one.`,
  });
}

export function tooFewGroups(params: { groups: number; named: boolean }): InputError {
  const found = params.named
    ? `${plural(params.groups, "group has", "groups have")} an active column`
    : "the file has no grid or multi-select to set against its other questions";
  return fault("too-few-groups", params, {
    text: `Multiple factor analysis needs at least two groups of columns, and ${found}.`,
    advice: say`Name each with ${option("group", "NAME=COLUMNS")}.`,
  });
}

export function groupWithoutVariation(params: { group: string }): InputError {
  return fault("constant-group", params, {
    text: `Every row has the same answers in the group ${quote(params.group)}, so it cannot shape a map.`,
    advice: "Leave the group out.",
  });
}

export function questionsAsGroups(params: { groups: string[]; others: number }): Note {
  return note("questions-as-groups", params, {
    text: `Each question of several columns is a group: ${quoteAll(params.groups)}.`,
    detail: params.others ? `One more group holds the ${plural(params.others, "other column")}.` : undefined,
    advice: say`Use ${option("group")} to make your own.`,
  });
}

import { fault, formatCount, formatShare, note, option, plural, quote, quoteAll, say } from "@chimap/table";
import type { InputError, Note } from "@chimap/table";

export function targetColumns(params: { found: string[] }): InputError {
  return fault("bad-targets", params, {
    text: say`${option("targets")} needs the columns "variable", "label" and "share", with a row for each answer.`,
    detail: params.found.length ? `It has ${quoteAll(params.found)}.` : "It is empty.",
  });
}

export function badShare(params: { variable: string; label: string; share: string }): InputError {
  return fault("bad-targets", params, {
    text: `The target of ${quote(params.label)} in ${quote(params.variable)} is ${quote(params.share)}, which is not a number of 0 or more.`,
    advice: "Give a share, a percentage or a population count, or leave it blank for an answer that keeps its share.",
  });
}

export function repeatedTarget(params: { variable: string; label: string }): InputError {
  return fault("bad-targets", params, { text: `${quote(params.label)} in ${quote(params.variable)} has two targets.` });
}

export function incompleteTargets(params: { variable: string; total: number }): InputError {
  return fault("bad-targets", params, {
    text: `The targets of ${quote(params.variable)} sum to ${Number(params.total.toPrecision(4))}.`,
    advice: "Give shares that sum to 1, percentages that sum to 100, or population counts.",
  });
}

export function unevenInterlock(params: { variable: string; label: string }): InputError {
  return fault("bad-targets", params, {
    text: `The target ${quote(params.label)} must name one answer for each of ${quote(params.variable)}, with * between them.`,
  });
}

export function nobodyInTarget(params: { variable: string; label: string }): InputError {
  return fault("targets-not-met", params, {
    text: `Nobody in the sample has ${quote(params.label)} in ${quote(params.variable)}, so no weights can meet its target.`,
    advice: "Merge it with another, in the targets and with a recode.",
  });
}

export function zeroTarget(params: { variable: string; label: string }): InputError {
  return fault("targets-not-met", params, {
    text: `${quote(params.label)} in ${quote(params.variable)} has a target of 0, which would weight its cases away.`,
    advice: "Take those rows out of the data, or leave its share blank so that they keep theirs.",
  });
}

export function answersWithoutTarget(params: { variable: string; share: number }, labels: string[]): InputError {
  return fault("bad-targets", params, {
    text: `In ${quote(params.variable)}, ${formatShare(params.share, 0)} of the sample have no target: ${quoteAll(labels)}.`,
    advice: "Add their targets, merge them with a recode, or list them with a blank share so that they keep theirs.",
  });
}

export function badTrim(params: { trim: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option("trim")} takes a lowest weight under 1 and a highest over 1, but got ${quote(params.trim)}.`,
    advice: say`The weights have a mean of 1, so ${option("trim", "0.3,3")} is usual.`,
  });
}

export function trimNeedsTargets(): InputError {
  return fault(
    "bad-option",
    {},
    { text: say`${option("trim")} limits the weights that ${option("targets")} makes, so give both.` },
  );
}

export function notMet(params: {
  variable: string;
  label: string;
  target: number;
  reached: number;
  trimmed: boolean;
}): InputError {
  const { variable, label, target, reached, trimmed } = params;
  const merge = "Merge small groups, or drop one of two targets that ask the same thing.";
  return fault("targets-not-met", params, {
    text: `No weights${trimmed ? " within the limits" : ""} meet all the targets: ${quote(label)} in ${quote(variable)} stays at ${formatShare(reached)}, against ${formatShare(target)}.`,
    advice: trimmed ? say`Widen ${option("trim")}. ${merge}` : merge,
  });
}

export function raked(params: {
  variables: string[];
  base?: string;
  efficiency: number;
  lowest: number;
  highest: number;
}): Note {
  const { variables, base, efficiency, lowest, highest } = params;
  const from = base === undefined ? "" : `, starting from the weight ${quote(base)}`;
  return note("raked", params, {
    text: `The sample is weighted to targets for ${quoteAll(variables)}${from}.`,
    detail: `The weights run from ${lowest.toFixed(2)} to ${highest.toFixed(2)}, with an efficiency of ${formatShare(efficiency, 0)}.`,
  });
}

export function keptShare(params: { variable: string; cases: number }): Note {
  return note("no-target", params, {
    text: `In ${quote(params.variable)}, ${plural(params.cases, "case")} with no answer, or one that has no target, together keep their share.`,
    detail: "The targets hold among the others.",
  });
}

export function heavyWeights(params: { highest: number }): Note {
  return note("heavy-weights", params, {
    text: `Some cases count ${formatCount(Math.round(params.highest))} times as much as the average, so a few people can move a result.`,
    advice: say`Limit the weights with ${option("trim", "0.2,5")}, or merge small groups.`,
  });
}

export function rakedBeforeWhere(): Note {
  return note(
    "raked-before-where",
    {},
    {
      text: "The whole sample was weighted before rows were chosen, so the chosen rows need not match the targets.",
      advice: say`To weight only those rows, make their weights first, with the weight analysis and the same ${option("where")}.`,
    },
  );
}

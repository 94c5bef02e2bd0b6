import { fault, option, quote, say, type Decision, type InputError, type Text } from "@chimap/table";
import { decision, declared } from "@chimap/table/internal";

export function emptyInput(): InputError {
  return fault("empty-input", {}, { text: "The data is empty: there are no rows to analyse." });
}

export function weightFromFile(params: { column: string }): Decision {
  const wording = {
    text: `The file's own weight, ${quote(params.column)}, is used as a sampling weight.`,
    advice: say`Use ${option("unweighted", true)} to ignore it, or ${option("count", params.column)} if it holds numbers of cases.`,
  };
  return decision("weight-from-file", params, wording, declared("The file names it as its weight."));
}

export function designFromFile(params: { strata?: string; psu?: string }): Decision {
  const wording = {
    text: "The file's own sampling design is used.",
    advice: say`Use ${option("ignoreDesign", true)} to ignore it.`,
  };
  return decision("design-from-file", params, wording, declared("The file declares it."));
}

export function notForCrosstab(params: { option: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option(params.option)} applies to records, not to a ready crosstab.`,
    advice: say`To cross two columns of records, name them with ${option("rows")} and ${option("columns")}.`,
  });
}

export function notANumber(params: { column: string }, word: string): InputError {
  return fault("not-a-number", params, {
    text: `Column ${quote(params.column)} is to be read as numbers, but holds ${quote(word)}.`,
    advice: say`Use it as categories, or name that label with ${option("na")} if it means a missing answer.`,
  });
}

/** For what a small function leaves to the whole library. */
export function needsOpen(what: Text): InputError {
  return fault(
    "needs-open",
    {},
    {
      text: say`This function is kept small, and does not handle ${what}.`,
      advice: 'Use open() from "chimap", and then run("chisq") on what it gives.',
    },
  );
}

export function weightedAndUnweighted(): InputError {
  return fault("bad-option", {}, { text: say`Use ${option("weight")} or ${option("unweighted", true)}, not both.` });
}

export function countIsWeight(params: { column: string }): InputError {
  return fault("bad-option", params, {
    text: `${quote(params.column)} cannot be both the count and the weight.`,
    advice: say`Use ${option("count")} for numbers of cases, and ${option("weight")} for sampling weights.`,
  });
}

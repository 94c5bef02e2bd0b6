import { fault, note, option, quoteAll, say, type InputError, type Note } from "@chimap/table";

export function sameWave(params: { waves: string[] }): InputError {
  return fault("bad-waves", params, {
    text: `Each wave needs a file of its own, but they are ${quoteAll(params.waves)}.`,
  });
}

export function nothingInCommon(params: { waves: string[] }): InputError {
  return fault("bad-waves", params, {
    text: `No column is in all of ${quoteAll(params.waves)}, so they cannot be waves of one study.`,
    advice: "Columns are matched by name.",
  });
}

export function unlikeDesigns(params: { role: "weight" | "strata" | "psu" }): InputError {
  return fault("bad-waves", params, {
    text: say`The files do not all declare the same column for ${option(params.role)}.`,
    advice: "Give that column one name in every wave.",
  });
}

export function notInEveryWave(params: { columns: string[] }): Note {
  return note("not-in-every-wave", params, {
    text: `${quoteAll(params.columns)} ${params.columns.length > 1 ? "are" : "is"} not in every file.`,
    detail: "Columns are matched by name, and a wave that lacks one has no answers to it.",
  });
}

export function engineTakesOne(): InputError {
  return fault(
    "bad-option",
    {},
    {
      text: "An engine reads one table, or one pattern of files.",
      advice: say`Name the column that tells the waves apart with ${option("wave")}.`,
    },
  );
}

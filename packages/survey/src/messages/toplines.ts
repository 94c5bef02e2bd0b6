import { fault, formatCount, note, option, quote, quoteAll, say, type InputError, type Note } from "@chimap/table";

export function numberInBands(params: { column: string }): Note {
  return note("number-in-bands", params, {
    text: `${quote(params.column)} is a number, so its groups are bands of about equal size.`,
    advice: say`Choose others with ${option("bin", `${params.column}=25,45,65`)}.`,
  });
}

export function badNest(params: { pattern: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option("by", params.pattern)} needs a column on each side of ">".`,
  });
}

export function tooLarge(params: { groups: number; figures?: number }): InputError {
  const figures = params.figures ? ` and ${formatCount(params.figures)} figures` : "";
  return fault("too-many-cells", params, {
    text: `Toplines take up to ${params.groups} groups${figures}.`,
    advice: say`Name fewer columns with ${option("by")} or ${option("vars")}, or use ${option("lump")}.`,
  });
}

export function noLetters(params: { banners: string[]; limit: number }): Note {
  return note("no-letters", params, {
    text: `The groups of ${quoteAll(params.banners)} are tested only against the rest, as there are more than ${params.limit}.`,
  });
}

export function derivedNameTaken(params: { column: string }): InputError {
  return fault("bad-codebook", params, {
    text: `In the codebook, ${quote(params.column)} is derived from other columns, but the data has a column of that name.`,
    advice: "Give the derived variable a name of its own.",
  });
}

export function derivedFromNothing(params: { column: string }): InputError {
  return fault("bad-codebook", params, {
    text: `In the codebook, ${quote(params.column)} is derived, but none of its groups has a condition.`,
    advice: 'Write them as in "Young women: sex=f & age=18-34; Others:".',
  });
}

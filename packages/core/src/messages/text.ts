import { fault, formatCount, note, option, plural, quote, say, type InputError, type Note } from "@chimap/table";

export function textNeedsGroups(): InputError {
  return fault(
    "missing-option",
    {},
    {
      text: say`${option("text")} counts words by group, so it takes ${option("rows")} and no ${option("columns")}.`,
      advice: say`Name the groups, or the column that names the documents, with ${option("rows")}.`,
    },
  );
}

export function needsText(params: { option: string }): InputError {
  return fault("bad-option", params, { text: say`${option(params.option)} applies only with ${option("text")}.` });
}

export function tooFewWords(params: { column: string; words: number; least: number }): InputError {
  return fault("too-few-words", params, {
    text: `${quote(params.column)} has ${plural(params.words, "word")} that ${params.least} or more people used, and a map needs two.`,
    detail: "Rarer words are never shown, as they can identify a person.",
  });
}

export function wordsCounted(params: {
  column: string;
  words: number;
  rare: number;
  least: number;
  language: string | null;
}): Note {
  const common = params.language ? `the commonest words of ${params.language}, numbers` : "numbers";
  return note("words-counted", params, {
    text: `Counted ${plural(params.words, "word")} in ${quote(params.column)}, leaving out ${common} and ${formatCount(params.rare)} that fewer than ${params.least} people used.`,
    detail: "One person's words are not independent cases, so the chi-square describes the table and is no test.",
    advice: say`Leave out more with ${option("stopWords")} or ${option("minPeople")}.`,
  });
}

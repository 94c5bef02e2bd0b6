import { fault, note, option, plural, quote, say, type InputError, type Note } from "@chimap/table";

export function tooFewQuestions(): InputError {
  return fault(
    "bad-option",
    {},
    { text: say`${option("vars")} must name at least two questions that the same people answered.` },
  );
}

export function differentAnswers(params: { columns: string[] }): InputError {
  return fault("different-answers", params, {
    text: `${params.columns.map(quote).join(" and ")} have no answer in common, so their shares cannot be compared.`,
    advice: say`Give them the same labels with ${option("recode")}.`,
  });
}

export function notSquare(): InputError {
  return fault(
    "not-square",
    {},
    {
      text: "A table of paired answers holds counts, with the same answers down the side and across the top.",
      advice: say`For records, name the questions with ${option("vars")}.`,
    },
  );
}

export function tooLarge(params: { questions: number; df: number }): InputError {
  return fault("too-many-cells", params, {
    text: `A paired test takes up to ${params.questions} questions and ${params.df} degrees of freedom.`,
    advice: say`Name fewer with ${option("vars")}, or merge answers with a recode.`,
  });
}

export function nobodyAnsweredAll(): InputError {
  return fault("no-rows", {}, { text: "No row is left to analyse: nobody answered every one of the questions." });
}

export function incomplete(params: { cases: number; leftOut?: number }): Note {
  return note("missing-left-out", params, {
    text: `Left out ${plural(params.cases, "case")} that did not answer every question.`,
  });
}

export function tooFewChanges(params: { changed: number }): Note {
  return note("not-testable", params, {
    text: "There is no p-value.",
    detail: `Only ${plural(params.changed, "case")} gave different answers, which is too few for the test.`,
  });
}

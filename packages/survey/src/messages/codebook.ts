import { fault, listOf, option, quote, quoteAll, say, type InputError } from "@chimap/table";

export function noColumns(): InputError {
  return fault(
    "bad-codebook",
    {},
    { text: 'The codebook has no list of "columns".', advice: 'Start from the result of "inspect".' },
  );
}

export function entryUnnamed(params: { position: number }): InputError {
  return fault("bad-codebook", params, { text: `Entry ${params.position} of the codebook has no "name".` });
}

export function badField(params: {
  column: string;
  field: string;
  value: unknown;
  choices?: readonly string[];
}): InputError {
  const { column, field, value, choices } = params;
  const wanted = choices ? `one of ${listOf(choices.map(quote), 9)}` : "text";
  return fault("bad-codebook", params, {
    text: `In the codebook, the ${quote(field)} of ${quote(column)} must be ${wanted}, but is ${JSON.stringify(value)}.`,
  });
}

export function badGate(params: { column: string; askedIf: string }): InputError {
  return fault("bad-codebook", params, {
    text: `In the codebook, the "askedIf" of ${quote(params.column)} must be a column, = or !=, and its answers between bars, but is ${quote(params.askedIf)}.`,
  });
}

export function roleTwice(params: { role: string; columns: string[] }): InputError {
  return fault("bad-codebook", params, {
    text: `The codebook gives the role ${quote(params.role)} to ${quoteAll(params.columns)}.`,
    detail: "Only one column can have it.",
  });
}

export function tickUnknown(params: { column: string; answers: string[] }): InputError {
  return fault("bad-codebook", params, {
    text: `In the codebook, ${quote(params.column)} is part of a multi-select.`,
    advice: `Give its "tick": which of ${quoteAll(params.answers)} means a ticked box.`,
  });
}

export function ofAnotherFile(params: { columns: string[] }): InputError {
  return fault("bad-codebook", params, {
    text: `The data has none of the codebook's columns (${quoteAll(params.columns)}).`,
    detail: "It was written for another file.",
  });
}

export function labelTwice(params: { label: string }): InputError {
  return fault("bad-codebook", params, {
    text: `In the codebook, two columns have the label ${quote(params.label)}.`,
    advice: "Give each its own.",
  });
}

export function orderMistyped(params: { column: string; strange: string; lacking: string[] }): InputError {
  return fault("bad-codebook", params, {
    text: `In the codebook, the order of ${quote(params.column)} has ${quote(params.strange)}, which nobody answered, and lacks ${quoteAll(params.lacking)}.`,
    advice: "Correct the spelling, or list them all.",
  });
}

export function badPlan(): InputError {
  return fault(
    "bad-plan",
    {},
    {
      text: say`${option("plan")} takes the plan of a study or of a saved model, in format version 1.`,
    },
  );
}

/** For the workbook's guide: each field that can be edited. */
export const FIELD_HELP = {
  label: "The short name that charts and tables show.",
  role: "Active columns shape maps and segments. Supplementary and demographic ones only describe them.",
  question: "The question that the column belongs to. Give all its columns the same text.",
  questionType: "What kind of question that is.",
  tick: "For a multi-select, the answer that means a ticked box.",
  scale: "A rating has a top two. A range, such as age groups, is only ordered.",
  order: "The answers, lowest first, with a bar between them: Never | Sometimes | Often",
  declined: "Answers that refuse the question, with bars between them.",
  unsure: "Answers that mean not knowing, with bars between them.",
  skipped: "What the file writes for no answer, such as -99.",
  askedIf: "Who was asked, as in: Q4 = Yes | Sometimes",
  writeIns: "Whether answers that one person typed are merged into Other. Empty leaves it to the evidence.",
};

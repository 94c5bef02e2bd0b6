import {
  fault,
  formatCount,
  option,
  plural,
  quote,
  quoteAll,
  say,
  type Decision,
  type InputError,
} from "@chimap/table";
import { decision, shown } from "@chimap/table/internal";

export function tickBoxes(params: { questions: string[]; columns: string[] }): Decision {
  const wording = {
    text: `Read ${plural(params.columns.length, "column")} as the tick boxes of ${quoteAll(params.questions)}.`,
    detail: "Each is yes or no, or missing in a row that has nothing for the whole question.",
  };
  return decision("tick-boxes", params, wording, shown("They stand together, and each holds one value or nothing."));
}

export function spreadChoices(params: { questions: string[] }): Decision {
  const wording = { text: `Gathered the answers to ${quoteAll(params.questions)} from a column for each.` };
  return decision(
    "spread-choices",
    params,
    wording,
    shown("Each column holds one value or nothing, and no row has two."),
  );
}

export function othersApart(params: { questions: string[] }): Decision {
  const wording = {
    text: `In ${quoteAll(params.questions)}, those who typed an answer of their own count as "Other".`,
  };
  const reason = 'The next column is headed "Other", and has text only where the question is empty.';
  return decision("others-apart", params, wording, shown(reason));
}

export function tooManyOptions(params: { column: string; options: number; limit: number }): InputError {
  return fault("too-many-options", params, {
    text: say`${option("split")}: column ${quote(params.column)} lists ${formatCount(params.options)} different options, and the limit is ${formatCount(params.limit)}.`,
    detail: "It may be free text.",
  });
}

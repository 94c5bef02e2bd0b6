// What is said of a JSON file.
import {
  fault,
  option,
  plural,
  quote,
  quoteAll,
  say,
  type Decision,
  type InputError,
  type Question,
} from "@chimap/table";
import { decision, declared, question, shown } from "@chimap/table/internal";

export function nestedTooDeeply(params: { line: number; limit: number }): InputError {
  return fault("bad-json", params, {
    text: `On line ${params.line}, values are nested over ${params.limit} deep, which is the limit.`,
  });
}

export function badJson(params: { line: number; token?: string }, lineText: string, cause: unknown): InputError {
  const place = params.token === undefined ? "" : ` at ${params.token}`;
  const wording = {
    text: `Line ${params.line} is not valid JSON${place}: ${quote(lineText)}.`,
    advice: "JSON has no comments, closing commas or single quotes, and a missing value is null, not NaN.",
  };
  return fault("bad-json", params, wording, cause);
}

export function cutShort(params: { line: number }): InputError {
  return fault("bad-json", params, {
    text: `The JSON stops on line ${params.line} before it is whole.`,
    advice: "The file was cut short: export it again.",
  });
}

export function listTooLong(): InputError {
  return fault(
    "cell-too-long",
    {},
    { text: "The first record has a list too long for a cell.", advice: "Write one record a line." },
  );
}

export function notRecord(params: { record: number }, value: string): InputError {
  return fault("not-data", params, {
    text: `Record ${params.record} is ${quote(value)}, but each record must be an object in braces.`,
  });
}

export function unevenColumns(params: { column: string; values: number; first: string; expected: number }): InputError {
  return fault("ragged-row", params, {
    text: `Column ${quote(params.column)} has ${plural(params.values, "value")}, but ${quote(params.first)} has ${params.expected}.`,
    advice: "Give each column a value, or null, for every row.",
  });
}

export function noTable(): InputError {
  return fault(
    "not-data",
    {},
    {
      text: "This JSON holds no table.",
      advice: "Give an array of records, one record a line, or an object of columns.",
    },
  );
}

export function whichArray(params: { paths: string[] }): Question {
  const wording = {
    text: `The file holds several tables: ${quoteAll(params.paths)}.`,
    advice: say`Choose one with ${option("sheet")}.`,
  };
  const choices = params.paths.map((path) => ({ label: path, options: [option("sheet", path)] }));
  return question("ambiguous-table", params, wording, "They are of a like size, or have the same fields.", choices);
}

export function arrayChosen(params: { path: string; named: boolean }): Decision {
  const evidence = params.named
    ? declared("An option names it.")
    : shown("Any other array lists its columns, or is much smaller and has other fields.");
  return decision("array-chosen", params, { text: `The rows were read from ${quote(params.path)}.` }, evidence);
}

export function splitShape(): Decision {
  const text = 'The names were read from "columns", and the rows from "data".';
  return {
    ...decision("json-shape", {}, { text }, declared("The file lists its columns apart from its rows.")),
    quiet: true,
  };
}

export function keyedShape(params: { outside: "rows" | "columns"; by: "answers" | "keys" }): Decision {
  const byKeys = params.outside === "rows" ? "The inner keys are names." : "The inner keys number the rows.";
  const evidence = shown(params.by === "answers" ? "Read that way, each column repeats its own answers." : byKeys);
  return {
    ...decision("json-shape", params, { text: `The outer keys name the ${params.outside}.` }, evidence),
    quiet: true,
  };
}

export function whichShape(params: { keys: number }): Question {
  const wording = {
    text: `The keys 0 to ${params.keys - 1} may number the rows, as pandas does, or be the columns of a crosstab.`,
    advice: 'Save the data as an array of records: in pandas, with reset_index().to_json(orient="records").',
  };
  const choices = [{ label: "Save the data as an array of records", options: [] }];
  return question("ambiguous-shape", params, wording, "Every value is a number.", choices);
}

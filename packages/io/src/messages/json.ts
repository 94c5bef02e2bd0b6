// What is said of a JSON file.
import { fault, plural, quote, quoteAll, type Decision, type InputError } from "@chimap/table";
import { decision, shown } from "@chimap/table/internal";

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

export function severalTables(params: { paths: string[] }): InputError {
  return fault("ambiguous-table", params, {
    text: `The file holds several tables: ${quoteAll(params.paths)}.`,
    advice: "Save the one that you need as a file of its own.",
  });
}

export function arrayChosen(params: { path: string }): Decision {
  return decision(
    "array-chosen",
    params,
    { text: `The rows were read from ${quote(params.path)}.` },
    shown("It is the only array of rows."),
  );
}

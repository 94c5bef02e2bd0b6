import { flagOf } from "@chimap/plugin/internal";
import { fault, type InputError } from "@chimap/table";

export function noDataFile(params: { analysis: string }): InputError {
  const advice = `See chimap ${params.analysis} --help.`;
  return fault("missing-option", params, { text: "The data file is missing.", advice });
}

/** Without an `option`, it was given a file. */
export function queryReadsNothing(params: { option?: string }): InputError {
  return fault("bad-option", params, {
    text: `--sql prints a query and reads no data, so it takes no ${params.option ? flagOf(params.option) : "file"}.`,
    advice: "Name the table with --from.",
  });
}

export function jsonTooLarge(): InputError {
  return fault("bad-json", {}, { text: "This file is too large to be a model or a config." });
}

export function notJson(cause: Error): InputError {
  const text = `A JSON file is needed here, but this one is damaged or is not JSON (${cause.message}).`;
  return fault("bad-json", {}, { text }, cause);
}

export function notAnObject(): InputError {
  return fault("bad-json", {}, { text: "This file must hold a JSON object." });
}

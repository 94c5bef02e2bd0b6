// What a file declares about its own columns. These are in the plan, but are too ordinary to be notes.
import { quote, quoteAll, type Decision } from "@chimap/table";
import { decision, declared } from "@chimap/table/internal";

function declaration(code: string, params: object, text: string): Decision {
  return { ...decision(code, params, { text }, declared("The file declares it.")), quiet: true };
}

export function weight(params: { column: string }): Decision {
  return declaration("file-weight", params, `The file is weighted by ${quote(params.column)}.`);
}

export function orders(params: { columns: string[] }): Decision {
  return declaration("file-orders", params, `The answers of ${quoteAll(params.columns)} keep the file's order.`);
}

export function missingCodes(params: { columns: string[] }): Decision {
  return declaration(
    "file-missing-codes",
    params,
    `Some codes of ${quoteAll(params.columns)} stand for a missing answer.`,
  );
}

export function levels(params: { columns: string[] }): Decision {
  return declaration(
    "file-levels",
    params,
    `The values of ${quoteAll(params.columns)} are categories, not measurements.`,
  );
}

export function responseSet(params: { name: string; columns: string[] }): Decision {
  return declaration(
    "file-response-set",
    params,
    `${quoteAll(params.columns)} are one multi-select question, ${quote(params.name)}.`,
  );
}

// What is said of SPSS and Stata files, and of what they declare.
import { fault, formatCount, note, quote, quoteAll, type Decision, type InputError, type Note } from "@chimap/table";
import { decision, declared } from "@chimap/table/internal";

const PARTS = {
  header: "its header",
  variables: "its list of variables",
  rows: "its rows",
  longStrings: "its long strings",
  valueLabels: "its value labels",
};

export type Part = keyof typeof PARTS;

const SAVE_AGAIN = "Copy or save it again.";

export function cutShort(params: { part: Part }): InputError {
  return fault("cut-short", params, {
    text: `The file is cut short: it ends within ${PARTS[params.part]}.`,
    advice: SAVE_AGAIN,
  });
}

/** `rows` is how many the header lists, if it does. */
export function cutShortInRow(params: { row: number; rows?: number }): InputError {
  const among = params.rows ? ` of ${formatCount(params.rows)}` : "";
  return fault("cut-short", params, {
    text: `The file is cut short: it ends within row ${formatCount(params.row)}${among}.`,
    advice: SAVE_AGAIN,
  });
}

const FLAWS = {
  shortRecord: "a record is shorter than what it lists",
  spssHeader: "its header is not that of an SPSS file",
  labelsWithoutVariables: "a set of value labels has no variables",
  labelsOfNoVariable: "a set of value labels belongs to a variable that is not there",
  textWeight: "its weight is not a numeric variable",
  noVariables: "it has no variables",
  labelsOfNoString: "it has labels or missing values for a string variable that is not there",
  blocksMisplaced: "its compressed rows are not where it says",
  blocksUnlisted: "its list of compressed blocks leaves some out",
  blockUnreadable: "a compressed block cannot be unpacked",
  blockSize: "a compressed block does not have the size that it lists",
  stataHeader: "its header is not that of a Stata file",
  missingLongString: "a row points to a long string that is not there",
  shortLabels: "a set of value labels is shorter than what it lists",
  labelMisplaced: "a value label lies outside its place",
  recordLength: "a record claims an impossible length",
  recordType: "a record has an unknown type",
  variableRecord: "the record of a variable is not valid",
  extraRows: "it holds more rows than its header lists",
  variableWidth: "a variable does not take the room that its width calls for",
  longStringParts: "the parts of a long string do not add up",
  variableType: "a variable has an unknown type",
  missingTag: "a section lacks its tag",
};

export function damaged(params: {
  flaw: keyof typeof FLAWS;
  byte?: number;
  variable?: number;
  rows?: number;
}): InputError {
  const { flaw, ...places } = params;
  const where = Object.entries(places).map(([name, value]) => ` (${name}: ${formatCount(value)})`);
  return fault("damaged-file", params, {
    text: `The file is damaged: ${FLAWS[flaw]}${where.join("")}.`,
    advice: SAVE_AGAIN,
  });
}

export function notThisFormat(params: { program: "SPSS" | "Stata" }): InputError {
  const kind = params.program === "SPSS" ? "an SPSS" : "a Stata";
  return fault("unsupported-format", params, {
    text: `This is not ${kind} data file.`,
    advice: `Give it the extension of its real format, or save it again from ${params.program}.`,
  });
}

export function encryptedSav(): InputError {
  return fault(
    "unsupported-format",
    {},
    { text: "This SPSS file is encrypted.", advice: "Open it in SPSS, and save it without a password." },
  );
}

export function unknownStataVersion(params: { version: number }): InputError {
  return fault("unsupported-format", params, {
    text: `This Stata file has format ${params.version}, and only formats 104 to 119 can be read.`,
    advice:
      params.version < 119
        ? "Open it in Stata, and save it again."
        : "In Stata, drop its alias variables, and save it again.",
  });
}

export function labelsRepeated(params: { columns: string[]; example: string }): Decision {
  const wording = {
    text: `In ${quoteAll(params.columns)}, different codes have the same label.`,
    detail: `They are kept apart, with the code added, as in ${quote(params.example)}.`,
    advice: "Recode them to count them as one.",
  };
  return decision("value-labels-repeated", params, wording, declared("The file gives them different codes."));
}

/** Stata allows a variable to name labels that were never defined. An old file has no end mark to tell that from a cut. */
export function labelsAbsent(params: { columns: string[]; mayBeCut: boolean }): Note {
  return note("value-labels-absent", params, {
    text: `The value labels of ${quoteAll(params.columns)} are not in the file, so the codes are shown.`,
    detail: params.mayBeCut ? "If Stata shows labels for the original, this copy is cut short." : undefined,
  });
}

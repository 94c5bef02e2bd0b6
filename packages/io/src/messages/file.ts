// What is said of a file of any format: that it is empty, damaged, packed or past a limit.
import { fault, formatCount, note, plural, quoteAll, type InputError, type Note } from "@chimap/table";
import { shorten } from "@chimap/table/internal";

export function notBytes(params: { given: string }): InputError {
  return fault("not-data", params, {
    text: `A reader takes a file's bytes, a File or a stream of bytes, but got ${params.given}.`,
    advice: "Read a path with fs.createReadStream, and wrap text in a Blob.",
  });
}

const EMPTY = {
  file: "The file is empty.",
  rows: "The file has a header but is otherwise empty.",
  table: "The table in this file is empty.",
  workbook: "The workbook is empty.",
  variables: "The file has no variables.",
};

export function empty(params: { what: keyof typeof EMPTY }): InputError {
  return fault("empty-input", params, { text: EMPTY[params.what], advice: "Check that it was saved whole." });
}

/** `cause` is the error of the format's library. */
export function damagedFile(params: { format: string }, cause?: unknown): InputError {
  const reason = cause instanceof Error && cause.message ? ` (${shorten(cause.message, 100)})` : "";
  const text = `This ${params.format} file is damaged or was cut short${reason}.`;
  return fault("damaged-file", params, { text, advice: "Export it again." }, cause);
}

export function packedTwice(params: { format: "gzip" | "zip" }): InputError {
  const text = params.format === "gzip" ? "This file was gzipped twice." : "This archive holds another.";
  return fault("packed-twice", params, { text, advice: "Unpack it first." });
}

export function notOneFile(params: { files: string[] }): InputError {
  return fault("unknown-format", params, {
    text: `A zip archive must hold one data file, but this one holds ${quoteAll(params.files) || "none"}.`,
    advice: "Unpack it, and name the file to read.",
  });
}

const LARGE = {
  file: ["The file has", "CSV files may be larger."],
  gzip: ["The file unpacks to", "Unpack it first."],
  zip: ["The archive unpacks to", "Unpack it first."],
  workbook: ["The workbook unpacks to", "Save the sheet as CSV."],
  arrow: ["The file unpacks to", "Save it as Parquet."],
  parquet: ["A column of one row group unpacks to", "Write smaller row groups."],
  zsav: ["The file unpacks to", "Save it as .sav, which has no such limit."],
};

export function tooLarge(params: { what: keyof typeof LARGE; limit: number }): InputError {
  const [subject, advice] = LARGE[params.what];
  return fault("too-large", params, {
    text: `${subject} over ${formatCount(params.limit / 1e9)} GB, which is the limit.`,
    advice,
  });
}

export function packedTooTightly(params: { limit: number }): InputError {
  return fault("too-large", params, {
    text: `The file unpacks to over ${params.limit} times its size, which is the limit.`,
    advice: "If you trust it, unpack it first.",
  });
}

export function tooManyColumns(params: { limit: number }): InputError {
  return fault("too-many-columns", params, {
    text: `The file has over ${formatCount(params.limit)} columns, which is the limit.`,
    advice: "Keep only those that you need.",
  });
}

export function tooManyCells(params: { limit: number }): InputError {
  return fault("too-many-cells", params, {
    text: `The table spans over ${formatCount(params.limit)} cells, which is the limit.`,
    advice: "Keep only the rows and columns that you need.",
  });
}

export function tooSparse(params: { cellsPerValue: number }): InputError {
  return fault("too-many-cells", params, {
    text: `The records share so few keys that under one cell in ${formatCount(params.cellsPerValue)} has a value, which is the limit.`,
    advice: "Give them the same keys.",
  });
}

export function cellTooLong(params: ({ line: number } | { row: number }) & { limit: number }): InputError {
  const place = "line" in params ? `line ${params.line}` : `row ${params.row}`;
  return fault("cell-too-long", params, {
    text: `A cell in ${place} has over ${formatCount(params.limit)} characters, which is the limit.`,
    advice: "Shorten it, or remove its column.",
  });
}

const UNREADABLE = {
  lockedZip: ["This zip archive has a password.", "Unpack it first."],
  lockedWorkbook: ["This workbook has a password.", "Save it without one, or as CSV."],
  office: [
    "This is an office document, or a kind of workbook such as .numbers, which cannot be read.",
    "Save the table as .xlsx or CSV.",
  ],
  por: ["SPSS portable files (.por) cannot be read.", "Open it in SPSS or PSPP, and save it as .sav."],
  sas: [
    "This is a SAS data file (.sas7bdat), which cannot be read.",
    'Export it from SAS with PROC EXPORT and DBMS=SAV, or in R with haven::write_sav(haven::read_sas("data.sas7bdat"), "data.sav").',
  ],
  xpt: [
    "This is a SAS transport file (.xpt), which cannot be read.",
    'Convert it in R with haven::write_sav(haven::read_xpt("data.xpt"), "data.sav").',
  ],
  rds: [
    "This is an R data file (.rds or .RData), which cannot be read.",
    'In R, save the data frame with haven::write_sav(data, "data.sav"), which keeps the order of factors.',
  ],
};

export type UnreadableFormat = keyof typeof UNREADABLE;

export function unreadableFormat(params: { format: UnreadableFormat }): InputError {
  const [text, advice] = UNREADABLE[params.format];
  return fault("unknown-format", params, { text, advice });
}

export function noEndMark(params: { rows: number }): Note {
  return note("no-end-mark", params, {
    text: `The stream ends after ${plural(params.rows, "row")} without an end mark.`,
    detail: "Arrow allows that, but a stream that was cut between two batches looks the same.",
  });
}

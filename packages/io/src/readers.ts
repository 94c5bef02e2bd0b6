// Each reader loads its code, and its format's library, only when a file needs it.
import type { Reader } from "@chimap/plugin";
import { GZIP_MARK, hasMark, isDta, isEncryptedSav, isJson, isSav, ZIP_MARK } from "./marks.js";
import * as messages from "./messages/file.js";
import { portableFile } from "./messages/labelled.js";
import { csvOptions, jsonOptions, labelledOptions, workbookOptions } from "./options.js";

const csv: Reader<typeof csvOptions> = {
  name: "csv",
  extensions: [".csv", ".tsv", ".tab", ".txt"],
  fallback: true,
  options: csvOptions,
  read: async (file, options) => (await import("./csv/read.js")).readCsv(file, options),
};

const gzip: Reader = {
  name: "gzip",
  // A browser may unpack a download and keep its name, so only the first bytes count.
  extensions: [],
  recognises: (opening) => hasMark(opening, GZIP_MARK),
  read: async (file, _, readInner) => readInner(await (await import("./gzip.js")).gunzip(file)),
};

const xlsx: Reader<typeof workbookOptions> = {
  name: "xlsx",
  extensions: [".xlsx", ".xlsm", ".zip"],
  recognises: (opening) => hasMark(opening, ZIP_MARK),
  options: workbookOptions,
  read: async (file, options, readInner) => (await import("./zip.js")).readZip(file, options, readInner),
};

const xls: Reader = {
  name: "xls",
  // Many programs write tab-separated text and call it .xls, so only the first bytes count.
  extensions: [],
  recognises: (opening) => hasMark(opening, "\xd0\xcf\x11\xe0"),
  read: () => Promise.reject(messages.unknownFormat({ format: "oldExcel" })),
};

const json: Reader<typeof jsonOptions> = {
  name: "json",
  extensions: [".json", ".jsonl", ".ndjson"],
  recognises: isJson,
  options: jsonOptions,
  read: async (file, options) => (await import("./json/read.js")).readJson(file, options),
};

const parquet: Reader = {
  name: "parquet",
  extensions: [".parquet"],
  // A CSV file may start with a column PAR1, but no control character follows it there.
  recognises: (opening) => hasMark(opening, "PAR1\x15"),
  read: async (file) => (await import("./columnar/parquet.js")).readParquet(file),
};

const arrow: Reader = {
  name: "arrow",
  extensions: [".arrow", ".arrows", ".feather"],
  recognises: (opening) => hasMark(opening, "ARROW1\0\0") || hasMark(opening, "\xff\xff\xff\xff"),
  read: async (file) => (await import("./columnar/arrow.js")).readArrow(file),
};

const spss: Reader<typeof labelledOptions> = {
  name: "spss",
  extensions: [".sav", ".zsav"],
  recognises: (opening) => isSav(opening) || isEncryptedSav(opening),
  options: labelledOptions,
  read: async (file, options) => (await import("./spss/read-sav.js")).readSav(file, options),
};

const stata: Reader<typeof labelledOptions> = {
  name: "stata",
  extensions: [".dta"],
  recognises: isDta,
  options: labelledOptions,
  read: async (file, options) => (await import("./stata/read-dta.js")).readDta(file, options),
};

const portable: Reader = {
  name: "por",
  extensions: [".por"],
  recognises: (opening) => hasMark(opening, "ASCII SPSS PORT FILE", 40),
  read: () => Promise.reject(portableFile()),
};

export const readers: Reader[] = [csv, gzip, xlsx, xls, json, parquet, arrow, spss, stata, portable];

// Each reader loads its code, and its format's library, only when a file needs it.
import type { Reader, SmallFile } from "@chimap/plugin";
import { peek } from "@chimap/plugin/internal";
import { GZIP_MARK, hasMark, isDta, isEncryptedSav, isJson, isOldWorkbook, isSav, ZIP_MARK } from "./marks.js";
import { csvOptions, jsonOptions, labelledOptions, labelsFrom, workbookOptions } from "./options.js";
import { refuseByName, unreadable } from "./unreadable.js";

const csv: Reader<typeof csvOptions> = {
  name: "csv",
  extensions: [".csv", ".tsv", ".tab", ".txt"],
  fallback: true,
  options: csvOptions,
  async read(file, options) {
    refuseByName(file.name);
    return (await import("./csv/read.js")).readCsv(file, options);
  },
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
  extensions: [".xlsx", ".xlsm", ".xlsb", ".ods", ".zip"],
  recognises: (opening) => hasMark(opening, ZIP_MARK),
  options: workbookOptions,
  read: async (file, options, readInner) => (await import("./zip/read.js")).readZip(file, options, readInner),
};

const xls: Reader<typeof workbookOptions> = {
  name: "xls",
  extensions: [".xls"],
  recognises: isOldWorkbook,
  options: workbookOptions,
  async read(file, options, readInner) {
    const { opening, chunks } = await peek(file.chunks, 1024);
    // Many programs write tab-separated text and call it .xls.
    if (!isOldWorkbook(opening)) return readInner({ ...file, name: "", chunks });
    return (await import("./xlsx/read.js")).readXlsx(chunks, options);
  },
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

/** For the formats that have no labels of their own. */
function withLabelsOption(reader: Reader): Reader {
  return {
    ...reader,
    options: { ...reader.options, labelsFrom },
    async read(file, { labelsFrom: given, ...options }, readInner) {
      if (!given) return reader.read(file, options, readInner);
      // The file that the user names takes the place of a workbook's own sheet of labels.
      const table = await reader.read(
        file,
        "sheetLabels" in options ? { ...options, sheetLabels: false } : options,
        readInner,
      );
      // What an archive holds has been through its own reader.
      if (table.notes?.some(({ code }) => code === "labels-read")) return table;
      const { name, bytes } = given as SmallFile;
      return (await import("./labels/read.js")).withLabelsFrom(table, new File([bytes as BlobPart], name));
    },
  };
}

export const readers: Reader[] = [
  withLabelsOption(csv),
  gzip,
  ...[xlsx, xls, json, parquet, arrow].map(withLabelsOption),
  spss,
  stata,
  unreadable,
];

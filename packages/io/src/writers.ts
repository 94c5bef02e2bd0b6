import type { Writer } from "@chimap/plugin";
import { writeCsv } from "./write/csv.js";
import { writeJson } from "./write/json.js";

export const jsonWriter: Writer = { name: "json", extensions: [".json"], write: ({ result }) => writeJson(result) };

export const csvWriter: Writer = { name: "csv", extensions: [".csv"], write: ({ mainTables }) => writeCsv(mainTables) };

export const xlsxWriter: Writer = {
  name: "xlsx",
  extensions: [".xlsx"],
  async *write(output) {
    yield* (await import("./write/xlsx/write.js")).writeXlsx(output);
  },
};

export const savWriter: Writer = {
  name: "sav",
  extensions: [".sav"],
  async *write(output) {
    yield* (await import("./write/sav/write.js")).writeSav(output);
  },
};

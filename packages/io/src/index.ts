import { API_VERSION, type Plugin, type Reader } from "@chimap/plugin";
import { readTickBoxes } from "@chimap/understand";
import {
  arrowReader,
  csvReader,
  gzipReader,
  jsonReader,
  oldExcelReader,
  parquetReader,
  xlsxReader,
} from "./readers.js";
import { spssReader } from "./spss/reader.js";
import { stataReader } from "./stata/reader.js";
import { csvWriter, jsonWriter, xlsxWriter } from "./writers.js";

export { readTickBoxes };

function withTickBoxes(reader: Reader): Reader {
  return { ...reader, read: async (...given) => readTickBoxes(await reader.read(...given)) };
}

const readers = [
  csvReader,
  gzipReader,
  xlsxReader,
  oldExcelReader,
  jsonReader,
  parquetReader,
  arrowReader,
  spssReader,
  stataReader,
];

export const ioPlugin: Plugin = {
  name: "@chimap/io",
  apiVersion: API_VERSION,
  readers: readers.map(withTickBoxes),
  writers: [jsonWriter, csvWriter, xlsxWriter],
};

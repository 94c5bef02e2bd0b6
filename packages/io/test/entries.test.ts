import { createReadStream, readFileSync } from "node:fs";
import { readArrow } from "@chimap/io/arrow";
import { readCsv } from "@chimap/io/csv";
import { readJson } from "@chimap/io/json";
import { readParquet } from "@chimap/io/parquet";
import { readSav } from "@chimap/io/spss";
import { readDta } from "@chimap/io/stata";
import { expect, test } from "vitest";
import { CROSSTAB, csvOf, rowsIn, rowsOf } from "./files.js";

const urlOf = (name) => new URL(`fixtures/${name}`, import.meta.url);

test.each([
  ["zstd.arrow", readArrow],
  ["zstd.parquet", readParquet],
  ["plain.sav", readSav],
  ["118.dta", readDta],
])("%s is read from bytes, a buffer, a File or a stream, as the plugin reads it", async (name, reader) => {
  const bytes = new Uint8Array(readFileSync(urlOf(name)));
  for (const given of [bytes, bytes.buffer, new File([bytes], name), createReadStream(urlOf(name))])
    expect(rowsOf(await reader(given))).toEqual(await rowsIn(bytes));
});

test("options are checked, and a string is refused", async () => {
  const file = new Blob([csvOf(CROSSTAB, "~")]);
  const table = await readCsv(file, { delimiter: "~", encoding: "utf-8" });
  expect(rowsOf(table)).toEqual(CROSSTAB);
  expect(table.notes.map(({ code, evidence }) => [code, evidence.grade]).slice(0, 2)).toEqual([
    ["encoding", "declared"],
    ["separator", "declared"],
  ]);
  await expect(readCsv(file, { delimeter: "~" })).rejects.toThrow(/Did you mean "delimiter"/);
  await expect(readCsv(file, { headerRow: -1 })).rejects.toThrow(/`headerRow`/);
  await expect(readJson("data.json")).rejects.toThrow(/got a string/);
});

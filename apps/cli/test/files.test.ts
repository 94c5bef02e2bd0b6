import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { example, folder, refusalOf, resultOf } from "./run.js";

const clean = readFileSync(example("hair-eye.csv"), "utf8");

test("a titled, gzipped file on standard input gives the clean file's result", () => {
  const input = gzipSync(`Hair and eyes, 1974\r\n\r\n${clean.replaceAll(",", ";")}\nSource: Snee\n`);
  const { summary, tables, notes } = resultOf(["ca", "-"], { input });
  expect({ summary, tables }).toMatchObject({
    summary: { n: 592 },
    tables: resultOf(["ca", example("hair-eye.csv")]).tables,
  });
  expect(notes.map(({ code }) => code)).toEqual(["title-left-out", "footer-left-out"]);
});

test("rows written as .csv and .xlsx can be analysed again", () => {
  const cwd = folder();
  const options = ["--count", "People", "--vars", "Class:Survived", "--tables", "dimensions"];
  const { tables } = resultOf(["mca", example("titanic.csv"), ...options, "--append", "a.csv"], { cwd });
  expect(resultOf(["mca", "a.csv", ...options, "--append", "b.xlsx"], { cwd }).tables).toEqual(tables);
  expect(resultOf(["mca", "b.xlsx", "--sheet", "rows", ...options], { cwd }).tables).toEqual(tables);
});

test("a ragged row is refused with the file and the line", () => {
  const cwd = folder({ "bad.csv": "x,a,b\nr,1,2\ns,3,4,5\nt,6,7\n" });
  expect(refusalOf(["ca", "bad.csv"], { cwd })).toMatch(/bad\.csv: Line 3 has 4 cells/);
});

test("a codebook is read back from a workbook as from JSON, and an edited sheet overrules the guesses", () => {
  const cwd = folder();
  const inspect = (...args) => resultOf(["inspect", example("credit.csv"), ...args], { cwd }).tables.columns;
  const [first] = inspect("--out", "book.xlsx", "--out", "book.json", "--out", "book.csv");
  expect(inspect("--config", "book.xlsx")).toEqual(inspect("--config", "book.json"));
  const path = join(cwd, "book.csv");
  writeFileSync(path, readFileSync(path, "utf8").replace(`${first.label},${first.role}`, "Renamed,ignored"));
  expect(inspect("--config", "book.csv")[0]).toMatchObject({ label: "Renamed", role: "ignored" });
});

test("a codebook that was written by hand is read as one", () => {
  const cwd = folder();
  const columns = [{ name: "housing", nets: "Pays: own | rent" }];
  writeFileSync(join(cwd, "codebook.json"), JSON.stringify({ columns }));
  const { tables } = resultOf(["toplines", example("credit.csv"), "--vars", "housing", "--config", "codebook.json"], {
    cwd,
  });
  expect(tables.nets).toMatchObject([{ label: "Pays", share: 0.892 }]);
});

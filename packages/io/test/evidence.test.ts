// Each guess about a text file, where it is right, and where an innocent file only looks like it.
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { read, rowsOf } from "./files.js";

const lines = (header, ...rows) => `${header}\n${`${rows.join("\n")}\n`.repeat(6)}`;

async function outcome(contents, code) {
  const table = await read(contents);
  const found = table.notes.find((one) => one.code === code);
  return { rows: rowsOf(table).slice(1), params: found?.params, grade: found?.evidence.grade };
}

test("a separator cuts every line alike, and a mark within cells does not", async () => {
  const cut = await outcome(lines("drink;town", "Tea;Oslo", "Juice;Rome"), "separator");
  expect(cut).toMatchObject({ params: { delimiter: ";", columns: 2 }, grade: "shown" });
  const listed = await outcome(lines("drinks,town", "Tea;Juice;Milk,Oslo", "Juice;Tea;Milk,Rome"), "separator");
  expect(listed.rows[0]).toEqual(["Tea;Juice;Milk", "Oslo"]);
});

test("an old encoding is found, and valid UTF-8 is never taken for one", async () => {
  const text = lines("drink,town", "Café,Köln", "Ã©,Oslo");
  expect(await outcome(text, "encoding")).toMatchObject({ params: { encoding: "UTF-8" } });
  const old = await outcome(iconv.encode(lines("drink,town", "Café,Köln", "Thé,Oslo"), "windows-1252"), "encoding");
  expect([old.rows[0], old.grade]).toEqual([["Café", "Köln"], "shown"]);
});

test("a header that comes again is left out, and a respondent whose ticks spell it stays", async () => {
  const part = lines("drink,town", "Tea,Oslo", "Juice,Rome");
  expect(await outcome(part + part, "header-repeated")).toMatchObject({ rows: { length: 24 }, grade: "shown" });
  const ticks = await outcome(lines("Tea,Juice", "Tea,", ",Juice", "Tea,Juice"), "header-repeated");
  expect(ticks).toMatchObject({ rows: { length: 18 }, grade: undefined });
});

test("an empty row is left out, and one of zeros, dashes or NA stays", async () => {
  const gaps = await outcome(lines("drink,town", "Tea,Oslo", ",", "Juice,Rome"), "empty-rows");
  expect(gaps).toMatchObject({ rows: { length: 12 }, params: { rows: 6 }, grade: "shown" });
  const kept = await outcome(lines("drink,town", "0,0", "-,-", "NA,NA", "Juice,Rome"), "empty-rows");
  expect(kept).toMatchObject({ rows: { length: 24 }, grade: undefined });
});

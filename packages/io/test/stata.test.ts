import { describe, expect, test } from "vitest";
import { spellingOf } from "../src/stata/formats.js";
import { codesOf } from "./files.js";
import {
  cellsOf,
  columnOf,
  commonCells,
  cutsNotRefused,
  essay,
  expectDamageIsSafe,
  fixture,
  patched,
  read,
} from "./labelled-files.js";

describe.each([114, 115, 117, 118, 119])("format %i", (version) => {
  const name = `${version}.dta`;

  test("gives the values that haven wrote", async () => {
    const table = await read(fixture(name));
    expect(cellsOf(table)).toEqual({
      ...commonCells,
      whole: ["1", "-5", null, "2147483620", "101"],
      ...(version >= 117 && { essay: [essay, "short", null, essay, "short"] }),
    });
    expect(table).toMatchObject({ rowCount: 5, decimal: "." });
    expect(codesOf(table)).toEqual(["value-labels-repeated"]);
    expect(table.columns[0]).toMatchObject({
      title: "How was the café?",
      labels: ["Very poor", "Poor", "Très bien", null],
      ordered: true,
    });
    expect(columnOf(table, "partly")?.labels).toEqual(["-2", "Low", "4", "High", null]);
    expect(await read(fixture(name), name, {}, 7)).toEqual(table);
  });

  test("survives changed bytes", () => expectDamageIsSafe(name, 5));
});

test.each([114, 117, 118, 119])("gives the values that pandas wrote, big-endian, in format %i", async (version) => {
  const table = await read(fixture(`big-endian-${version}.dta`));
  expect(cellsOf(table)).toEqual({
    grade: ["élevé", "bas", null],
    tiny: ["-127", "100", null],
    narrow: ["-32767", "32740", null],
    wide: ["-2147483647", "2147483620", null],
    single: ["0.1", "1234.567", null],
    tw: ["2024-W32", "1959-W52", null],
    tm: ["2024-08", "1959-12", null],
    tq: ["2024-Q3", "1959-Q4", null],
    th: ["2024-H2", "1959-H2", null],
    ty: ["2024", "1959", null],
    text: ["première", null, "première"],
  });
  // Before format 118, pandas writes labels in Latin-1, and the file does not say so.
  expect(codesOf(table)).toEqual(version < 118 ? ["encoding"] : []);
});

test.each([104, 105, 108, 110, 111, 113])("gives the values that pandas reads in format %i", async (version) => {
  const table = await read(fixture(`old-${version}.dta`));
  expect(cellsOf(table)).toEqual({
    grade: ["élevé", "bas", null],
    tiny: [version === 113 ? "100" : "126", "-5", null],
    wide: ["70000", "-1", null],
    single: ["0.1", "1.5", null],
    double: ["2.5", "-1", null],
    town: ["Oslo", "Genève", null],
  });
  expect(table.columns[0]).toMatchObject({ title: "Le niveau de la qualité", labels: ["bas", "élevé", null] });
});

test("refuses every cut of a tagged file", async () => expect(await cutsNotRefused("117.dta")).toEqual([]));

test("an untagged file can be cut unseen only before a set of labels, and a note says so", async () => {
  const lengths = await cutsNotRefused("114.dta");
  expect(lengths).toHaveLength(3);
  for (const length of lengths) {
    const { rowCount, notes } = await read(fixture("114.dta").subarray(0, length));
    expect(rowCount).toBe(5);
    expect(notes?.find(({ code }) => code === "value-labels-absent")?.message).toMatch(/cut short/);
  }
});

test("refuses a false row count", async () => {
  const bytes = fixture("118.dta");
  await expect(read(patched(bytes, "<N>", "<N>\xFF\xFF\xFF\xFF\xFF"))).rejects.toThrow(/cut short/);
  await expect(read(patched(bytes, "<N>", "<N>\x04"))).rejects.toThrow(/damaged/);
  await expect(read(patched(fixture("114.dta"), "\x05\0\0\0", "\x04"))).rejects.toThrow(/damaged|cut short/);
});

test("takes --encoding", async () => {
  const bytes = patched(fixture("big-endian-114.dta"), "bas", "\xED\xE5\xF2");
  expect(cellsOf(await read(bytes, "-", { encoding: "windows-1251" })).grade[1]).toBe("нет");
});

test("refuses other versions and formats, with the way out", async () => {
  await expect(read(patched(fixture("114.dta"), "\x72", "\x66"))).rejects.toThrow(/format 102.*save it again/);
  await expect(read(patched(fixture("118.dta"), "118", "120"))).rejects.toThrow(/format 120.*alias/);
  await expect(read(Buffer.from("a,b\n1,2\n3,4\n"), "a.dta")).rejects.toThrow(/not a Stata data file/);
});

test("spells times", () => {
  // 27 leap seconds were added from 1972 to 2016.
  const ms = Date.UTC(2020, 0, 1) - Date.UTC(1960, 0, 1);
  expect(spellingOf("%tC", false)(ms + 27_000)).toBe("2020-01-01T00:00:00");
  expect(spellingOf("%tcHH:MM", false)(3_660_000)).toBe("01:01:00");
  expect(spellingOf("%-dD_m_Y", true)(1)).toBe("1960-01-02");
  expect(spellingOf("%tbmarket", false)(12)).toBe("12");
});

test("the weight, strata and clusters that svyset declared are the table's", async () => {
  // In format 118, a characteristic is its length, two names of 129 bytes each, and its text.
  const entry = ([name, text]) => {
    const body = Buffer.from(`${"_dta".padEnd(129, "\0")}${name.padEnd(129, "\0")}${text}\0`);
    return Buffer.concat([
      Buffer.from("<ch>"),
      Buffer.from(Uint32Array.of(body.length).buffer),
      body,
      Buffer.from("</ch>"),
    ]);
  };
  const bytes = fixture("118.dta");
  const [first] = (await read(bytes)).columns;
  const at = bytes.indexOf("<characteristics>") + "<characteristics>".length;
  const declared = Object.entries({ _svy_wvar: "whole", _svy_strata1: first.name, _svy_su1: "_n" }).map(entry);
  const { weight, strata, psu } = await read(Buffer.concat([bytes.subarray(0, at), ...declared, bytes.subarray(at)]));
  expect({ weight, strata, psu }).toEqual({ weight: "whole", strata: first.name, psu: undefined });
});

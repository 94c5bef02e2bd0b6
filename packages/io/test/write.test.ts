import { writeOutput } from "@chimap/plugin";
import { columnTable } from "@chimap/table";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test, vi } from "vitest";
import { host, rowsIn } from "./files.js";

const TEXTS = [
  "=1+1",
  "+a",
  "-a",
  "@a",
  " =a",
  "'=a",
  'say "hi", twice',
  "a;b",
  "two\nlines",
  "Café",
  "_x0041_",
  "constructor",
];
const labelled = columnTable([
  ["=name", TEXTS],
  ["__proto__", Float64Array.from(TEXTS, (_, i) => (i ? -i / 4 : NaN))],
  ["2024", TEXTS.map(() => 1)],
]);
const labelledRows = [["=name", "__proto__", "2024"], ...TEXTS.map((text, i) => [text, i ? `${-i / 4}` : null, "1"])];

async function written(name, tables, sheets?) {
  const notes = [{ code: "a-note", message: "A note." }];
  const result = { formatVersion: 1, analysis: "ca", summary: { n: 3, p: NaN }, tables, notes, model: { kind: "x" } };
  const pieces = [];
  const output = { title: "CA", inputName: "in.csv", result, mainTables: tables, sheets };
  for await (const piece of writeOutput(host, name, output)) pieces.push(Buffer.from(piece));
  return Buffer.concat(pieces);
}

describe(".json", () => {
  test("has flat records, null for NaN, and no model", async () => {
    const tables = {
      dimensions: [{ dim: 1, share: NaN }],
      none: [],
      skipped: undefined,
      rows: columnTable([["x", [Infinity, "a", true]]]),
    };
    expect(JSON.parse(await written(".json", tables))).toEqual({
      formatVersion: 1,
      analysis: "ca",
      summary: { n: 3, p: null },
      tables: { dimensions: [{ dim: 1, share: null }], none: [], rows: [{ x: null }, { x: "a" }, { x: true }] },
      notes: [{ code: "a-note", params: {}, message: "A note." }],
    });
  });

  test("takes any label as a field, and any number of rows", async () => {
    expect(String(await written(".json", { labelled }))).toContain('{"=name":"+a","__proto__":-0.25,"2024":1}');
    const row = Array.from({ length: 20_000 }, (_, i) => i);
    const { tables } = JSON.parse(await written(".json", { long: columnTable([["row", row]]) }));
    expect(tables.long.map((record) => record.row).join()).toBe(row.join());
  });
});

describe(".csv", () => {
  test("keeps text from running as a formula, and reads back the same", async () => {
    const bytes = await written(".csv", { labelled });
    expect(String(bytes).split("\r\n").slice(0, 6)).toEqual([
      "\uFEFF'=name,__proto__,2024",
      "'=1+1,,1",
      "'+a,-0.25,1",
      "'-a,-0.5,1",
      "'@a,-0.75,1",
      "' =a,-1,1",
    ]);
    expect(await rowsIn(bytes)).toEqual(labelledRows);
  });

  test("stacks several tables", async () => {
    const tables = { rows: [{ label: "a", constructor: 1 }], columns: [{ label: "b", mass: 2 }] };
    expect(String(await written(".csv", tables))).toBe(
      "\uFEFFtable,label,constructor,mass\r\nrows,a,1,\r\ncolumns,b,,2\r\n",
    );
  });
});

describe(".xlsx", () => {
  test("has a sheet for each table, the summary and the notes, and no formula", async () => {
    const bytes = await written(".xlsx", { labelled, Notes: [{ a: 1 }] });
    expect(await rowsIn(bytes, { sheet: "labelled" })).toEqual(labelledRows);
    expect(await rowsIn(bytes, { sheet: "summary" })).toContainEqual(["n", "3"]);
    expect(await rowsIn(bytes, { sheet: "notes 2" })).toEqual([
      ["code", "message"],
      ["a-note", "A note."],
    ]);
    const sheet = strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"]);
    expect(sheet).not.toContain("<f>");
    expect(sheet).toContain("<v>-0.25</v>");
  });

  test("freezes the header, and a first column that leaves room for the others", async () => {
    const sheet = (name, width) => ({ name, columnWidths: [width, 11], frozenRows: 3, rows: [[{ value: "a" }]] });
    const parts = unzipSync(await written(".xlsx", { labelled }, () => [sheet("Tables", 56), sheet("Contents", 130)]));
    const firstMoving = (n) => strFromU8(parts[`xl/worksheets/sheet${n}.xml`]).match(/topLeftCell="(\w+)"/)[1];
    expect([1, 2, 3].map(firstMoving)).toEqual(["B4", "A4", "B2"]);
  });

  test("has the same bytes on another day", async () => {
    const before = await written(".xlsx", { labelled });
    vi.setSystemTime(new Date(2031, 5, 5));
    expect(await written(".xlsx", { labelled }).finally(vi.useRealTimers)).toEqual(before);
  });

  test.each([
    [columnTable([["a", new Uint8Array(1_048_576)]]), /more rows than/],
    [columnTable(Array.from({ length: 16_385 }, (_, j) => [`c${j}`, [1]])), /more columns than/],
    [columnTable([..."abcdef"].map((name) => [name, new Uint8Array(1e6)])), /5,000,000 cells/],
    [[{ a: "x".repeat(32_768) }], /32,767 characters/],
  ])("refuses table %#, which is past a limit", async (table, message) => {
    await expect(written(".xlsx", { table })).rejects.toThrow(message);
  });
});

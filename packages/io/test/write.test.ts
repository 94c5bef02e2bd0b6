import { writeOutput } from "@chimap/plugin";
import { appendScores } from "@chimap/plugin/internal";
import { columnTable, toRecords, toTable } from "@chimap/table";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test, vi } from "vitest";
import { writeCsv } from "../src/write/csv.js";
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
  "<a & \x07>",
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

  test("has live formulas with their values, and drop-down lists, only where a sheet asks", async () => {
    const rows = [
      [{ value: "answer" }, { value: "score" }, { value: "verdict" }],
      [
        { value: "=1+1", choices: "labelled!$A$2:$A$5", style: "input" },
        { value: 4, formula: "LEN(A2)" },
        { value: "a & b", formula: 'IF(B2<5,"a & b","")' },
      ],
    ];
    const bytes = await written(".xlsx", { labelled }, () => [
      { name: "Form", columnWidths: [9, 9, 9], frozenRows: 0, rows },
    ]);
    expect((await rowsIn(bytes, { sheet: "Form" }))[1]).toEqual(["=1+1", "4", "a & b"]);
    const sheet = strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"]);
    expect(sheet.match(/<f>.*?<\/f>/g)).toEqual([
      "<f>LEN(A2)</f>",
      "<f>IF(B2&lt;5,&quot;a &amp; b&quot;,&quot;&quot;)</f>",
    ]);
    expect(sheet).toContain('sqref="A2"><formula1>labelled!$A$2:$A$5</formula1>');
  });

  test("lets the event loop run before a long table is whole", async () => {
    let rowsRead = 0;
    const cells = new Proxy({ length: 1e6 }, { get: (own, key) => own[key] ?? (rowsRead = Number(key)) });
    const tables = { long: columnTable([["a", cells]]) };
    const output = { title: "CA", inputName: "in.csv", result: { summary: {}, tables, notes: [] } };
    let isStopped = false;
    for await (const piece of writeOutput(host, ".xlsx", output)) {
      if (isStopped) break;
      if (piece.length) setTimeout(() => (isStopped = true));
    }
    expect(rowsRead).toBeLessThan(100_000);
  });

  test("has the same bytes on another day", async () => {
    const before = await written(".xlsx", { labelled });
    vi.setSystemTime(new Date(2031, 5, 5));
    expect(await written(".xlsx", { labelled }).finally(vi.useRealTimers)).toEqual(before);
  });

  test.each([
    [columnTable([["a", new Uint8Array(1_048_576)]]), /more rows than/],
    [columnTable(Array.from({ length: 16_385 }, (_, j) => [`c${j}`, [1]])), /more columns than/],
    [columnTable(Array.from({ length: 51 }, (_, j) => [`c${j}`, { length: 1e6 }])), /50,000,000 cells/],
    [[{ a: "x".repeat(32_768) }], /32,767 characters/],
  ])("refuses table %#, which is past a limit", async (table, message) => {
    await expect(written(".xlsx", { table })).rejects.toThrow(message);
  });
});

test("appended rows are written from their codes, as their cells would be", () => {
  const input = toTable({ said: ["=1+1", null, "a,b"], code: ["-5", "007", "-5"] });
  const individuals = columnTable([
    ["row", [1, 3]],
    ["dim1", Float64Array.of(0.5, -2)],
  ]);
  const rows = appendScores(input, { tables: { individuals } });
  const text = [...writeCsv({ rows })].join("");
  expect(text).toBe([...writeCsv({ rows: toRecords(rows) })].join(""));
  expect(text.split("\r\n").slice(2)).toEqual([",007,", '"a,b",-5,-2', ""]);
});

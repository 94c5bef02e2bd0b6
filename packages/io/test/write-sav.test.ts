// haven and pyreadstat read these files as our reader does: tooling/oracle/check-sav.py checks that.
import { writeOutput } from "@chimap/plugin";
import { appendScores } from "@chimap/plugin/internal";
import { columnTable } from "@chimap/table";
import fc from "fast-check";
import { expect, test } from "vitest";
import { csvOf, host, read, rowsOf } from "./files.js";
import { cellsOf, columnOf, fixture } from "./labelled-files.js";

async function written(mainTables) {
  const pieces = [];
  for await (const piece of writeOutput(host, ".sav", { mainTables })) pieces.push(piece);
  return read(Buffer.concat(pieces));
}

const individuals = [
  { row: 1, cluster: 2, clusterName: "Café goers", dim1: -0.25 },
  { row: 3, cluster: 1, clusterName: "Loyal", dim1: 1e-3 },
];
const appended = (input) => written({ rows: appendScores(input, { tables: { individuals } }) });

const declarations = ({ name, title, stored: { values, codes, valueLabels, missingValues, missingRange } }) => ({
  ...{ name, title, valueLabels, missingValues, missingRange },
  cells: Array.from(codes, (code) => values[code]),
});

test("an SPSS file comes back with its codes, labels and missing values, and a segment as labelled codes", async () => {
  const input = { ...(await read(fixture("plain.sav"))), weight: "wt" };
  const output = await appended(input);
  expect(output.columns.slice(0, -2).map(declarations)).toEqual(input.columns.map(declarations));
  expect(output.weight).toBe("wt");
  expect(cellsOf(output)).toMatchObject({
    day: cellsOf(input).day,
    cluster: ["Café goers", null, "Loyal", null, null],
    dim1: ["-0.25", null, "0.001", null, null],
  });
  expect(declarations(columnOf(output, "cluster")).cells).toEqual([2, NaN, 1, NaN, NaN]);
});

test.each(["118.dta", "big-endian-117.dta"])("%s reads the same, with .a to .z as missing codes", async (name) => {
  const input = await read(fixture(name));
  const output = await appended(input);
  expect(cellsOf(output)).toMatchObject(cellsOf(input));
  if (name === "118.dta")
    expect(declarations(output.columns[0])).toMatchObject({
      missingRange: [1001, 1026],
      cells: [10, 1, 1001, 2, 1026],
    });
});

test("response sets come back", async () => {
  const responseSets = [{ name: "q", title: "Quel thé ?", columns: ["a", "b"], counted: 1 }];
  const output = await appended({ ...(await read("a,b\n1,0\n0,1\n1,1\n")), responseSets });
  expect(output.responseSets).toEqual(responseSets);
});

test("any other input gets legal names, codes for its answers, and text for the rest", async () => {
  const rows = [
    ["How often?", "how often", "2024", "to", "id", "cluster"],
    ...["Always", "Never", "Always", "Never", "Sometimes", "Sometimes"].map((answer, i) => [
      answer,
      ["1", "5", "DK", "DK", "1", "1"][i],
      i ? `${i}.5` : "NA",
      "x",
      `00${i}`,
      "7",
    ]),
  ];
  const output = await appended(await read(csvOf(rows)));
  expect(rowsOf(output)[0]).toEqual([
    "How_often",
    "how_often_2",
    "v_2024",
    "v_to",
    "id",
    "cluster",
    "cluster_2",
    "dim1",
  ]);
  expect(rowsOf(output)[1]).toEqual(["Always", "1", null, "x", "000", "7", "Café goers", "-0.25"]);
  expect(declarations(output.columns[0])).toMatchObject({ title: "How often?", cells: [3, 1, 3, 1, 2, 2] });
  expect(declarations(output.columns[1]).cells).toEqual([1, 5, 6, 6, 1, 1]);
});

test("several tables are stacked, and none is refused", async () => {
  expect(rowsOf(await written({ rows: [{ mass: 1 }], columns: [{ dim1: 2 }] }))).toEqual([
    ["table", "mass", "dim1"],
    ["rows", "1", null],
    ["columns", null, "2"],
  ]);
  await expect(written({})).rejects.toThrow(/no main table/);
  await expect(written({ t: [{ a: "é".repeat(17_000) }] })).rejects.toThrow(/32,767 bytes/);
});

test("any numbers and texts read back, across segments and pieces", async () => {
  const text = fc
    .tuple(fc.constantFrom("a", "é", "東 "), fc.integer({ min: 1, max: 520 }))
    .map(([unit, count]) => `${unit.repeat(count)}.`);
  const number = fc.oneof(fc.integer({ min: -110, max: 160 }), fc.double({ min: -1e9, max: 1e9, noNaN: true }));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(text, number), { minLength: 1, maxLength: 300, size: "max" }), async (rows) => {
      const table = columnTable(["t", "n"].map((name, j) => [name, rows.map((row) => row[j])]));
      expect(rowsOf(await written({ table })).slice(1)).toEqual(rows.map((row) => row.map(String)));
    }),
    { numRuns: 15 },
  );
});

// Times famd, mfa and imputing beside FactoMineR and missMDA, from columns that are already coded.
//   node tooling/bench/dist/maps.js [--no-peers]
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { famd, mca, mfa, type McaResult } from "@chimap/core";
import { createRandom } from "@chimap/numeric";
import { range, toTable, type Table } from "@chimap/table";
import { dataFile } from "./data.js";
import { pathOf } from "./runners.js";

type Columns = Record<string, string[]>;

interface Work {
  name: string;
  /** What `peers/maps.R` calls it. */
  peer: string;
  rows: number;
  change(columns: Columns): Columns;
  run(table: Table): McaResult;
}

const RUNS = 7;
const random = createRandom(1);

function withNumbers(columns: Columns, digits: number): Columns {
  const draw = (most: number): string[] => columns.q1.map(() => (most * random()).toFixed(digits));
  return { ...columns, age: draw(80), amount: draw(5000) };
}

function withGaps(columns: Columns): Columns {
  const gappy = (values: string[]): string[] => values.map((value) => (random() < 0.1 ? "" : value));
  return Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, gappy(values)]));
}

const mixed = { peer: "famd", rows: 100_000, run: (table: Table) => famd(table, { numeric: ["age", "amount"] }) };
const WORKS: Work[] = [
  { ...mixed, name: "famd, with two whole numbers", change: (columns) => withNumbers(columns, 0) },
  {
    ...mixed,
    name: "famd, with two numbers that differ in nearly every row",
    change: (columns) => withNumbers(columns, 5),
  },
  {
    name: "mfa, with four groups",
    peer: "mfa",
    rows: 100_000,
    change: (columns) => columns,
    run: (table) => mfa(table, { group: ["a=q1:q5", "b=q6:q10", "c=q11:q15", "d=q16:q20"] }),
  },
  {
    name: "imputing a tenth, on five axes",
    peer: "impute",
    rows: 20_000,
    change: withGaps,
    run: (table) => mca(table, { missing: "impute", dims: 5 }),
  },
];

function readColumns(file: string): Columns {
  const [names, ...rows] = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return Object.fromEntries(names.map((name, j) => [name, rows.map((row) => row[j])]));
}

function timePeer(peer: string, columns: Columns, file: string): number[] {
  const all = Object.values(columns);
  const lines = all[0].map((_, row) => all.map((values) => values[row]).join());
  writeFileSync(file, [Object.keys(columns).join(), ...lines, ""].join("\n"));
  return execFileSync("Rscript", [pathOf("../peers/maps.R"), peer, file], { encoding: "utf8" })
    .split(" ")
    .map(Number);
}

for (const { name, peer, rows, change, run } of WORKS) {
  const file = await dataFile("survey", rows, 20);
  const columns = change(readColumns(file));
  const table = toTable(
    Object.fromEntries(
      Object.entries(columns).map(([column, values]) => [column, values.map((value) => value || null)]),
    ),
  );
  const times = range(RUNS).map(() => {
    const started = performance.now();
    run(table);
    return (performance.now() - started) / 1000;
  });
  const seconds = times.toSorted((a, b) => a - b)[RUNS >> 1];
  const { eigenvalue } = run(table).tables.dimensions[0];
  console.log(
    `${name}: ${seconds.toFixed(3)} s (first run ${times[0].toFixed(3)} s), first eigenvalue ${eigenvalue.toFixed(5)}`,
  );
  if (process.argv.includes("--no-peers")) continue;
  const [peerSeconds, peerEigenvalue] = timePeer(peer, columns, file.replace(/csv$/, `${peer}.csv`));
  console.log(
    `  R: ${peerSeconds.toFixed(1)} s (${(peerSeconds / seconds).toFixed(0)} times as long), first eigenvalue ${peerEigenvalue.toFixed(5)}`,
  );
}

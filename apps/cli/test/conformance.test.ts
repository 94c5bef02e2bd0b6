import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { kmodes } from "@chimap/cluster";
import { ioPlugin } from "@chimap/io";
import { conformanceChecks, sampleRecords } from "@chimap/plugin/testing";
import { describe, test } from "vitest";
import { builtIns } from "../src/built-ins.js";
import template from "../template/index.js";
import { example } from "./run.js";

const fixture = (name) => readFileSync(new URL(`../../../packages/io/test/fixtures/${name}`, import.meta.url));

/** The calls that need options, or that reach code which the default call does not. */
const runs = [
  { analysis: "ca", layout: "crosstab" },
  { analysis: "ca", options: { rows: "drink", columns: "size" } },
  { analysis: "ca", options: { rows: "drink", columns: "size", wave: "bought" } },
  { analysis: "mca" },
  {
    analysis: "mca",
    options: { sup: "bought", supNumeric: "age" },
    data: sampleRecords().map((row, i) => ({ ...row, age: 20 + (i % 41) })),
  },
  { analysis: "famd", data: sampleRecords().map((row, i) => ({ ...row, age: 20 + (i % 41) })) },
  { analysis: "mfa", options: { group: ["order=drink,size", "buyer=region,bought"] } },
  { analysis: "chisq", layout: "crosstab" },
  { analysis: "chisq", options: { rows: "drink", columns: "size" } },
  { analysis: "crosstab", options: { rows: "drink", columns: "size" } },
  { analysis: "screen" },
  { analysis: "chisq", options: { rows: "drink", columns: "size", control: "bought" } },
  { analysis: "weight", options: { targets: { bought: { no: 0.5, yes: 0.5 } } } },
  {
    analysis: "paired",
    options: { vars: "bought,again" },
    data: sampleRecords().map((row, i) => ({ ...row, again: i % 4 ? row.bought : "yes" })),
  },
  { analysis: "profile", options: { by: "bought" } },
  { analysis: "kmodes", options: { k: 3, starts: 5 } },
  { analysis: "lca", options: { k: 2, starts: 2 } },
  { analysis: "segments", options: { k: 2, using: "hcpc" } },
  { analysis: "typing", options: { model: kmodes(sampleRecords(), { k: 2, starts: 1 }).model } },
  { analysis: "hcpc", options: { k: 3 } },
  { analysis: "hcpc", layout: "crosstab", options: { layout: "crosstab" } },
  { analysis: "classify", options: { target: "bought" } },
  { analysis: "report", layout: "crosstab" },
  { analysis: "toplines", options: { by: "bought" } },
];

const results = [kmodes(sampleRecords(), { k: "2:3", starts: 5 })];

const csv = "drink,size\nthé,small\ncafé,large\n";
const tables = { rows: sampleRecords().slice(0, 5) };
const xlsxWriter = ioPlugin.writers.find(({ name }) => name === "xlsx");
const xlsx = await buffer(xlsxWriter.write({ result: { summary: {}, tables, notes: [] }, mainTables: tables }));
const files = {
  xlsx,
  xls: fixture("calc.xls"),
  unreadable: "HEADER RECORD*******LIBRARY",
  csv,
  gzip: gzipSync(csv),
  json: '[{"drink":"thé"},{"drink":"café"}]',

  parquet: fixture("snappy.parquet"),
  arrow: fixture("stream.arrows"),
  spss: fixture("bytecode.sav"),
  stata: fixture("118.dta"),
};

const connections = { duckdb: { input: example("titanic.csv") } };
/** That reader is there to refuse SAS and R files with a clear message, and that engine needs a cluster. */
const NOT_HERE = /^(reader unreadable reads|engine trino)/;

describe.each([...builtIns, template])("$name", (plugin) => {
  for (const { name, run } of conformanceChecks(plugin, { runs, results, files, connections, using: builtIns }))
    if (!NOT_HERE.test(name)) test(name, run);
});

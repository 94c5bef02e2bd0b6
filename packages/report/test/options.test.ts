import { corePlugin } from "@chimap/core";
import { API_VERSION, createHost, runAnalysis, tableSource } from "@chimap/plugin";
import { toTable } from "@chimap/table";
import { expect, test } from "vitest";
import { readExample } from "../../../tooling/config/examples.js";
import { reportPlugin } from "../src/index.js";

const echo = {
  name: "echo",
  title: "Echo",
  description: "Gives back its options.",
  options: { method: { type: "text", default: "own", help: "Any text." }, dims: { type: "integer", help: "Axes." } },
  tables: {},
  mainTables: [],
  run: (_, summary) => ({ formatVersion: 1, analysis: "echo", summary, tables: {}, notes: [] }),
  describe: () => [],
  // It comes first in the report, and last among the plugins.
  report: { layouts: ["records"], order: 1 },
};
const host = createHost([corePlugin, reportPlugin, { name: "echo", apiVersion: API_VERSION, analyses: [echo] }]);
const report = host.analyses.find(({ name }) => name === "report");
const source = tableSource(toTable(readExample("credit.csv").slice(0, 200)));
const run = async (options) => (await runAnalysis(report, source, { vars: "housing,job,risk", ...options })).summary;

test("a plugin's own `method` does not get the built-in one's value, but shares `dims`", async () => {
  expect(await run({ method: "burt", dims: 3 })).toMatchObject({
    "mca.method": "burt",
    "mca.dims": 3,
    "echo.method": "own",
    "echo.dims": 3,
  });
});

test("a scoped option reaches one section, and wins over the bare one", async () => {
  expect(await run({ dims: 3, "mca.dims": 2, "echo.method": "mine" })).toMatchObject({
    "mca.method": "indicator",
    "mca.dims": 2,
    "echo.method": "mine",
    "echo.dims": 3,
  });
});

test("an option that no section of this report takes is refused", async () => {
  await expect(run({ "ca.dims": 2 })).rejects.toThrow(/`ca.dims` is for no section/);
  await expect(run({ "mca.methd": "burt" })).rejects.toThrow(/mca.method/);
});

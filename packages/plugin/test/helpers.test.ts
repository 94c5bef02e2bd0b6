import { toTable } from "@chimap/table";
import { expect, test } from "vitest";
import { chooseVariables, createHost, createOutput, runAnalysis, runOnTable, tableSource } from "../src/index.js";

const table = toTable({ sex: ["f", "m", "m", "f"], pet: ["cat", "cat", "dog", "dog"], people: [10, 20, 30, 40] });
const resultOf = (summary, tables = {}) => ({ formatVersion: 1, analysis: "probe", summary, tables, notes: [] });
const probe = (run, tables = {}) => ({ name: "probe", options: {}, tables, mainTables: [], run, describe: () => [] });
const cases = probe(async (source) => resultOf({ n: (await source.totals()).cases }));

test("a helper can be awaited, or taken as a step", async () => {
  const names = ({ variables }) => variables.map(({ name }) => name).join();
  const stepwise = probe(function* (source) {
    return resultOf({ names: names(yield* chooseVariables(source, { vars: ["pet,sex"] })) });
  });
  expect(runOnTable(stepwise, table).summary.names).toBe("pet,sex");
  expect(names(await chooseVariables(tableSource(table), { vars: ["pet,sex"] }))).toBe("pet,sex");
  await expect(async () => await chooseVariables(tableSource(table), { vars: ["x"] })).rejects.toThrow("no column");
});

test("runAnalysis honours a source's options, and refuses unknown ones", async () => {
  expect((await runAnalysis(cases, tableSource(table), { count: "people", where: "sex=m" })).summary.n).toBe(50);
  const men = tableSource(table, { where: ["sex=m"] });
  expect((await runAnalysis(cases, men, { count: "people", where: "pet=dog" })).summary.n).toBe(30);
  await expect(runAnalysis(cases, men, { cuont: "people" })).rejects.toMatchObject({ code: "unknown-option" });
  await expect(runAnalysis(cases, men, { seed: -1 })).rejects.toThrow(/^`seed` takes/);
});

test("a preparer may be an async function", async () => {
  const prepare = async (_, call) => ({ ...call, source: await call.source.refine({ count: "people" }) });
  const preparers = [{ name: "counted", appliesTo: () => true, prepare }];
  const host = createHost([{ name: "mine", apiVersion: 1, analyses: [cases], preparers }]);
  expect((await runAnalysis(host.analyses[0], tableSource(table))).summary.n).toBe(100);
});

test.each([
  ["rows", (source) => source.rows({ variables: ["pet"] }), ["posterior"]],
  ["rows of a refinement", (source) => source.refine({}).rows({ variables: ["pet"] }), ["posterior"]],
  ["counts", (source) => source.count({ rows: ["pet"], columns: ["sex"] }), []],
])("undeclared tables, after reading %s", async (_, read, expected) => {
  const shapes = { posterior: "detail", individuals: { kind: "detail", respondents: false } };
  const analysis = probe((source) => (read(source), resultOf({}, { posterior: [], individuals: [] })), shapes);
  const host = createHost([{ name: "mine", apiVersion: 1, analyses: [analysis] }]);
  const result = await runAnalysis(host.analyses[0], tableSource(table));
  expect(createOutput(host, analysis, result, "x").respondentTables).toEqual(expected);
});

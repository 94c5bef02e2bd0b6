import { runAsync, tableSource, wait } from "@chimap/source";
import { toRecords, toTable } from "@chimap/table";
import { expect, test } from "vitest";
import { appendScores } from "../src/host/append.js";
import { createHost } from "../src/host/host.js";
import { readFile } from "../src/host/read.js";
import { runAnalysis, runOnTable } from "../src/host/run.js";
import { writerFor } from "../src/host/write.js";
import { resolveOptions } from "../src/options.js";

const plugin = (name, parts) => ({ name, apiVersion: 1, ...parts });

const sizes = {
  name: "sizes",
  options: { of: { type: "column", required: true, help: "A column." } },
  tables: { sizes: "summary", extra: "on-request" },
  *run(source, { of }, { wants }) {
    const { weights } = yield* wait(source.count({ rows: [of], columns: [of] }));
    return { summary: { first: weights[0] }, tables: { sizes: [], extra: wants("extra") ? [] : undefined }, notes: [] };
  },
};

test("one analysis runs synchronously in memory, and asynchronously on a slow source", async () => {
  const table = toTable({ v: [..."aab"] });
  const source = tableSource(table);
  const slow = { ...source, count: async (request) => source.count(request) };
  expect(runOnTable(sizes, table, { of: "v" })).toEqual({ summary: { first: 2 }, tables: { sizes: [] }, notes: [] });
  expect((await runAnalysis(sizes, slow, { of: "v" })).summary).toEqual({ first: 2 });
  expect(Object.keys(runOnTable(sizes, table, { of: "v", tables: "extra" }).tables)).toEqual(["extra"]);
  expect(() => runOnTable(sizes, table, { of: "v", tables: "size" })).toThrow(/Did you mean "sizes"/);
});

test("a source's failure reaches the analysis", async () => {
  function* steps() {
    try {
      return yield* wait(Promise.reject(new Error("lost")));
    } catch (error) {
      return error.message;
    }
  }
  expect(await runAsync(steps())).toBe("lost");
});

test("options are checked, converted and given their defaults", () => {
  const declarations = {
    maxDims: { type: "integer", default: 5, min: 1, help: "" },
    names: { type: "list", help: "" },
    mode: { type: "choice", choices: ["a", "b"], help: "" },
  };
  expect(resolveOptions(declarations, { names: ["x, y", 3] })).toEqual({ maxDims: 5, names: ["x", "y", "3"] });
  expect(resolveOptions(declarations, { maxDims: "2" }).maxDims).toBe(2);
  for (const maxDims of ["", "2.5", "two", 0, true])
    expect(() => resolveOptions(declarations, { maxDims })).toThrow(/`maxDims` takes a whole number/);
  expect(() => resolveOptions(declarations, { mode: "c" })).toThrow(/one of "a" and "b", but got "c"/);
});

test("two claims on one name or extension name both plugins", () => {
  expect(() => createHost([plugin("one", { analyses: [sizes] }), plugin("two", { analyses: [sizes] })])).toThrow(
    /"one" and "two".*"sizes"/,
  );
  const writer = (name) => ({ writers: [{ name, extensions: [".x"] }] });
  expect(() => createHost([plugin("one", writer("a")), plugin("two", writer("b"))])).toThrow(/"one" and "two".*\.x/);
  expect(() => createHost([{ name: "old", apiVersion: 0 }])).toThrow(/"old".*API 0/);
});

test("a reader is chosen by content, then by extension, and gets every byte", async () => {
  const reader = (name, more) => ({
    name,
    extensions: [`.${name}`],
    async read({ chunks }) {
      let bytes = 0;
      for await (const chunk of chunks) bytes += chunk.length;
      return [name, bytes];
    },
    ...more,
  });
  const host = createHost([
    plugin("p", {
      readers: [
        reader("text", { fallback: true }),
        reader("other"),
        reader("magic", { recognises: (opening) => opening[4000] === 7 }),
      ],
    }),
  ]);
  async function* bytes(value) {
    for (let i = 0; i < 10; i++) yield new Uint8Array(999).fill(value);
  }
  const read = (name, value) => readFile(host, { name, chunks: bytes(value) });
  expect(await Promise.all([read("a.other", 7), read("a.OTHER", 1), read("-", 1)])).toEqual([
    ["magic", 9990],
    ["other", 9990],
    ["text", 9990],
  ]);
});

test("the writer with the longest extension wins", () => {
  const host = createHost([
    plugin("p", { writers: [".json", ".vl.json"].map((name) => ({ name, extensions: [name] })) }),
  ]);
  expect(["a.json", "a.vl.json"].map((file) => writerFor(host, file).name)).toEqual([".json", ".vl.json"]);
  expect(() => writerFor(host, "a.doc")).toThrow(/\.json and \.vl\.json/);
});

test("appending keeps every input cell, and leaves gaps for rows that were not analysed", () => {
  const input = toTable({ code: ["007", "12345678901234567890", "-1.5"], dim1: [..."abc"] });
  expect(
    toRecords(
      appendScores(input, {
        tables: {
          individuals: [
            { row: 3, dim1: 0.3 },
            { row: 1, dim1: 0.1 },
          ],
        },
      }),
    ),
  ).toEqual([
    { code: "007", dim1: "a", dim1_2: 0.1 },
    { code: "12345678901234567890", dim1: "b", dim1_2: null },
    { code: -1.5, dim1: "c", dim1_2: 0.3 },
  ]);
});

import { tableSource } from "@chimap/source";
import { InputError, toTable } from "@chimap/table";
import { expect, test } from "vitest";
import { conformanceChecks, sampleRecords } from "../src/testing/index.js";

const resultOf = (records, more = {}) => ({
  formatVersion: 1,
  analysis: "shares",
  summary: {},
  tables: { shares: records },
  notes: [],
  ...more,
});
const sharesOf = ({ labels, weights }) => {
  const total = weights.reduce((a, b) => a + b);
  return labels.map((label, j) => ({ label, share: weights[j] / total }));
};
const first = async (source) => (await source.variables([source.names[0]]))[0];
const modelOf = (value) => ({ kind: "chimap-model", formatVersion: 1, analysis: "shares", value });

const analysis = {
  name: "shares",
  title: "Shares",
  description: "The first column's shares.",
  options: { digits: { type: "integer", default: 2, min: 0, help: "Digits." } },
  tables: { shares: "summary" },
  mainTables: ["shares"],
  run: async (source) => resultOf(sharesOf(await first(source)), { model: modelOf(2) }),
  describe: ({ tables }) => [{ type: "text", text: `${tables.shares.length} shares.` }],
  apply(model) {
    if (!model.value) throw new InputError("bad-model", "It has no value.");
    return resultOf([], { tables: { individuals: [{ row: 1, score: 2 }] } });
  },
};

async function textOf({ chunks }) {
  const pieces = [];
  for await (const chunk of chunks) pieces.push(chunk);
  return new Blob(pieces).text();
}
const tableOf = (text) => toTable({ word: text.match(/\S+/g) ?? [] });
const reader = { name: "words", extensions: [".words"], read: async (file) => tableOf(await textOf(file)) };
const chart = {
  name: "bars",
  description: "Bars.",
  fits: ({ tables }) => "shares" in tables,
  draw: ({ tables }) => ({ title: "Bars", caption: "", spec: { data: { values: tables.shares }, mark: "bar" } }),
};
const writer = { name: "plain", extensions: [".plain"], write: ({ mainTables }) => [JSON.stringify(mainTables)] };
const engineWith = (changes) => ({
  name: "memory",
  connect: async () => ({
    files: [],
    source: async () => changes(tableSource(toTable(sampleRecords()))),
    close: async () => {},
  }),
});

const sound = {
  name: "sound",
  apiVersion: 1,
  readers: [reader],
  sources: [engineWith((source) => source)],
  analyses: [analysis],
  charts: [chart],
  writers: [writer],
};

async function failuresOf(plugin) {
  const failures = [];
  for (const { name, run } of conformanceChecks(plugin, {
    files: { words: "thé café\n" },
    connections: { memory: {} },
  }))
    await run().catch((error) => failures.push(`${name}: ${error.message}`));
  return failures.join("\n");
}

test("a sound plugin passes", async () => expect(await failuresOf(sound)).toBe(""));

const withAnalysis = (changes) => ({ analyses: [{ ...analysis, ...changes }] });
const withRun = (run) => withAnalysis({ run: async (source, _, context) => run(await first(source), source, context) });
const withReader = (changes) => ({ readers: [{ ...reader, ...changes }] });
const withChart = (changes) => ({ charts: [{ ...chart, ...changes }] });
const withWrite = (write) => ({ writers: [{ ...writer, write }] });
let calls = 0;

test.each([
  [/shape: plugin.apiVersion must be 1/, { apiVersion: 2 }],
  [/shape: .*"analysis"/, { analysis: [analysis] }],
  [/shape: plugin.analyses\[0\].describe must be a function/, withAnalysis({ describe: undefined })],
  [/shape: .*mainTables has "other"/, withAnalysis({ mainTables: ["other"] })],
  [
    /shape: .*k.default takes a whole number/,
    withAnalysis({ options: { k: { type: "integer", default: 0.5, help: "K." } } }),
  ],
  [/shape: .*camelCase/, withAnalysis({ options: { "my-k": { type: "integer", help: "K." } } })],
  [/shape: .*extensions\[0\]/, withReader({ extensions: ["words"] })],
  [/each name once/, { charts: [chart, chart] }],
  [/JSON can hold: .*share is NaN/, withRun(() => resultOf([{ share: NaN }]))],
  [/JSON can hold: .*nested must be/, withRun(() => resultOf([{ nested: { a: 1 } }]))],
  [/declares: .*"extra"/, withRun(() => resultOf([], { tables: { shares: [], extra: [] } }))],
  [/declares: when it is not asked for/, withRun((v, _, { wants }) => resultOf(wants("shares") ? sharesOf(v) : []))],
  [/describes its result: .*undefined/, withAnalysis({ describe: (r) => [{ type: "text", text: `${r.summary.n}` }] })],
  [/section of a report/, withAnalysis({ report: { layouts: ["records"], write: () => ({ title: "T" }) } })],
  [/same result twice/, withRun(() => resultOf([{ share: calls++ }]))],
  [/input unchanged/, withRun((variable) => resultOf([{ label: variable.labels.reverse()[0] }]))],
  [/asynchronous source/, withAnalysis({ run: (source) => resultOf([{ n: source.totals().cases }]) })],
  [
    /awkward labels/,
    withRun(({ labels, counts }) => {
      const byLabel = {};
      labels.forEach((label, j) => (byLabel[label] = counts[j]));
      return resultOf(Object.entries(byLabel).map(([label, count]) => ({ label, count })));
    }),
  ],
  [/too little data: .*TypeError/, withRun(({ labels }) => resultOf([{ letters: labels[1].length }]))],
  [/count as repeated rows/, withRun(async (_, source) => resultOf([{ n: (await source.totals()).rows }]))],
  [/scale of weights/, withRun(({ weights }) => resultOf([{ share: weights[0] / 150 }]))],
  [/saved as JSON: model.value/, withRun(() => resultOf([], { model: modelOf(new Float64Array(2)) }))],
  [/damaged model/, withAnalysis({ apply: () => resultOf([]) })],
  [/sound table: .*codes/, withReader({ read: async () => ({ ...tableOf("a b"), rowCount: 3 }) })],
  [
    /chunked/,
    withReader({
      async read({ chunks }) {
        let text = "";
        for await (const chunk of chunks) text += new TextDecoder().decode(chunk);
        return tableOf(text);
      },
    }),
  ],
  [/empty file: .*TypeError/, withReader({ read: async (file) => tableOf((await textOf(file)).match(/.+/)[0]) })],
  [/cut short: .*TypeError/, withReader({ read: async (file) => tableOf((await textOf(file)).match(/^$|.+\n/)[0]) })],
  [/not plain CSV/, withReader({ recognises: () => true })],
  [/in files\["other"\]/, withReader({ name: "other" })],
  [/no tables/, withChart({ fits: () => true })],
  [/not the analysis's name/, withChart({ fits: (result) => result.analysis === "shares" })],
  [/own data: .*URL/, withChart({ draw: () => ({ title: "T", caption: "", spec: { data: { url: "data.csv" } } }) })],
  [
    /chart bars .* unchanged/,
    withChart({ draw: (result) => chart.draw({ tables: { shares: result.tables.shares.reverse() } }) }),
  ],
  [/same bytes twice.*differ/, withWrite(() => [String(calls++)])],
  [/text or bytes/, withWrite(() => [42])],
  [/null cells/, withWrite(({ mainTables }) => Object.values(mainTables)[0].map(({ label }) => label.trim()))],
  [/applies to an analysis/, { preparers: [{ name: "idle", appliesTo: () => false, prepare() {} }] }],
  [/counts its rows/, { sources: [engineWith((source) => ({ ...source, count: () => ({ weights: [] }) }))] }],
])("a broken plugin fails %s", async (failure, changes) => {
  expect(await failuresOf({ ...sound, ...changes })).toMatch(failure);
});

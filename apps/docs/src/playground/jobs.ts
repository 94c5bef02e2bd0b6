import { classifyPlugin } from "@chimap/classify";
import { clusterPlugin } from "@chimap/cluster";
import { corePlugin } from "@chimap/core";
import { ioPlugin } from "@chimap/io";
import {
  createHost,
  createOutput,
  readFile,
  resolveOptions,
  tableSource,
  writeOutput,
  type Analysis,
} from "@chimap/plugin";
import { commandLine, layoutOf, optionsOf, runOnSource, runOptions, sourceOptions } from "@chimap/plugin/internal";
import { reportPlugin } from "@chimap/report";
import { runAsync } from "@chimap/source";
import { statsPlugin } from "@chimap/stats";
import { surveyPlugin } from "@chimap/survey";
import type { Table } from "@chimap/table";
import { vizPlugin } from "@chimap/viz";
import { version } from "chimap/package.json";
import type { Input, Jobs, Offer, Progress } from "./protocol.js";
import { withSafeguards } from "./safeguards.js";

/** The command line's plugins, less those that need Node. */
const host = createHost([
  corePlugin,
  statsPlugin,
  clusterPlugin,
  classifyPlugin,
  surveyPlugin,
  ioPlugin,
  vizPlugin,
  reportPlugin,
]);

const readerOptions = optionsOf(host.readers);
const shared = {
  "Preparing the data": {
    ...sourceOptions,
    clean: { ...sourceOptions.clean, default: true, help: "Take labels exactly as they are." },
    seed: runOptions.seed,
  },
  Charts: optionsOf(host.charts),
  "Reading the file": readerOptions,
};

export function createJobs(tell: (progress: Progress) => void): Jobs {
  let last: { key: string; table: Table } | undefined;

  async function tableOf({ id, file, options }: Input): Promise<Table> {
    const key = JSON.stringify([id, resolveOptions(readerOptions, options)]);
    if (last?.key !== key) {
      // Frees the last table before the next one grows.
      last = undefined;
      last = { key, table: await readFile(host, { name: file.name, chunks: chunksOf(file, tell) }, options) };
    }
    return last.table;
  }

  return {
    menu: async () => ({ analyses: host.analyses.map(offerOf), shared }),

    async outline(input) {
      const table = await tableOf(input);
      const { likely } = await runAsync(layoutOf(tableSource(table, { clean: true, labelCase: "keep" })));
      return {
        rows: table.rowCount,
        columns: table.columns.map(({ name, title }) => ({ name, title })),
        layout: likely,
      };
    },

    async write(input, name, extension) {
      const analysis = host.analyses.find((candidate) => candidate.name === name) as Analysis;
      const table = await tableOf(input);
      tell({ text: "Analysing" });
      const given = withSafeguards(analysis, table, input.options);
      const options = { clean: true, ...given, onProgress: (text: string, share?: number) => tell({ text, share }) };
      const result = await runOnSource(analysis, tableSource(table, resolveOptions(sourceOptions, options)), options);

      tell({ text: extension === ".html" ? "Drawing the charts" : "Writing the file" });
      const declared = Object.assign({}, ...Object.values(shared), analysis.options);
      // A name that starts with a dash would be taken for a flag.
      const words = [name, input.file.name.replace(/^-/, "./-")];
      const command = commandLine(words, declared, given);
      const output = {
        ...createOutput(host, analysis, result, input.file.name, options),
        origin: { command, versions: [`chimap ${version}, in the playground`] },
      };
      const parts: BlobPart[] = [];
      for await (const part of writeOutput(host, extension, output, options)) parts.push(part as BlobPart);
      return { contents: new Blob(parts, { type: extension === ".html" ? "text/html" : "" }), command };
    },
  };
}

function offerOf({ name, title, description, options, report, charts }: Analysis): Offer {
  const composite = !host.plugins.some(({ analyses }) => analyses?.some((plain) => plain.name === name));
  const layouts = composite
    ? (["records", "crosstab"] as const)
    : (report?.layouts ?? ["rows" in options ? "crosstab" : "records"]);
  return { name, title, description, options, layouts, maps: !composite && charts?.[0] === "map", composite };
}

const CHUNK_BYTES = 1 << 20;

async function* chunksOf(file: File, tell: (progress: Progress) => void): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    tell({ text: "Reading the file", share: start / file.size });
    yield new Uint8Array(await file.slice(start, start + CHUNK_BYTES).arrayBuffer());
  }
}

import { API_VERSION, type Engine, type OptionDeclarations, type Plugin } from "@chimap/plugin";

const shared = {
  query: { type: "text", placeholder: "SELECT", help: "Analyse the rows of this query, in place of a table." },
} as const satisfies OptionDeclarations;

const duckdbOptions = {
  ...shared,
  from: {
    type: "text",
    placeholder: "TABLE",
    help: "The table in a DuckDB file, or the one that a written query scores.",
  },
} as const satisfies OptionDeclarations;

const trinoOptions = {
  ...shared,
  server: {
    type: "text",
    placeholder: "URL",
    required: true,
    help: "The address of the Trino coordinator. Credentials come from TRINO_USER and TRINO_PASSWORD, or TRINO_TOKEN.",
  },
} as const satisfies OptionDeclarations;

export const duckdbEngine = {
  name: "duckdb",
  options: duckdbOptions,
  connect: async (input, options, context = {}) =>
    (await import("./duckdb/connect.js")).connectDuckdb(input, options, context),
  writeQuery: async (scoring, options) =>
    (await import("./query/write.js")).writeQuery((await import("./duckdb/dialect.js")).duckdb, scoring, options),
} satisfies Engine<typeof duckdbOptions>;

export const trinoEngine = {
  name: "trino",
  options: trinoOptions,
  connect: async (input, options, context = {}) =>
    (await import("./trino/connect.js")).connectTrino(input, options, context),
  writeQuery: async (scoring, options) =>
    (await import("./query/write.js")).writeQuery((await import("./trino/dialect.js")).trino, scoring, options),
} satisfies Engine<typeof trinoOptions>;

export const sqlPlugin: Plugin = { name: "@chimap/sql", apiVersion: API_VERSION, sources: [duckdbEngine, trinoEngine] };

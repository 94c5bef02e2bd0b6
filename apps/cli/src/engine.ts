import {
  asModel,
  readFile,
  resolveOptions,
  type Analysis,
  type Engine,
  type Host,
  type OptionDeclarations,
  type Output,
} from "@chimap/plugin";
import {
  applyOptions,
  flagOf,
  kindOfTable,
  MAX_LISTED_ROWS,
  optionsOf,
  ROW_TABLE,
  runOnSource,
  runOptions,
  sourceOptions,
  sourceSettings,
  withTables,
} from "@chimap/plugin/internal";
import { formatCount, InputError, quote, unknownName, type Note, type Result } from "@chimap/table";
import { concerning } from "./faults.js";
import { checkOutputPaths } from "./output-files.js";
import { whileQuerying } from "./querying.js";

type Options = Record<string, unknown>;

/** They are flags only: a config file from elsewhere must not choose the server that gets a password. */
export function engineOptions({ sources }: Host, analysis: Analysis): OptionDeclarations {
  const choices = sources.map(({ name }) => name);
  const writers = sources.filter(({ writeQuery }) => writeQuery).map(({ name }) => name);
  const sql = "Read no data: print a query that applies the model to the table that --from names.";
  return {
    engine: { type: "choice", choices, help: "Leave the data where it is, and have this engine count it." },
    ...(analysis.options === applyOptions ? { sql: { type: "choice", choices: writers, help: sql } } : {}),
    ...optionsOf(sources),
  };
}

function engineNamed({ sources }: Host, name: unknown, flag: string): Engine {
  const engine = sources.find((candidate) => candidate.name === name);
  if (engine) return engine;
  const names = sources.map((candidate) => candidate.name);
  throw unknownName(String(name), names, flag, "engine");
}

/** The engine that the flags name, if any. A flag that would have no effect is refused. */
export function chooseEngine(host: Host, flags: Options): Engine | undefined {
  const engine = flags.engine === undefined ? undefined : engineNamed(host, flags.engine, "--engine");
  for (const { name, options = {} } of host.sources)
    for (const option of Object.keys(options))
      if (flags[option] !== undefined && !engine?.options?.[option])
        throw new InputError("bad-option", `${flagOf(option)} needs --engine ${name}.`);
  if (engine && flags.append !== undefined)
    throw new InputError(
      "bad-option",
      `--append copies every cell, which an engine does not send. Use --id with --tables ${ROW_TABLE}, or --save the model and score rows in the engine with apply --sql.`,
    );
  return engine;
}

const ROWS_LEFT_OUT = "rows-left-out";

/** `written` are the files that the command is to write. */
export function runInEngine(
  host: Host,
  engine: Engine,
  analysis: Analysis,
  call: { input?: string; options: Options; tables: string[]; written: string[] },
): Promise<Result> {
  const { input, options, tables, written } = call;
  const { tables: named, seed } = resolveOptions(runOptions, options);
  // A report names its tables after their analyses, as in mca.individuals.
  const all =
    named?.some((name) => name.split(".").at(-1) === ROW_TABLE) || kindOfTable(analysis, ROW_TABLE) === "summary";

  return whileQuerying(async (context) => {
    const about = <Value>(work: () => Promise<Value>): Promise<Value> => concerning(input ?? "--query", work);
    const connection = await about(() =>
      engine.connect(input, resolveOptions(engine.options ?? {}, options), {
        ...context,
        readFile: (file) => readFile(host, file, options),
      }),
    );
    try {
      await checkOutputPaths(written, connection.files);
      return await about(async () => {
        const source = await connection.source(sourceSettings(analysis, options), { all, seed });
        const { rows } = await source.totals();
        const tooLong = !all && rows > MAX_LISTED_ROWS && tables.includes(ROW_TABLE);
        // A sample of the table is made all the same if a chart may draw it.
        const made = tooLong && options.out === undefined ? tables.filter((name) => name !== ROW_TABLE) : tables;
        const result = await runOnSource(analysis, source, { ...options, tables: made });
        const note: Note = {
          code: ROWS_LEFT_OUT,
          message: `The table ${quote(ROW_TABLE)} is left out, as there are ${formatCount(rows)} rows. Ask for it with --tables ${ROW_TABLE}.`,
        };
        return tooLong ? { ...result, notes: [...result.notes, note] } : result;
      });
    } finally {
      await connection.close();
    }
  });
}

/** Charts may draw a sample of the rows, but no file passes it off as the table. */
export function withoutSampledRows(output: Output): Output {
  if (!output.result.notes.some(({ code }) => code === ROWS_LEFT_OUT)) return output;
  const mainTables = Object.fromEntries(Object.entries(output.mainTables).filter(([name]) => name !== ROW_TABLE));
  return { ...output, result: withTables(output.result, (name) => name !== ROW_TABLE), mainTables };
}

const QUERY_FLAGS = ["plugin", "sql", "model", "from", "unseen", "id", "count", "weight", "unweighted"];

/** `apply MODEL --sql ENGINE`. */
export async function modelQuery(host: Host, input: string | undefined, options: Options): Promise<string> {
  const engine = engineNamed(host, options.sql, "--sql");
  const idle = Object.keys(options).find((name) => !QUERY_FLAGS.includes(name) && !(name === "clean" && options.clean));
  if (input !== undefined || idle !== undefined)
    throw new InputError(
      "bad-option",
      `--sql prints a query and reads no data, so it takes no ${idle ? flagOf(idle) : "file"}. Name the table with --from.`,
    );
  const { model, unseen } = resolveOptions(applyOptions, options);
  const saved = asModel(model);
  const scoring = host.analyses.find(({ name }) => name === saved.analysis)?.scoring?.(saved);
  if (!scoring || !engine.writeQuery)
    throw new InputError(
      "bad-model",
      `No loaded plugin can write a model of ${quote(saved.analysis)} as a query for ${engine.name}.`,
    );
  const from = String(options.from ?? "data");
  return engine.writeQuery(scoring, { ...resolveOptions(sourceOptions, options), unseen, from });
}

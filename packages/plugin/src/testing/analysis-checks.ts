import { runAsync } from "@chimap/source";
import { quote, range, rowCountOf, type FlatRecord, type Model, type Result } from "@chimap/table";
import { ROW_TABLE } from "../host/append.js";
import { createApply } from "../host/apply.js";
import { kindOfTable, runContext } from "../host/run.js";
import { summaryOf } from "../report.js";
import { checksOf, type Check } from "./examples.js";
import { demand, demandSame, demandShape, jsonSafe, unlessRefused } from "./expect.js";
import { returnShapes } from "./return-shapes.js";
import { withAwkwardLabels, withColumn, withRows } from "./samples.js";
import { dataOf, delayed, recordsOf, type Trial } from "./trial.js";

/** For the same sums, added in another order. */
const ROUNDING = 1e-7;
const COUNT = "repeats";

export function analysisChecks(subject: string, trial: Trial): Check[] {
  const { analysis, layout, options, run, usual } = trial;
  const unweightedRecords = layout === "records" && options.count === undefined && options.weight === undefined;
  return checksOf(subject, {
    "gives a flat, finite result that JSON can hold": async () => demandSound(await run()),
    "makes the tables that it declares": () => declaredTables(trial),
    "describes its result": async () => {
      const result = await run(undefined, { tables: [] });
      const blocks = analysis.describe(result);
      demandShape(returnShapes.blocks, blocks, "describe()");
      demand(summaryOf(blocks).length, "describe() gives nothing.");
      const slip = /\b(NaN|undefined)\b|\[object Object\]/.exec(JSON.stringify(blocks));
      demand(!slip, `describe() prints ${slip?.[0]}.`);
    },
    "writes its section of a report":
      analysis.report?.write &&
      (async () => demandShape(returnShapes.chapter, analysis.report?.write?.(await run()), "report.write()")),
    "gives the same result twice": async () => {
      const first = await usual();
      demandSame(dataOf(await run()), first, "result");
    },
    "leaves its input unchanged": async () => {
      const table = trial.table();
      const source = trial.source(table);
      const variables = structuredClone(await trial.source().variables(source.names));
      await trial.runOn(source);
      demandSame(table, trial.table(), "table");
      demandSame(await source.variables(source.names), variables, "source.variables()");
    },
    "works on an asynchronous source": async () =>
      demandSame(dataOf(await trial.runOn(delayed(trial.source()))), await usual(), "result"),
    "gives the same numbers under awkward labels": async () => {
      const [plain, awkward] = withAwkwardLabels(trial.table(), JSON.stringify(options));
      const result = await run(awkward);
      demandSound(result);
      demandShape(returnShapes.blocks, analysis.describe(result), "describe()");
      demandSame(numbersOf(result), numbersOf(await run(plain)), "the sorted numbers of result", ROUNDING);
    },
    "handles or refuses too little data": async () => {
      for (const rows of [[0], [0, 1], [0, 0, 0]]) {
        const result = await unlessRefused(`the rows ${JSON.stringify(rows)} alone`, () =>
          run(withRows(trial.table(), rows)),
        );
        if (result) demandSound(result);
      }
    },
    "takes a count as repeated rows": unweightedRecords && (() => countAsRepeats(trial)),
    "ignores the scale of weights": unweightedRecords && (() => weightScale(trial)),
    "applies a model that was saved as JSON": (analysis.apply ?? analysis.scoring) && (() => modelRoundTrip(trial)),
    "refuses a damaged model":
      (analysis.apply ?? analysis.scoring) &&
      (async () => {
        const model: Model = { kind: "chimap-model", formatVersion: 1, analysis: analysis.name };
        const result = await unlessRefused("a model with no contents", () => applied(trial, model));
        demand(!result, "It applied a model that has no contents. Check the model, which comes from a file.");
      }),
  });
}

function demandSound(result: Result): void {
  demandShape(returnShapes.result, result, "result");
  demandShape(jsonSafe, result.summary, "result.summary");
  // In a table of columns, NaN stands for null.
  for (const [name, table] of Object.entries(result.tables))
    if (Array.isArray(table)) demandShape(jsonSafe, table, `result.tables.${name}`);
}

async function declaredTables({ analysis, run, usual }: Trial): Promise<void> {
  const [whole, least] = [await usual(), await run(undefined, { tables: [] })];
  demandSame(whole.analysis, analysis.name, "result.analysis");
  for (const [name, table] of Object.entries(whole.tables)) {
    demand(
      !table || Object.hasOwn(analysis.tables, name),
      `It makes the table ${quote(name)}, but does not declare it.`,
    );
    if (kindOfTable(analysis, name) === "summary")
      demandSame(least.tables[name], table, `when it is not asked for, the summary table ${name}`);
  }
  demand(
    analysis.mainTables.some((name) => whole.tables[name]),
    "It makes none of its main tables.",
  );
}

/** Sorted, because labels may decide the order of rows and fields. */
function numbersOf(result: Result): Record<string, number[]> {
  const sorted = (records: FlatRecord[]): number[] =>
    records
      .flatMap(Object.values)
      .filter((cell) => typeof cell === "number")
      .sort((a, b) => a - b);
  return Object.fromEntries(Object.entries(recordsOf(result)).map(([name, records]) => [name, sorted(records)]));
}

/** What is about the input's rows, or about the count column itself, must differ. */
async function countAsRepeats({ table, run }: Trial): Promise<void> {
  const countOf = (row: number): number => 1 + (row % 3);
  const { rowCount } = table();
  const repeats = range(rowCount).flatMap((row) => range(countOf(row)).map(() => row));
  const counted = recordsOf(await run(withColumn(table(), COUNT, countOf), { count: COUNT }));
  const repeated = recordsOf(
    await run(
      withColumn(withRows(table(), repeats), COUNT, () => 1),
      { count: COUNT },
    ),
  );
  for (const [name, records] of Object.entries(repeated)) {
    if (typeof records[0]?.row === "number" || records.length === repeats.length) continue;
    const [actual, expected] = [counted[name], records].map((list) =>
      list?.filter((record) => !Object.values(record).includes(COUNT)).map((record) => ({ ...record, rows: 0 })),
    );
    demandSame(actual, expected, `under count, ${name}`, ROUNDING);
  }
}

const SCALE_FREE = /^(dim\d+|eigenvalue|share|pValue|probability|cluster)$/;

async function weightScale({ table, run }: Trial): Promise<void> {
  const [small, large] = await Promise.all(
    [1, 1024].map(async (scale) => {
      const weighted = withColumn(table(), "weight", (row) => scale * (0.5 + (row % 4) / 4));
      const result = await unlessRefused("sampling weights", () => run(weighted, { weight: "weight" }));
      const tables = Object.entries(result ? recordsOf(result) : {}).map(([name, records]) => [
        name,
        records.map((record) => Object.fromEntries(Object.entries(record).filter(([field]) => SCALE_FREE.test(field)))),
      ]);
      return Object.fromEntries(tables);
    }),
  );
  demandSame(large, small, "with weights 1,024 times as large, result", ROUNDING);
}

async function applied({ analysis, table, source }: Trial, model: Model): Promise<Result | undefined> {
  const apply = createApply([analysis]);
  return runAsync(apply.run(delayed(source(table())), { model, unseen: "error" }, runContext(apply, {})));
}

async function modelRoundTrip(trial: Trial): Promise<void> {
  const { model } = await trial.run();
  demand(model, "It has apply, but its result has no model.");
  demandSame(model.analysis, trial.analysis.name, "model.analysis");
  demandShape(jsonSafe, model, "model");
  const result = (await applied(trial, JSON.parse(JSON.stringify(model)) as Model)) as Result;
  demandSound(result);
  demand(rowCountOf(result.tables[ROW_TABLE] ?? []), `apply() gives no table ${quote(ROW_TABLE)}.`);
  demandSame(result, await applied(trial, model), "apply()");
}

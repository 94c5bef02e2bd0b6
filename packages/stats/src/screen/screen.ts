import {
  usualRoles,
  chooseVariables,
  refuseIdentifier,
  runOnTable,
  selectionOptions,
  wait,
  type AnalysisInput,
  type Source,
  type StepAnalysis,
  type Steps,
  type Variable,
} from "@chimap/plugin";
import { isWeighted } from "@chimap/source";
import { option, quote, selectNames, toTable, type Data, type Note } from "@chimap/table";
import { adjustOptions } from "../inference/adjust.js";
import { orderedOptions } from "../inference/ordinal.js";
import { requireWeightedTest, testOptions } from "../inference/test-table.js";
import * as messages from "../messages/screen.js";
import { describeScreen } from "./describe.js";
import { screenOfCounts, type ScreenResult } from "./result.js";

const options = {
  ...selectionOptions,
  against: { type: "columns", help: "Test the variables against these, not against each other." },
  ...testOptions,
  ...adjustOptions,
  ...orderedOptions,
  families: {
    type: "object",
    help: 'Columns that belong together, whose own pairs stay out of the headline: { "brands": ["Q5_*"] }.',
  },
} as const;

export type ScreenOptions = AnalysisInput<typeof options>;

const MOST_PAIRS = 500_000;

export const screenAnalysis: StepAnalysis<typeof options, ScreenResult> = {
  name: "screen",
  title: "Association screen",
  description: "Find which questions are related, allowing for the number of tests.",
  examples: [
    ["credit.csv", "Test every pair of categorical columns"],
    ["credit.csv --against risk", "Test every column against one"],
    ["credit.csv --tables pAdjustedMatrix --out p.csv", "Write the matrix of adjusted p-values"],
  ],
  options,
  needs: () => ({ compares: "pairs", roles: usualRoles("active", "ignored", "families") }),
  tables: {
    pairs: { kind: "summary", respondents: false },
    variables: { kind: "summary", respondents: false },
    pValueMatrix: { kind: "on-request", respondents: false },
    pAdjustedMatrix: { kind: "on-request", respondents: false },
    phiMatrix: { kind: "on-request", respondents: false },
    cramersVMatrix: { kind: "on-request", respondents: false },
  },
  mainTables: ["pairs"],
  charts: ["associations"],
  *run(source, values, { seed, wants, progress }) {
    const weighted = isWeighted(source.settings);
    if (weighted) requireWeightedTest(values.test);
    const familiesOf = readFamilies(source.names, values.families ?? {});
    const { rows, columns, notes } = yield* chooseSides(source, values);
    checkPairCount(rows, columns);
    const [rowNames, columnNames] = [rows, columns].map((side) => side.map(({ name }) => name));
    const counts = yield* wait(source.count({ rows: rowNames, columns: columnNames, moments: true, progress }));
    const result = yield* screenOfCounts(
      { source, rows, columns, counts, weighted },
      { ...values, seed, progress, familiesOf },
      wants,
    );
    const missing = [...rows, ...columns].some(({ labels }) => labels.includes(null)) ? [messages.basesVary()] : [];
    return { ...result, notes: [...notes, ...missing, ...result.notes] };
  },
  describe: describeScreen,
  report: { layouts: ["records"], order: 30 },
};

function* chooseSides(
  source: Source,
  { vars, drop, against }: { vars?: string[]; drop?: string[]; against?: string[] },
): Steps<{ rows: Variable[]; columns: Variable[]; notes: Note[] }> {
  const targets = against && selectNames(source.names, against, option("against"));
  const { variables: rows, notes } = yield* chooseVariables(source, { vars, drop }, { taken: vars ? [] : targets });
  if (!targets) return { rows, columns: rows, notes };
  const { count, weight, id } = source.settings;
  const excluded = new Set([count, weight, id, ...selectNames(source.names, drop ?? [], option("drop"))]);
  const columns = yield* wait(source.variables(targets.filter((name) => !excluded.has(name))));
  columns.forEach(refuseIdentifier);
  return { rows, columns, notes };
}

function checkPairCount(rows: readonly Variable[], columns: readonly Variable[]): void {
  const names = new Set(rows.map(({ name }) => name));
  const shared = columns.filter(({ name }) => names.has(name)).length;
  const pairs = rows.length * columns.length - (shared * (shared + 1)) / 2;
  if (pairs === 0) throw messages.noPairs({ column: rows[0].name });
  if (pairs > MOST_PAIRS) throw messages.tooManyPairs({ pairs, limit: MOST_PAIRS });
}

function readFamilies(names: readonly string[], families: object): Map<string, string[]> {
  const familiesOf = new Map<string, string[]>();
  for (const [family, members] of Object.entries(families) as [string, unknown][]) {
    const patterns = [members].flat();
    if (!patterns.every((pattern) => typeof pattern === "string")) throw messages.badFamily({ family });
    for (const name of selectNames(names, patterns, `Family ${quote(family)}`))
      familiesOf.set(name, [...(familiesOf.get(name) ?? []), family]);
  }
  return familiesOf;
}

/**
 * Tests every pair of variables, or with `against`, one set against another, allowing for the number of tests.
 * @example
 * ```js
 * import { screen } from "@chimap/stats";
 * const data = { sex: ["f", "f", "m", "m"], drink: ["tea", "coffee", "tea", "coffee"], n: [30, 20, 15, 35] };
 * const [{ a, b, pAdjusted }] = screen(data, { count: "n" }).tables.pairs;
 * console.log(a, b, pAdjusted); // sex drink 0.00256...
 * ```
 */
export function screen(data: Data, options: ScreenOptions = {}): ScreenResult {
  return runOnTable(screenAnalysis, toTable(data), options);
}

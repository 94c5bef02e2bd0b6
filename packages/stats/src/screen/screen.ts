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
import { formatCount, InputError, quote, selectNames, toTable, type Data, type Note } from "@chimap/table";
import { adjustOptions } from "../inference/adjust.js";
import { requireWeightedTest, testOptions } from "../inference/test-table.js";
import { noteIf } from "../wording.js";
import { describeScreen } from "./describe.js";
import { screenReport } from "./report.js";
import { screenOfCounts, type ScreenResult } from "./result.js";

const options = {
  ...selectionOptions,
  against: { type: "columns", help: "Test the variables against these, not against each other." },
  ...testOptions,
  ...adjustOptions,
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
    pairs: "summary",
    variables: "summary",
    pValueMatrix: "on-request",
    pAdjustedMatrix: "on-request",
    phiMatrix: "on-request",
    cramersVMatrix: "on-request",
  },
  mainTables: ["pairs"],
  charts: ["associations"],
  *run(source, values, { seed, wants, progress }) {
    const weighted = source.settings.weight !== undefined;
    if (weighted) requireWeightedTest(values.test);
    const familiesOf = readFamilies(source.names, values.families ?? {});
    const { rows, columns, notes } = yield* chooseSides(source, values);
    checkPairCount(rows, columns);
    const [rowNames, columnNames] = [rows, columns].map((side) => side.map(({ name }) => name));
    const counts = yield* wait(source.count({ rows: rowNames, columns: columnNames, moments: true, progress }));
    const result = screenOfCounts(
      { rows, columns, counts, weighted },
      { ...values, seed, progress, familiesOf },
      wants,
    );
    const missing = noteIf(
      [...rows, ...columns].some(({ labels }) => labels.includes(null)),
      "missing-left-out",
      "Each pair uses the cases that answered both questions, so n varies.",
    );
    return { ...result, notes: [...notes, ...missing, ...result.notes] };
  },
  describe: describeScreen,
  report: screenReport,
};

function* chooseSides(
  source: Source,
  { vars, drop, against }: { vars?: string[]; drop?: string[]; against?: string[] },
): Steps<{ rows: Variable[]; columns: Variable[]; notes: Note[] }> {
  const targets = against && selectNames(source.names, against, "--against");
  const { variables: rows, notes } = yield* chooseVariables(source, { vars, drop }, { taken: vars ? [] : targets });
  if (!targets) return { rows, columns: rows, notes };
  const { count, weight, id } = source.settings;
  const excluded = new Set([count, weight, id, ...selectNames(source.names, drop ?? [], "--drop")]);
  const columns = yield* wait(source.variables(targets.filter((name) => !excluded.has(name))));
  columns.forEach(refuseIdentifier);
  return { rows, columns, notes };
}

function checkPairCount(rows: readonly Variable[], columns: readonly Variable[]): void {
  const names = new Set(rows.map(({ name }) => name));
  const shared = columns.filter(({ name }) => names.has(name)).length;
  const pairs = rows.length * columns.length - (shared * (shared + 1)) / 2;
  if (pairs === 0)
    throw new InputError(
      "no-pairs",
      `There is no other variable to test ${quote(rows[0].name)} against. Name more columns with --vars or --against.`,
    );
  if (pairs > MOST_PAIRS)
    throw new InputError(
      "too-many-pairs",
      `There are ${formatCount(pairs)} pairs, and the limit is ${formatCount(MOST_PAIRS)}. Choose fewer columns with --vars, or test them against a few with --against.`,
    );
}

function readFamilies(names: readonly string[], families: object): Map<string, string[]> {
  const familiesOf = new Map<string, string[]>();
  for (const [family, members] of Object.entries(families) as [string, unknown][]) {
    const patterns = [members].flat();
    if (!patterns.every((pattern) => typeof pattern === "string"))
      throw new InputError("bad-option", `The family ${quote(family)} must be a list of columns.`);
    for (const name of selectNames(names, patterns, `Family ${quote(family)}`))
      familiesOf.set(name, [...(familiesOf.get(name) ?? []), family]);
  }
  return familiesOf;
}

/** Tests every pair of variables, or with `against`, one set against another. */
export function screen(data: Data, options: ScreenOptions = {}): ScreenResult {
  return runOnTable(screenAnalysis, toTable(data), options);
}

import {
  runOnTable,
  selectionOptions,
  wait,
  type AnalysisInput,
  type OptionValues,
  type Source,
  type StepAnalysis,
  type Steps,
  type Variable,
} from "@chimap/plugin";
import { withLabels } from "@chimap/plugin/internal";
import { isInputError, toTable, type Data, type Note, type Result } from "@chimap/table";
import type { ColumnKind } from "@chimap/understand";
import { joinLabels, listedOrder, useOf } from "../codebook/entries.js";
import { answersOf, missingShare, type QuestionType, type Role, type SurveyColumn } from "../columns/column.js";
import { givenRoles } from "../columns/given-roles.js";
import { readColumns } from "../columns/read-columns.js";
import { surveyOptions } from "../options.js";
import { planSurvey, type SurveyPlan } from "../rules/plan.js";
import { describeInspection } from "./describe.js";
import { qualityOf, type Quality } from "./quality.js";
import { sampleReport } from "./report.js";

const options = {
  ...selectionOptions,
  sup: { type: "columns", help: "Columns that only describe a map or segments." },
  ...surveyOptions,
} as const;

export type InspectOptions = AnalysisInput<typeof options>;

/** `order`, `declined` and `unsure` are labels between bars. The fields from `label` to `unsure` can be edited in a codebook. */
export type ColumnRecord = {
  name: string;
  label: string;
  role: Role;
  question: string | null;
  questionType: QuestionType | null;
  tick: string | null;
  scale: "rating" | "range" | null;
  order: string | null;
  declined: string | null;
  unsure: string | null;
  kind: ColumnKind;
  categories: number;
  /** The share of all rows that have no answer. */
  missing: number;
  use: string;
  reason: string;
  title: string | null;
};

export type InspectResult = Result<{ rows: number; columns: number } & Quality, { columns: ColumnRecord[] }>;

/** More labels than this are not put in order by hand, and may be names or places. */
const MOST_LISTED = 30;

export const inspectAnalysis: StepAnalysis<typeof options, InspectResult> = {
  name: "inspect",
  title: "Columns and sample quality",
  description: "Show how a file was understood: each column's kind, and whether and why it is used.",
  examples: [
    ["credit.csv", "See what will be analysed, and why"],
    ["credit.csv --out codebook.json", "Write the decisions as a file to edit, and pass back with --config"],
  ],
  options,
  tables: { columns: "summary" },
  mainTables: ["columns"],
  charts: [],
  run: runInspect,
  describe: describeInspection,
  report: sampleReport,
  asOptions: (saved) => ({ codebook: saved }),
};

/** What the survey rules make of each column, and the quality of the sample. */
export function inspect(data: Data, settings?: InspectOptions): InspectResult {
  return runOnTable(inspectAnalysis, toTable(data), settings);
}

function* runInspect(input: Source, settings: OptionValues<typeof options>): Steps<InspectResult> {
  const rules = settings.surveyRules && !settings.vars;
  const given = givenRoles({ options }, input, settings);
  if (settings.vars) for (const name of input.names) if (!given.has(name)) given.set(name, "ignored");
  const { source, notes } = yield* withCaseKept(input);
  const survey = yield* readColumns(source, settings, { given, findWeight: rules });
  const asRead = yield* wait(survey.source.variables(survey.source.names));
  const plan: SurveyPlan = rules ? yield* planSurvey(survey, settings) : { ...survey, dropOuts: 0, rareIsRisk: false };
  const columns = plan.columns.map((column, i) => recordOf(column, asRead[i]));
  const summary = {
    rows: (yield* wait(input.totals())).rows,
    columns: columns.length,
    ...(yield* qualityOf(survey.source, plan)),
  };
  return withLabels(
    { formatVersion: 1, analysis: "inspect", summary, tables: { columns }, notes: [...notes, ...plan.notes] },
    plan.source,
  );
}

/** A column that other commands would refuse is just what the user came to see, so here the refusal is a note. */
function* withCaseKept(source: Source): Steps<{ source: Source; notes: Note[] }> {
  const categorical = (yield* wait(source.variables(source.names))).filter(({ kind }) => kind === "categorical");
  try {
    yield* wait(source.rows({ variables: categorical.map(({ name }) => name), sample: { size: 1, seed: 1 } }));
    return { source, notes: [] };
  } catch (error) {
    if (!isInputError(error) || error.code !== "ambiguous-label-case") throw error;
    return {
      source: yield* wait(source.refine({ labelCase: "keep" })),
      notes: [{ code: error.code, message: error.message }],
    };
  }
}

function recordOf(
  { name, label, role, reason, question, scale, declined, unsure, demographic, tick }: SurveyColumn,
  variable: Variable,
): ColumnRecord {
  const answers = answersOf(variable);
  return {
    name,
    label,
    role: role === "supplementary" && demographic ? "demographic" : role,
    question: question?.name ?? null,
    questionType: question?.type ?? null,
    tick: tick ?? null,
    scale: scale?.kind ?? null,
    order:
      variable.kind === "categorical" && role !== "id" && answers.length <= MOST_LISTED
        ? joinLabels(listedOrder({ scale }, variable))
        : null,
    declined: joinLabels(declined) || null,
    unsure: joinLabels(unsure) || null,
    kind: variable.kind,
    categories: answers.length,
    missing: missingShare(variable),
    use: useOf(role),
    reason,
    title: variable.title ?? null,
  };
}

import {
  chooseVariables,
  refuseIdentifier,
  runOnTable,
  selectionOptions,
  usualRoles,
  wait,
  type Needs,
  type AnalysisInput,
  type Choice,
  type OptionValues,
  type Source,
  type StepAnalysis,
  type Steps,
  type Variable,
} from "@chimap/plugin";
import { withLabels } from "@chimap/plugin/internal";
import { formatCount, InputError, quote, range, selectNames, sum, toTable, type Data } from "@chimap/table";
import { isCode, type Scale } from "@chimap/understand";
import { joinLabels } from "../codebook/entries.js";
import { readingOptions } from "../options.js";
import { answersOf, type SurveyColumn } from "../plan/column.js";
import { passesGate } from "../plan/facts.js";
import { prepareRecords, requireSettled } from "../prepare.js";
import { describeToplines } from "./describe.js";
import { toplinesReport } from "./report.js";
import type { QuestionRecord, ToplinesResult } from "./result.js";
import { sharesOf, splitOf, totalOf, type Line } from "./shares.js";
import { toplineSheets } from "./sheets.js";

const options = {
  by: {
    type: "columns",
    help: "Banner variables: each of their groups gets a column, marked where it differs from the others.",
  },
  ...selectionOptions,
  alpha: {
    type: "number",
    default: 0.05,
    min: 0,
    max: 1,
    help: "A difference is marked when its adjusted p-value is under this.",
  },
  ...readingOptions,
} as const;

export type ToplinesOptions = AnalysisInput<typeof options>;

const needs: Needs = { compares: "answers", roles: usualRoles("active", "ignored") };

const MOST_GROUPS = 200;
const MOST_RECORDS = 1_000_000;

export const toplinesAnalysis: StepAnalysis<typeof options, ToplinesResult> = {
  name: "toplines",
  title: "Toplines",
  description: "Give the weighted percentages and bases of every question, in total and by group.",
  examples: [
    ["credit.csv --out toplines.xlsx", "Write a workbook of every question"],
    ["credit.csv --by risk,housing --out banner.xlsx", "Add banner columns, with significance marks"],
  ],
  options,
  tables: { answers: "summary", nets: "summary", questions: "summary", groups: "summary" },
  mainTables: ["answers"],
  charts: ["toplines"],
  run: runToplines,
  describe: describeToplines,
  report: toplinesReport,
  sheets: toplineSheets,
};

/** Each question's shares among those who answered it. A column that is plainly the sampling weight is applied. */
export function toplines(data: Data, settings?: ToplinesOptions): ToplinesResult {
  return runOnTable(toplinesAnalysis, toTable(data), settings);
}

function* runToplines(input: Source, settings: OptionValues<typeof options>): Steps<ToplinesResult> {
  // A refusal is an answer here, as in published tables.
  const choices = { needs, declarations: options, options: settings, settings };
  const survey = yield* prepareRecords(input, choices, { keepNonAnswers: true });
  requireSettled(survey);
  const { source } = survey;
  const columns = new Map(survey.columns.map((column) => [column.name, column]));
  const { variables, notes } = yield* chooseQuestions(source, survey.columns, survey.options as typeof settings);
  const banner = yield* wait(source.variables(selectNames(source.names, settings.by ?? [], "--by")));
  checkBanner(banner, variables);

  // The total is a sum over the categories of any one variable.
  const crossed = banner.length ? banner : [variables.reduce((a, b) => (b.labels.length < a.labels.length ? b : a))];
  const counts = yield* wait(
    source.count({ rows: variables.map(({ name }) => name), columns: crossed.map(({ name }) => name), moments: true }),
  );
  const weighted = source.settings.weight !== undefined;
  const tables = variables.map((variable, q) => {
    const column = columns.get(variable.name) as SurveyColumn;
    const splits = [
      totalOf(splitOf(counts, weighted, q, 0, crossed[0]), crossed[0]),
      ...banner.flatMap((by, b) => (by.name === variable.name ? [] : [splitOf(counts, weighted, q, b, by)])),
    ];
    const { answers, nets, steps } = linesOf(variable, column);
    return {
      answers: splits.flatMap((split) => sharesOf(variable, answers, split, settings.alpha)),
      nets: splits
        .flatMap((split) => sharesOf(variable, nets, split, settings.alpha))
        .map((net) => ({ ...net, answers: joinLabels(nets.find(({ label }) => label === net.label)?.steps ?? []) })),
      question: questionRecord(column, steps, column.base && columns.get(column.base.column)),
    };
  });

  const { cases, effectiveSize, weight } = yield* wait(source.totals());
  const questions = tables.map(({ question }) => question);
  const groups = banner.flatMap(({ name, labels, counts: sizes, weights }) =>
    labels.flatMap((group, i) =>
      group === null ? [] : [{ by: name, group, count: sizes[i], share: weights[i] / weight }],
    ),
  );
  return withLabels(
    {
      formatVersion: 1,
      analysis: "toplines",
      summary: {
        n: cases,
        effectiveSize,
        weight: source.settings.weight ?? null,
        questions: new Set(questions.map(({ question }) => question)).size,
        alpha: settings.alpha,
      },
      tables: {
        answers: tables.flatMap(({ answers }) => answers),
        nets: tables.flatMap(({ nets }) => nets),
        questions,
        groups,
      },
      notes: [...survey.notes, ...notes],
    },
    source,
  );
}

/** A box that everybody or nobody ticked is still part of its question. */
function* chooseQuestions(
  source: Source,
  columns: readonly SurveyColumn[],
  settings: OptionValues<typeof options>,
): Steps<Choice> {
  if (settings.vars) return yield* chooseVariables(source, settings);
  const dropped = [
    ...selectNames(source.names, settings.drop ?? [], "--drop"),
    ...columns
      .filter(({ rule, role, variable }) => role === "ignored" && rule !== variable.kind)
      .map(({ name }) => name),
  ];
  const kept = columns
    .filter(
      ({ name, question, role, setBy, variable }) =>
        variable.kind !== "categorical" && !dropped.includes(name) && (question || (setBy && role === "active")),
    )
    .map(({ name }) => name);
  const choice = yield* chooseVariables(source, { drop: dropped }, { taken: kept });
  const chosen = new Set([...choice.variables.map(({ name }) => name), ...kept]);
  return { ...choice, variables: yield* wait(source.variables(source.names.filter((name) => chosen.has(name)))) };
}

function checkBanner(banner: readonly Variable[], variables: readonly Variable[]): void {
  banner.forEach(refuseIdentifier);
  const size = (list: readonly Variable[]): number => sum(list.map(({ labels }) => labels.length));
  const wide = banner.find(({ kind }) => kind === "number");
  if (wide)
    throw new InputError(
      "bad-option",
      `--by: ${quote(wide.name)} is a number with many values. Cut it into groups with --bin ${quote(`${wide.name}=4`)}.`,
    );
  if (size(banner) > MOST_GROUPS || (size(banner) + 1) * size(variables) > MOST_RECORDS)
    throw new InputError(
      "too-many-cells",
      `Toplines take up to ${MOST_GROUPS} groups and ${formatCount(MOST_RECORDS)} percentages. Name fewer columns with --by or --vars, or use --lump.`,
    );
}

/** A scale's answers run from lowest to highest, whatever order the file declares. */
function linesOf(
  { labels }: Variable,
  { scale }: SurveyColumn,
): { answers: Line[]; nets: (Line & { steps: string[] })[]; steps: number } {
  const positionsOf = (steps: readonly string[]): number[] =>
    steps.map((step) => labels.indexOf(step)).filter((i) => i >= 0);
  const onScale = positionsOf(scale?.steps ?? []);
  const order = [...onScale, ...range(labels.length).filter((i) => labels[i] !== null && !onScale.includes(i))];
  const ends = scale?.kind === "rating" && scale.steps.length >= 4 ? topAndBottom(scale) : [];
  return {
    answers: order.map((i) => ({ label: labels[i], categories: [i] })),
    nets: ends.map(([label, steps]) => ({ label, steps, categories: positionsOf(steps) })),
    steps: onScale.length,
  };
}

/** When nobody chose an end of the scale, the middle or the other side comes next to that end, but never belongs in its net. */
function topAndBottom({ steps, sides }: Scale): [label: string, steps: string[]][] {
  const end = (side: number, positions: number[]): string[] =>
    positions.filter((i) => (sides?.[i] ?? side) === side).map((i) => steps[i]);
  const top: [string, string[]] = ["Top 2", end(1, [steps.length - 2, steps.length - 1])];
  // From 0 to 10, the low end that researchers report is the detractors of a net promoter score.
  return [top, steps.length === 11 ? ["Bottom 7", steps.slice(0, 7)] : ["Bottom 2", end(-1, [0, 1])]].filter(
    ([, own]) => own.length,
  ) as [string, string[]][];
}

function questionRecord(
  { name, variable, label, question, item, scale, demographic, tick, base }: SurveyColumn,
  steps: number,
  gate?: SurveyColumn,
): QuestionRecord {
  const onSide = (side: number): number | null =>
    scale?.sides
      ? scale.steps.filter((step, i) => scale.sides?.[i] === side && variable.labels.includes(step)).length
      : null;
  const worded = variable.title && (isCode(name) || !name.includes(" ")) ? `${name}. ${variable.title}` : name;
  return {
    variable: name,
    question: question?.name ?? (label !== name && !variable.title && !name.includes(" ") ? label : worded),
    type: question?.type ?? "single",
    item: question ? (item ?? label) : null,
    scale: scale?.kind ?? null,
    steps: scale ? steps : null,
    tick: question?.type === "multi-select" ? (tick ?? "yes") : null,
    demographic,
    askedOf: gate?.name ?? null,
    askedAnswers:
      base && gate ? joinLabels(answersOf(gate.variable).filter((answer) => passesGate(base, answer))) : null,
    lowSteps: onSide(-1),
    highSteps: onSide(1),
  };
}

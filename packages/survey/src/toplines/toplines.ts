import { runOnTable, selectionOptions, usualRoles, wait } from "@chimap/plugin";
import type { AnalysisInput, Needs, OptionValues, RunContext, Source, StepAnalysis, Steps } from "@chimap/plugin";
import { readWaves, waveOptions, withLabels } from "@chimap/plugin/internal";
import { designOf, effectiveSizeOf, hasWeights } from "@chimap/source";
import { rakingOptions, withRaking } from "@chimap/stats";
import { sum, toTable, type Data } from "@chimap/table";
import { parseCodebook, type Codebook } from "../codebook/entries.js";
import * as messages from "../messages/toplines.js";
import { readingOptions } from "../options.js";
import { withQuestionnaire } from "../plan/settings.js";
import { prepareRecords, requireSettled } from "../prepare.js";
import { countBanners, letterOf, MOST_GROUPS, readBanners, waveBanner, type CountedBanner } from "./banner.js";
import { readDerived } from "./derived.js";
import { describeToplines } from "./describe.js";
import { derivedBlock } from "./lines.js";
import { MOST_LETTERED } from "./marks.js";
import { blocksOf, chooseQuestions, derivedRecord, questionRecord } from "./questions.js";
import type { GroupRecord, ToplinesResult } from "./result.js";
import { toplineSheets } from "./sheets.js";
import { tabulate } from "./tabulate.js";

const options = {
  by: {
    type: "columns",
    help: "Banner variables or multi-selects: each of their groups gets a column, tested against the others. A>B nests B in A.",
  },
  ...selectionOptions,
  numeric: {
    type: "columns",
    help: "Columns to give a mean, median and standard deviation. Measurements get them anyway.",
  },
  ...waveOptions,
  alpha: {
    type: "number",
    default: 0.05,
    min: 0,
    max: 1,
    help: "A difference is marked when its adjusted p-value is under this.",
  },
  keepSmallGroups: {
    type: "boolean",
    help: "Show figures that rest on fewer than five respondents, which are hidden by default.",
  },
  ...rakingOptions,
  ...readingOptions,
} as const;

export type ToplinesOptions = AnalysisInput<typeof options>;

const needs: Needs = { compares: "answers", roles: usualRoles("active", "ignored") };

const MOST_FIGURES = 1_000_000;
/** A figure that rests on fewer would give away what its people answered. */
const LEAST_SHOWN = 5;

const summary = { kind: "summary", respondents: false } as const;

export const toplinesAnalysis: StepAnalysis<typeof options, ToplinesResult> = {
  name: "toplines",
  title: "Toplines",
  description: "Give the weighted percentages, means and bases of every question, in total and by group.",
  examples: [
    ["credit.csv --out toplines.xlsx", "Write a workbook of every question"],
    ["credit.csv --by risk,housing --out banner.xlsx", "Add banner columns, with significance letters"],
  ],
  options,
  tables: {
    answers: summary,
    nets: summary,
    means: summary,
    ranks: summary,
    firsts: summary,
    changes: summary,
    questions: summary,
    numbers: summary,
    groups: summary,
  },
  mainTables: ["answers"],
  charts: ["toplines"],
  run: runToplines,
  describe: describeToplines,
  report: {
    layouts: ["records"],
    order: 20,
    options: (given) => (given.vars ? { ...given, vars: [given.vars, given.sup ?? []].flat() } : given),
  },
  sheets: toplineSheets,
};

/**
 * Each question's shares among those who answered it, with their errors, in total and in each group of `by`. A column that
 * is plainly the sampling weight is applied.
 * @example
 * ```js
 * import { toplines } from "@chimap/survey";
 * const { tables } = toplines({ drink: ["tea", "coffee"], people: [30, 70] }, { count: "people" });
 * console.log(tables.answers.map(({ label, share, low, high }) => [label, share, low, high]));
 * ```
 */
export function toplines(data: Data, settings?: ToplinesOptions): ToplinesResult {
  return runOnTable(toplinesAnalysis, toTable(data), settings);
}

function* runToplines(
  input: Source,
  settings: OptionValues<typeof options>,
  { progress }: RunContext,
): Steps<ToplinesResult> {
  // A refusal is an answer here, as in published tables.
  const choices = { needs, declarations: options, options: settings, settings };
  const survey = yield* prepareRecords(input, choices, { keepNonAnswers: true });
  requireSettled(survey);
  const { source: weighted, notes } = yield* withRaking(survey, settings);
  // A multi-select can be a banner in any file.
  const source = withQuestionnaire(weighted, survey.understanding.decisions);
  const { columns } = survey;
  const codebook: Codebook = settings.codebook ? parseCodebook(settings.codebook) : new Map();
  const derived = yield* readDerived(source, codebook);
  const waves = settings.wave === undefined ? undefined : yield* readWaves(source, settings.wave);
  const by = yield* readBanners(source, settings.by ?? [], { derived, columns });
  const named = by.banners.filter(({ name }) => name !== waves?.variable.name);
  const banners = yield* countBanners(by.source, waves ? [waveBanner(waves), ...named] : named);

  const chosen = yield* chooseQuestions(source, columns, survey.options);
  const shownDerived = settings.vars ? [] : derived;
  const blocks = [...blocksOf(chosen, columns, codebook), ...shownDerived.map(derivedBlock)];
  const groupCount = sum(banners.map(({ groups }) => groups.length));
  if (groupCount > MOST_GROUPS || (groupCount + 1) * sum(blocks.map(({ lines }) => lines.length)) > MOST_FIGURES)
    throw messages.tooLarge({ groups: MOST_GROUPS, figures: MOST_FIGURES });

  const { cases, weight } = yield* wait(source.totals());
  const design = yield* designOf(source);
  const setting = { design, alpha: settings.alpha, weightScale: cases / weight, waves: waves && banners[0] };
  const questions = [
    ...chosen.answered.map((column) => questionRecord(column, columns)),
    ...shownDerived.map((one, k) => derivedRecord(one, columns.length + k + 1)),
  ];
  const numbers = chosen.numbers
    .filter((column) => !chosen.answered.includes(column))
    .map((column) => questionRecord(column, columns));
  const unlettered = banners.filter(({ groups }) => groups.length > MOST_LETTERED).map(({ name }) => name);
  const result: ToplinesResult = {
    formatVersion: 1,
    analysis: "toplines",
    summary: {
      n: cases,
      effectiveSize: yield* effectiveSizeOf(
        source,
        chosen.answered.map(({ variable }) => variable),
      ),
      weight: source.settings.weight ?? null,
      weighted: hasWeights(source.settings),
      design: design.complex,
      wave: waves?.variable.name ?? null,
      questions: new Set([...questions, ...numbers].map(({ question }) => question)).size,
      alpha: settings.alpha,
      leastShown: settings.keepSmallGroups ? 0 : LEAST_SHOWN,
    },
    tables: {
      ...(yield* tabulate(by.source, blocks, banners, setting, progress)),
      questions,
      numbers,
      groups: groupRecords(banners, weight),
    },
    notes: [
      ...notes,
      ...chosen.notes,
      ...by.notes,
      ...(waves?.notes ?? []),
      ...(unlettered.length ? [messages.noLetters({ banners: unlettered, limit: MOST_LETTERED })] : []),
    ],
  };
  return withLabels(result, source);
}

function groupRecords(banners: readonly CountedBanner[], totalWeight: number): GroupRecord[] {
  return banners
    .flatMap(({ name, groups, cases, weights }) =>
      groups.map((group, k) => ({ by: name, group, count: cases[k], share: weights[k] / totalWeight })),
    )
    .map((record, column) => ({ ...record, letter: letterOf(column) }));
}

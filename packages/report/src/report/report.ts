import {
  resolveOptions,
  type Analysis,
  type Block,
  type CompositeResult,
  type Layout,
  type OptionDeclarations,
  type RunContext,
  type Source,
  type Steps,
  type TableKind,
} from "@chimap/plugin";
import { chapterOf, kindOfTable, forDisplay, layoutOf, ROW_TABLE, withLabels } from "@chimap/plugin/internal";
import { perform } from "@chimap/source";
import { isInputError, type InputError, type Note, type ResultTable } from "@chimap/table";
import { ownOptions, reportOptions } from "./options.js";
import { withoutWriteIns } from "./write-ins.js";

type Options = Record<string, unknown>;

const DEFAULT_ORDER = 100;
/** Refusals that say that one analysis has nothing to offer for this data. Any other means that the input or the call is at fault. */
const DOES_NOT_APPLY =
  /^(?:too-(?:few|many)-|no-(?:axes|pairs|variables)$|one-group$|percentages$|not-settled$|table-too-large$)/;

/** The report, made from every analysis that declares a section. */
export function createReport(all: readonly Analysis[]): Analysis<OptionDeclarations, CompositeResult> {
  const analyses = all
    .filter(({ report }) => report)
    .sort((a, b) => (a.report?.order ?? DEFAULT_ORDER) - (b.report?.order ?? DEFAULT_ORDER));
  // Tables about single respondents are given only when they are named.
  const kindOf = (table: string, kind?: TableKind): TableKind =>
    kind === "on-request" || table === ROW_TABLE || table === "typical" ? "on-request" : "detail";
  const tables = analyses.flatMap(({ name, tables: own }) =>
    Object.keys(own).map((table) => [`${name}.${table}`, kindOf(table, kindOfTable({ tables: own }, table))]),
  );
  return {
    name: "report",
    title: "Report",
    description: "Write one page with the findings, charts and methods for a survey or a crosstab.",
    examples: [
      ["credit.csv", "Write credit-report.html"],
      ["credit.csv --target risk --positive bad --title 'Who repays?'", "Add a prediction, and a title"],
      ["hair-eye.csv --out eyes.html", "Report on a crosstab"],
    ],
    options: reportOptions(analyses),
    tables: { findings: "summary", ...Object.fromEntries(tables) },
    mainTables: ["findings"],
    defaultOutput: "-report.html",
    charts: ["map"],
    run: (source, options, context) => runReport(analyses, source, options, context),
    describe: ({ sections }) =>
      sections
        .flatMap(({ chapter }) => chapter?.findings ?? [])
        .map((finding): Block => ({ type: "text", text: `- ${finding}` })),
    sheets: ({ sections }) => sections.flatMap(({ analysis, result }) => analysis.sheets?.(forDisplay(result)) ?? []),
  };
}

function* runReport(
  analyses: readonly Analysis[],
  input: Source,
  given: Options,
  context: RunContext,
): Steps<CompositeResult> {
  const own = resolveOptions(ownOptions, given);
  const guess =
    given.rows !== undefined || given.columns !== undefined
      ? { likely: "crosstab" as const, sure: true }
      : yield* layoutOf(input);
  const layout = own.layout ?? (given.vars || given.target ? "records" : guess.likely);
  const { source, notes } =
    layout === "records" && !own.keepWriteIns
      ? yield* withoutWriteIns(input, !given.vars && !given.keepLists && given.surveyRules !== false)
      : { source: input, notes: [] };
  if (!own.layout && !guess.sure && layout === guess.likely)
    notes.push({
      code: "layout-guessed",
      message: `The file was read as ${layout === "records" ? "one row a case" : "a table of counts"}. If that is wrong, use --layout ${layout === "records" ? "crosstab" : "records"}.`,
    });
  // What is to be predicted must not shape the map or the segments either.
  const options = {
    ...given,
    layout,
    ...(given.target === undefined ? {} : { sup: [given.target, given.sup ?? []].flat() }),
  };

  const sections: CompositeResult["sections"] = [];
  const refusals: InputError[] = [];
  const seen = new Set<string>();
  for (const analysis of analyses)
    try {
      const section = yield* runSection(analysis, source, options, layout, context);
      if (!section) continue;
      const fresh = section.result.notes.filter(({ message }) => !seen.has(message) && seen.add(message));
      sections.push({ ...section, result: { ...section.result, notes: fresh } });
    } catch (error) {
      if (!isInputError(error) || !DOES_NOT_APPLY.test(error.code)) throw error;
      refusals.push(error);
      notes.push({
        code: "section-left-out",
        message: `The section "${analysis.title}" is left out. ${error.message}`,
      });
    }
  if (refusals.length && sections.every(({ result }) => !Object.keys(result.tables).some((name) => name !== "columns")))
    throw refusals[0];
  return compose(sections, notes, layout, own.title);
}

function* runSection(
  analysis: Analysis,
  source: Source,
  given: Options,
  layout: Layout,
  { wants, ...shared }: RunContext,
): Steps<CompositeResult["sections"][number] | undefined> {
  const { report } = analysis;
  if (!report?.layouts.includes(layout)) return undefined;
  const options = report.options ? report.options(given, layout) : given;
  if (!options) return undefined;
  shared.progress(analysis.title);
  const context = {
    ...shared,
    wants: (table: string) => kindOfTable(analysis, table) !== "on-request" || wants(`${analysis.name}.${table}`),
  };
  const result = withLabels(
    yield* perform(analysis.run(source, resolveOptions(analysis.options, options), context)),
    source,
  );
  return { analysis, result, chapter: chapterOf(analysis, forDisplay(result)) };
}

function compose(
  sections: CompositeResult["sections"],
  notes: Note[],
  layout: Layout,
  title?: string,
): CompositeResult {
  const prefixed = <Value>(
    pick: (result: CompositeResult["sections"][number]["result"]) => Partial<Record<string, Value>>,
  ): Record<string, Value> =>
    Object.fromEntries(
      sections.flatMap(({ analysis, result }) =>
        Object.entries(pick(result)).flatMap(([name, value]) =>
          value === undefined ? [] : [[`${analysis.name}.${name}`, value]],
        ),
      ),
    );
  const findings = sections.flatMap(({ analysis, chapter }) =>
    (chapter?.findings ?? []).map((text) => ({ analysis: analysis.name, text })),
  );
  return {
    formatVersion: 1,
    analysis: "report",
    summary: { title: title ?? null, layout, ...prefixed(({ summary }) => summary) },
    tables: { findings, ...prefixed<ResultTable>(({ tables }) => tables) },
    notes: [...notes, ...sections.flatMap(({ result }) => result.notes)],
    sections,
  };
}

import {
  resolveOptions,
  type Analysis,
  type Block,
  type CompositeResult,
  type OptionDeclarations,
  type RunContext,
  type Source,
  type Steps,
} from "@chimap/plugin";
import { forDisplay, layoutOf } from "@chimap/plugin/internal";
import { isInputError, type Note, type InputError } from "@chimap/table";
import * as messages from "../messages.js";
import { compose, sectionTables } from "./compose.js";
import { ownOptions, refuseUnused, reportOptions, sectionOptions, type Options } from "./options.js";
import { runSection, type Section } from "./section.js";

const DEFAULT_ORDER = 100;

/** The report, made from every analysis that declares a section. */
export function createReport(all: readonly Analysis[]): Analysis<OptionDeclarations, CompositeResult> {
  const loaded = all.filter(({ report }) => report);
  const declared = reportOptions(loaded);
  const analyses = loaded.toSorted((a, b) => (a.report?.order ?? DEFAULT_ORDER) - (b.report?.order ?? DEFAULT_ORDER));
  return {
    name: "report",
    title: "Report",
    description: "Write one page with the findings, charts and methods for a survey or a crosstab.",
    examples: [
      ["credit.csv", "Write credit-report.html"],
      ["credit.csv --target risk --positive bad --title 'Who repays?'", "Add a prediction, and a title"],
      ["hair-eye.csv --out eyes.html", "Report on a crosstab"],
    ],
    options: declared,
    tables: { findings: { kind: "summary", respondents: false }, ...sectionTables(analyses) },
    mainTables: ["findings"],
    defaultOutput: "-report.html",
    charts: ["map"],
    run: (source, options, context) => runReport(analyses, declared, source, options, context),
    describe: ({ sections }) =>
      sections
        .flatMap(({ chapter }) => chapter?.findings ?? [])
        .map((finding): Block => ({ type: "text", text: `- ${finding}` })),
    sheets: ({ sections }) => sections.flatMap(({ analysis, result }) => analysis.sheets?.(forDisplay(result)) ?? []),
  };
}

function* runReport(
  analyses: readonly Analysis[],
  declared: OptionDeclarations,
  source: Source,
  given: Options,
  context: RunContext,
): Steps<CompositeResult> {
  const own = resolveOptions(ownOptions, given);
  const guess =
    given.rows !== undefined || given.columns !== undefined
      ? { likely: "crosstab" as const, sure: true }
      : yield* layoutOf(source);
  const layout = own.layout ?? (given.vars || given.target ? "records" : guess.likely);
  const notes: Note[] = [];
  if (!own.layout && !guess.sure && layout === guess.likely) notes.push(messages.layoutGuessed({ layout }));
  const fitting = analyses.filter(({ report }) => report?.layouts.includes(layout));
  refuseUnused(fitting, declared, given, layout);
  // What is to be predicted must not shape the map or the segments either.
  const options = {
    ...given,
    layout,
    ...(given.target === undefined ? {} : { sup: [given.target, given.sup ?? []].flat() }),
  };

  const sections: Section[] = [];
  const refusals: InputError[] = [];
  for (const analysis of fitting) {
    const scoped = sectionOptions(analysis, declared, options);
    const chosen = analysis.report?.options ? analysis.report.options(scoped, layout) : scoped;
    if (!chosen) continue;
    const outcome = yield* runSection(analysis, source, chosen, context);
    if (isInputError(outcome)) {
      refusals.push(outcome);
      notes.push(messages.sectionLeftOut({ section: analysis.title, reason: outcome.code }, outcome));
    } else sections.push(outcome);
  }
  if (
    refusals.length &&
    sections.every(({ result }) => !Object.keys(result.tables).some((name) => !["columns", "decisions"].includes(name)))
  )
    throw refusals[0];
  const findings = sections.flatMap(({ analysis, chapter }) =>
    (chapter?.findings ?? []).map((text) => ({ analysis: analysis.name, text })),
  );
  return compose(sections, { title: own.title ?? null, layout }, findings, notes);
}

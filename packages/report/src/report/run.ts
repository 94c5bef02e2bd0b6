import {
  resolveOptions,
  wait,
  type Analysis,
  type Layout,
  type OptionDeclarations,
  type RunContext,
  type Source,
  type Steps,
} from "@chimap/plugin";
import { chapterOf, forDisplay, layoutOf, ROW_TABLE } from "@chimap/plugin/internal";
import { isInputError, type Note } from "@chimap/table";
import { requireAnswers } from "@chimap/table/internal";
import { inLanguage } from "@chimap/table/language";
import { chooseLanguage, loadLanguage } from "../languages/load.js";
import * as messages from "../messages.js";
import { compose, type ReportResult } from "./compose.js";
import { optionsAsSection, ownOptions, refuseUnused, type Options } from "./options.js";
import { runSection, type Section } from "./section.js";
import { runSections } from "./sections.js";

const DEFAULT_ORDER = 100;
/** The tables that only say how a file was read. A report with no others has nothing to tell. */
const ABOUT_THE_FILE = ["columns", "decisions"];

export function* runReport(
  all: readonly Analysis[],
  declared: OptionDeclarations,
  source: Source,
  given: Options,
  context: RunContext,
): Steps<ReportResult> {
  const own = resolveOptions(ownOptions, given);
  const { layout, notes } = yield* chooseLayout(source, given, own.layout);
  const isAsked = (name: string): boolean => own.sections?.includes(name) ?? false;
  // Of two maps, the first is the one that findings are drawn from, so the layout's own come before those that were added.
  const suited = all.filter(({ report }) => report?.layouts.includes(layout));
  const fitting = [...suited, ...all.filter((analysis) => isAsked(analysis.name) && !suited.includes(analysis))];
  const insisted = Object.entries(given).filter(([name]) => !context.fromConfig?.includes(name));
  refuseUnused(fitting, declared, Object.fromEntries(insisted), layout);

  const planned = toRun(fitting, all, own.sections)
    .map((analysis) => ({ analysis, ...optionsAsSection(analysis, declared, given, layout) }))
    .filter(({ analysis, isUsual }) => isUsual || isAsked(analysis.name));
  const { outcomes, comparisons } = yield* runSections(planned, source, context);
  const sections: Section[] = [];
  for (const [at, outcome] of outcomes.entries()) {
    if (isInputError(outcome)) {
      notes.push(messages.sectionLeftOut({ section: planned[at].analysis.title, reason: outcome.code }, outcome));
      continue;
    }
    const { analysis, result } = outcome;
    // One report never holds two segmentations.
    const rival = result.notes.find(({ code }) => code === "other-segments");
    if (rival) notes.push(rival);
    else sections.push({ analysis, result, chapter: chapterOf(analysis, forDisplay(result)) });
  }
  const refusals = outcomes.filter(isInputError);
  const tells = ({ result }: Section): boolean =>
    Object.keys(result.tables).some((name) => !ABOUT_THE_FILE.includes(name));
  if (refusals.length && !sections.some(tells)) throw refusals[0];

  const lang = chooseLanguage(
    own.lang,
    sections.map(({ result }) => result),
  );
  const summary = { title: own.title ?? null, layout, language: lang };
  const shown = own.sections ?? sections.map(({ analysis }) => analysis.name);
  const asked = { all: own.sections !== undefined, asShown: own.asShown === true };
  const report = inLanguage(yield* wait(loadLanguage(lang)), () =>
    compose({ sections, comparisons, shown, asked, summary, notes }),
  );

  // A table of respondents that is named, such as hcpc.individuals, is made even where its analysis has no section.
  for (const analysis of all) {
    const table = `${analysis.name}.${ROW_TABLE}`;
    if (!listsRows(analysis, layout) || !context.wants(table) || report.tables[table]) continue;
    const { options } = optionsAsSection(analysis, declared, { ...given, sections: [analysis.name] }, layout);
    const outcome = yield* runSection(analysis, source, options, context);
    if (!isInputError(outcome)) report.tables[table] = outcome.result.tables[ROW_TABLE];
  }
  return report;
}

/** Whether it gives a row for each respondent of this input, with no option. */
function listsRows({ tables, options }: Analysis, layout: Layout): boolean {
  const takesLayout = layout === "records" || "rows" in options;
  return takesLayout && ROW_TABLE in tables && !Object.values(options).some(({ required }) => required);
}

function* chooseLayout(source: Source, given: Options, asked?: Layout): Steps<{ layout: Layout; notes: Note[] }> {
  if (asked) return { layout: asked, notes: [] };
  if (given.target) return { layout: "records", notes: [] };
  if (given.vars) return { layout: (yield* layoutOf(source)).sure ?? "records", notes: [] };
  if (given.rows !== undefined || given.columns !== undefined) return { layout: "crosstab", notes: [] };
  const { likely: layout, decision } = yield* layoutOf(source);
  const notes = decision && !decision.quiet ? [decision] : [];
  requireAnswers(notes);
  return { layout, notes };
}

/** In the report's order. Whichever sections are named, the file is described and its questions are counted, since findings quote them. */
function toRun(fitting: readonly Analysis[], all: readonly Analysis[], named?: readonly string[]): Analysis[] {
  const known = all.map(({ name }) => name);
  const unknown = named?.find((name) => !known.includes(name));
  if (unknown !== undefined) throw messages.unknownSection(unknown, known);
  const orderOf = ({ report }: Analysis): number => report?.order ?? DEFAULT_ORDER;
  return fitting
    .filter(({ name, tables }) => !named || named.includes(name) || "questions" in tables || "decisions" in tables)
    .sort((a, b) => orderOf(a) - orderOf(b));
}

import type { Chapter, ChapterPart, Output } from "@chimap/plugin";
import { sum, type Note, type Result } from "@chimap/table";
import { sentences, shareOf, toplineWords } from "@chimap/viz/internal";
import { dataParts, draftParts, type DraftPart, type DraftSection } from "../document/draft.js";
import type { View } from "../document/view.js";
import { batteryTopic } from "../findings/battery.js";
import { cautionsOn } from "../findings/cautions.js";
import { hasPattern } from "../findings/choose.js";
import { isInCodes } from "../findings/codes.js";
import type { Evidence } from "../findings/evidence.js";
import type { Finding } from "../findings/finding.js";
import { certainPairs, goesWithNothing } from "../findings/links.js";
import { unevenLists } from "../findings/offered.js";
import { findingsOf } from "../findings/of-sections.js";
import { capitalised } from "../findings/readable.js";
import { repeatsCaution } from "../findings/repeats.js";
import { BATTERY } from "../findings/said.js";
import { chapterWords } from "../phrases/document.js";
import type { ReportResult } from "../report/compose.js";
import { answerSections, questionId, routing, wholeWording } from "./answers.js";
import { withDrawnAnswers } from "../findings/rare.js";
import { bannerParts } from "./banners.js";
import { comparisonCharts } from "./comparisons.js";
import { mapParts } from "./map.js";
import { methodsSection, tableMethod } from "./methods.js";
import { loneMedianAge } from "./numbers.js";
import { predictionParts } from "./prediction.js";
import { segmentParts, whyNoSegments } from "./segments.js";
import { tableParts } from "./table.js";

/** The findings first, then a chapter for each kind of result, then the methods. */
export function reportSections(view: View): DraftSection[] {
  const { output, palette } = view;
  const report = output.result as ReportResult;
  const { evidence, all, main, others: unworded } = findingsOf(report);
  const outputs = (output.sections ?? []).flatMap((section, i) => {
    const { analysis, result } = report.sections[i];
    return report.shown.includes(analysis.name) ? { ...section, result } : [];
  });
  const differences = comparisonCharts("difference", all, main, palette);
  const links = comparisonCharts("link", all, main, palette);
  const batteries = comparisonCharts("said", main, main, palette);
  const before = {
    overviews: [...batteries.values()],
    hasAge: evidence.toplines && loneMedianAge(evidence.toplines) !== undefined,
  };
  const isReal = hasPattern(evidence);
  const asked = { ...report.asked, all: report.asked.all || outputs.length === 1 };

  const chapter = (title: string, source: Result | undefined, partsOf: (own: Output) => DraftPart[]): DraftSection[] =>
    outputs.filter(({ result }) => result === source).map((own) => ({ title, parts: partsOf(own.output) }));
  // Beside other chapters, an empty one is not worth its page, so the methods tell of it.
  const lacking = new Map<Result | undefined, string>();
  const chapterOr = (
    title: string,
    source: Result | undefined,
    partsOrReason: (own: Output) => DraftPart[] | string,
  ): DraftSection[] =>
    chapter(title, source, (own) => {
      const parts = partsOrReason(own);
      if (typeof parts !== "string") return parts;
      lacking.set(source, parts);
      return asked.all ? [{ type: "text", text: parts }] : [];
    });
  const others = outputs
    .filter(({ result }) => unworded.some((section) => section.result === result))
    .map((own) => ({ ...own, chapter: own.chapter ?? plainChapter(own.output) }));
  const ifShown = (result: Result | undefined): Result | undefined => (lacking.has(result) ? undefined : result);
  const isNamed = ({ name }: { name: string }): boolean => output.namedTables.includes(name);
  const unlinked = main.find((finding) => goesWithNothing(finding, evidence));
  const caution = repeatsCaution(evidence);
  const items = [
    ...main.map((finding) => ({
      topic: topicInList(finding),
      text: finding.headline
        ? sentences(`${finding.headline}.`, finding === unlinked && chapterWords.goesWithNothing())
        : finding.text,
      bases:
        finding.bases &&
        sentences(
          `${capitalised(finding.bases)}.`,
          finding.kind === "said" && finding.questions[0]?.type === "multi-select" && toplineWords.several(),
          whoWasAsked(finding, evidence),
          finding.questions.length > 0 && cautionsOn(finding.questions[0], evidence),
          contextOf(finding),
        ),
      chart: (batteries.get(finding) ?? differences.get(finding) ?? links.get(finding))?.id ?? chartOf(finding),
    })),
    ...others.flatMap((own) => own.chapter.findings.map((text) => ({ text }))),
    ...(caution ? [{ text: caution }] : []),
    ...(isInCodes(evidence) ? [{ text: chapterWords.inCodes() }] : []),
  ];
  return [
    { title: chapterWords.findings(), parts: [{ type: "findings", items }] },
    ...(outputs.some(({ result }) => result === evidence.toplines) ? answerSections(evidence, all, view, before) : []),
    ...chapter(chapterWords.byGroup(), evidence.toplines, (own) =>
      asked.asShown ? bannerParts(own.revised((whole) => withDrawnAnswers(whole, evidence, view.least))) : [],
    ),
    { title: chapterWords.differences(), parts: [...differences.values()] },
    ...chapterOr(chapterWords.links(), evidence.pairs, (own) => {
      if (!asked.asShown) return links.size ? [...links.values()] : whyNoLinks(evidence);
      const remarks = links.size ? [] : [whyNoLinks(evidence)];
      return [...links.values(), { type: "pending", output: own, name: "associations", remarks }];
    }),
    ...chapter(chapterWords.table(), evidence.table, () => tableParts(evidence.table as Result, palette)),
    ...chapterOr(chapterWords.map(), evidence.map, (own) => mapParts(evidence, own, isReal, asked)),
    ...chapterOr(chapterWords.segments(), evidence.segments, (own) => {
      const parts = segmentParts(evidence, own, palette, isReal, asked);
      return parts.length ? parts : whyNoSegments(evidence);
    }),
    ...chapter(chapterWords.prediction(), evidence.prediction, () => predictionParts(evidence, main, palette)),
    ...others.map((own) => ({ title: own.chapter.title, parts: draftParts(own.chapter.parts, own.output) })),
    { title: chapterWords.tables(), parts: output.namedTables.length ? dataParts(output).filter(isNamed) : [] },
    methodsSection(
      view,
      { ...evidence, map: ifShown(evidence.map), segments: ifShown(evidence.segments) },
      outputs.flatMap(({ result, chapter: own }) => {
        if (result === evidence.table && result.summary.control === undefined) return tableMethod(result);
        return lacking.get(result) ?? (result === evidence.pairs ? [] : own?.methods.join(" ") || []);
      }),
      report.notes.filter((note) => !isOnlyOf([...lacking.keys()], note, report)),
    ),
  ];
}

/** Among findings that have headings, one with none would seem to go on from the one before. */
function topicInList({ kind, topic, questions: [question] }: Finding): string | undefined {
  if (kind === "segments") return chapterWords.segments();
  if (topic || kind !== "said" || !question || question.items.length === 1) return topic;
  return question.rating ? batteryTopic(question) : question.title;
}

/** A link may be beyond doubt and still not be worth telling. */
function whyNoLinks({ pairs }: Evidence): string {
  return pairs && certainPairs(pairs).length ? chapterWords.untoldLinks() : chapterWords.noLinks();
}

/** Whether a note speaks of nothing but some results, such as those that the report does not show. */
function isOnlyOf(results: readonly (Result | undefined)[], note: Note, { sections }: ReportResult): boolean {
  // The sections' copies may be in other words.
  const isIt = ({ code, params }: Note): boolean =>
    code === note.code && JSON.stringify(params) === JSON.stringify(note.params);
  const sources = sections.filter(({ result }) => result.notes.some(isIt));
  return sources.length > 0 && sources.every(({ result }) => results.includes(result));
}

/** A result among only some would be taken for everyone's. */
function whoWasAsked({ questions: [question] }: Finding, evidence: Evidence): string | undefined {
  const gate = question?.gate && evidence.columns.get(question.gate.variable)?.item;
  const isOfSome = gate && sum(question.gate?.answers.map((label) => shareOf(gate, label)) ?? []) < 0.9;
  return isOfSome || unevenLists(evidence).has(question) ? routing(question, evidence) : undefined;
}

/** In characters. A longer wording is left to the question's own chart. */
const LONGEST_CONTEXT = 280;

/** What came before a question may be what it is about. */
function contextOf({ code, questions: [question] }: Finding): string | undefined {
  if (!question?.wording || code === BATTERY || question.wording.length > LONGEST_CONTEXT) return undefined;
  return question.wording.startsWith(question.title) ? undefined : wholeWording(question);
}

/** The id of the chart that the report has anyway for a finding. */
function chartOf({ kind, values, questions: [question] }: Finding): string | undefined {
  if (question && kind !== "contrast" && kind !== "segments") return questionId(question);
  if (kind === "nothing" || values?.median !== undefined) return undefined;
  return kind === "said" || kind === "difference" ? "table" : kind;
}

/** For an analysis that declares a section and does not write one. */
function plainChapter(output: Output): Chapter {
  const charts = output.chartNames.map((name): ChapterPart => ({ type: "chart", name }));
  const tables = dataParts(output).map(({ name }): ChapterPart => ({ type: "data", name }));
  return { title: output.title, findings: [], parts: [...output.summary, ...charts, ...tables], methods: [] };
}

import { dataParts, type DraftPart, type DraftSection } from "../document/draft.js";
import type { View } from "../document/view.js";
import { allFindings } from "../findings/choose.js";
import { gatherEvidence } from "../findings/evidence.js";
import { chapterWords, methodWords } from "../phrases/document.js";
import { answerSections } from "./answers.js";
import { notesForReaders } from "./notes.js";

/** The document of one analysis: its main chart and its summary, then its other charts and its tables. */
export function analysisSections({ output, language, palette }: View): DraftSection[] {
  const evidence = gatherEvidence([output.result]);
  const answers = evidence.toplines ? answerSections(evidence, allFindings(evidence), palette) : [];
  const charts = output.chartNames
    .filter((name) => !(answers.length && name === "toplines"))
    .map((name): DraftPart => ({ type: "pending", output, name }));
  // An analysis words its summary for the analyst, in English.
  const summary: DraftPart[] = language
    ? [{ type: "heading", text: chapterWords.englishSummary() }, ...output.summary]
    : output.summary;
  return [
    ...answers,
    { title: chapterWords.summary(), parts: [...charts.slice(0, 1), ...summary] },
    { title: methodWords.notes(), parts: [{ type: "list", items: notesForReaders(output.result.notes) }] },
    { title: chapterWords.moreCharts(), parts: charts.slice(1) },
    { title: chapterWords.tables(), parts: dataParts(output) },
  ];
}

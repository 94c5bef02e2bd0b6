import { type Analysis, type Block, type OptionDeclarations } from "@chimap/plugin";
import { forDisplay } from "@chimap/plugin/internal";
import { toRecords } from "@chimap/table";
import { sectionTables, type ReportResult } from "./compose.js";
import { reportOptions } from "./options.js";
import { runReport } from "./run.js";

/** The report, made from every analysis that declares a section. */
export function createReport(all: readonly Analysis[]): Analysis<OptionDeclarations, ReportResult> {
  const declared = reportOptions(all);
  return {
    name: "report",
    title: "Report",
    description:
      "Write the findings, charts and methods of a survey or a crosstab, as a page, a deck, a Word file or a PDF.",
    examples: [
      ["credit.csv", "Write credit-report.html"],
      ["credit.csv --target risk --positive bad --title 'Who repays?'", "Add a prediction, and a title"],
      ["credit.csv --out report.pptx --lang fr", "Write a deck, in French"],
      ["hair-eye.csv --out eyes.html", "Report on a crosstab"],
    ],
    options: declared,
    tables: { findings: { kind: "summary", respondents: false }, ...sectionTables(all) },
    mainTables: ["findings"],
    defaultOutput: "-report.html",
    charts: ["map"],
    run: (source, options, context) => runReport(all, declared, source, options, context),
    describe: ({ tables }) =>
      toRecords(tables.findings ?? []).map(({ text }): Block => ({ type: "text", text: `- ${text}` })),
    sheets: ({ sections }) => sections.flatMap(({ analysis, result }) => analysis.sheets?.(forDisplay(result)) ?? []),
  };
}

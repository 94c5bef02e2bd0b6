import type { Chapter, ChapterPart, Output } from "@chimap/plugin";
import { formatCount, type Note } from "@chimap/table";
import { groupBy, inWords, wordingOf } from "@chimap/table/internal";
import { dataParts, figurePart } from "../page/from-output.js";
import type { Page, Part, Section } from "../page/page.js";

/** The findings first, then a section for each analysis, then the methods. */
export async function reportPageOf(report: Output): Promise<Page> {
  const sections = (report.sections ?? []).map(({ output, chapter }) => ({
    output,
    chapter: chapter ?? plainChapter(output),
  }));
  const covered = new Set(sections.flatMap(({ chapter }) => chapter.covers ?? []));
  const seen = new Set<string>();
  const body: Section[] = [];
  for (const { output, chapter } of sections) {
    const parts: Part[] = [];
    for (const part of chapter.parts) parts.push(...(await partsOf(part, output)));
    body.push({
      title: chapter.title,
      parts: [
        ...parts,
        ...headed(
          "Notes",
          forReaders(
            output.result.notes.filter(
              ({ code, message }) => !covered.has(code) && !seen.has(message) && seen.add(message),
            ),
          ),
        ),
      ],
    });
  }
  const inSections = new Set(sections.flatMap(({ output }) => output.result.notes));
  const { title } = report.result.summary;
  const findings = sections.flatMap(({ chapter }) => chapter.findings);
  const named = dataParts(report).filter(({ name }) => report.namedTables.includes(name));
  const methods: Part[] = [
    ...sections.flatMap(({ chapter }) => chapter.methods).map((text): Part => ({ type: "text", text })),
    ...headed("How the file was read", forReaders(report.result.notes.filter((note) => !inSections.has(note)))),
    ...headed(
      "To reproduce this report",
      report.origin ? [`Command: ${report.origin.command}`, `Versions: ${report.origin.versions.join(", ")}`] : [],
    ),
  ];
  return {
    title: typeof title === "string" ? title : titleOf(report.inputName),
    subtitle: [`A report on ${report.inputName}`, report.accounting?.text].filter(Boolean).join(". "),
    sections: [
      { title: "Main findings", parts: findings.length ? [{ type: "list", items: findings } as const] : [] },
      ...body,
      { title: "Tables", parts: named },
      { title: "Methods", parts: methods },
    ].filter(({ parts }) => parts.length),
  };
}

/** For an analysis that declares a section and does not write one. */
function plainChapter(output: Output): Chapter {
  const charts = output.chartNames.map((name): ChapterPart => ({ type: "chart", name }));
  const tables = dataParts(output).map(({ name }): ChapterPart => ({ type: "data", name }));
  return { title: output.title, findings: [], parts: [...output.summary, ...charts, ...tables], methods: [] };
}

async function partsOf(part: ChapterPart, output: Output): Promise<Part[]> {
  if (part.type === "data") return dataParts(output).filter(({ name }) => name === part.name);
  if (part.type !== "chart") return part.type === "list" && !part.items.length ? [] : [part];
  return output.chartNames.includes(part.name) ? [await figurePart(output, part.name, part.options)] : [];
}

function headed(text: string, items: string[]): Part[] {
  return items.length
    ? [
        { type: "heading", text },
        { type: "list", items },
      ]
    : [];
}

const MOST_ALIKE = 3;

/** A report's reader cannot change the options, so the advice is left out. */
function forReaders(notes: readonly Note[]): string[] {
  const plain = (one: Note): string => inWords({ ...one, wording: { ...wordingOf(one), advice: undefined } });
  return [...groupBy(notes, ({ code }) => code).values()].flatMap((alike) =>
    alike.length > MOST_ALIKE
      ? [`${plain(alike[0])} There are ${formatCount(alike.length - 1)} more notes like this.`]
      : alike.map(plain),
  );
}

/** "spring_wave-2.csv" is "Spring wave 2". */
function titleOf(inputName: string): string {
  const words =
    inputName
      .replace(/(?:\.\w{2,7})?(?:\.gz)?$/, "")
      .replace(/[_-]+/g, " ")
      .trim() || "Report";
  return words.charAt(0).toUpperCase() + words.slice(1);
}

import type { Output } from "@chimap/plugin";
import { formatShare, listOf, sum, type Note, type Result } from "@chimap/table";
import { mapScene } from "@chimap/viz";
import { hasQuestions, hasTable } from "@chimap/viz/internal";
import type { DraftSection } from "../document/draft.js";
import { rowsAccountedFor } from "../document/heading.js";
import type { View } from "../document/view.js";
import { amountFindings } from "../findings/amounts.js";
import { quoted } from "../findings/cite.js";
import { DIFFERENCE_LEVEL } from "../findings/differences.js";
import type { Evidence } from "../findings/evidence.js";
import { LINK_LEVEL } from "../findings/links.js";
import { formalitiesAmong } from "../findings/subjects.js";
import { wordingOf } from "../findings/readable.js";
import { chapterWords, methodWords } from "../phrases/document.js";
import { numberWords } from "../phrases/numbers.js";
import { notesForReaders } from "./notes.js";

/** A report gives no p-value and no strength for a table, so its methods tell only what the test decided. */
export function tableMethod({ summary: { pValue, alpha, severalTicks } }: Result): string[] {
  if (typeof pValue !== "number") return [];
  return [
    methodWords.table({
      level: formatShare(Number(alpha), Number(alpha) < 0.01 ? 1 : 0),
      ticks: severalTicks === true,
    }),
  ];
}

/** What was done to the data and how each claim was tested. This is the one place that speaks of statistics.
 * Links are held to the report's own level, so the methods of the section that tested them are not among `ownMethods`. */
export function methodsSection(
  { output, least }: View,
  evidence: Evidence,
  ownMethods: readonly string[],
  notes: readonly Note[],
): DraftSection {
  const { toplines, groups, pairs, map, segments, weighted } = evidence;
  const { origin } = output;
  const items = [
    ...sampleSentences(output),
    toplines && methodWords.shares(),
    rangeOfBases(evidence, least),
    weighted && methodWords.weighted({ effective: Math.round(Number(toplines?.summary.effectiveSize)) }),
    formalitiesAmong(evidence.questions).length > 0 && methodWords.formalities(),
    evidence.illegible > 0 && methodWords.illegible({ count: evidence.illegible }),
    ...evidence.abbreviated.map((one) => methodWords.abbreviated({ question: quoted(wordingOf(one)) })),
    ...dataSentences(notes, map && segments ? "both" : (map && "map") || (segments && "segments")),
    groups.some(({ by }) => by !== null) && methodWords.differences({ level: formatShare(DIFFERENCE_LEVEL, 0) }),
    amountFindings(evidence).some(({ kind }) => kind === "difference") && numberWords.method(),
    pairs && methodWords.links({ weighted, level: formatShare(LINK_LEVEL, 0) }),
    ...new Set(ownMethods),
    map &&
      ["categories", "rows"].some((name) => hasTable(map, name, ["dim1"])) &&
      methodWords.axes({ axes: listOf(mapScene(map).axisTitles.slice(0, 2)) }),
    least > 0 && toplines && methodWords.privacy({ least }),
  ].filter((item) => typeof item === "string");
  const made = origin
    ? [methodWords.command(origin), methodWords.versions({ versions: origin.versions.join(", ") })]
    : [];
  return {
    title: chapterWords.methods(),
    parts: [
      { type: "list", items },
      {
        type: "notes",
        title: methodWords.notes(),
        items: notesForReaders(notes),
        onlyOnPage: toplines !== undefined,
      },
      { type: "notes", title: methodWords.reproduce(), items: made },
    ],
  };
}

/** The rows that were read, and why some are no part of the sample. A chapter that uses fewer than the questions do gives its own base. */
function sampleSentences(output: Output): string[] {
  const own = output.sections?.find((section) => hasQuestions(section.output.result))?.output;
  if (!own?.accounting) return [rowsAccountedFor(output)];
  const { accounting, result } = own;
  const dropped = ["test-responses", "stray-rows"].flatMap((kind) => {
    const columns = result.notes.filter(({ code }) => code === kind).map(({ params }) => params?.column);
    const filters = accounting.reasons.filter(
      ({ code, params }) => code === "rows-filtered" && columns.includes(params?.column),
    );
    const rows = sum(filters.map(({ params }) => Number(params?.leftOut)));
    return rows ? methodWords.notOfSample({ rows, tests: kind === "test-responses" }) : [];
  });
  return [rowsAccountedFor({ ...output, accounting, sections: [] }), ...dropped];
}

function rangeOfBases({ questions }: Evidence, least: number): string | undefined {
  const formalities = formalitiesAmong(questions);
  const bases = questions
    .filter((question) => !formalities.includes(question))
    .flatMap(({ items }) => items.map(({ base }) => Math.round(base)))
    .filter((base) => base >= Math.max(least, 1));
  const [fewest, most] = [Math.min(...bases), Math.max(...bases)];
  return fewest < most ? methodWords.bases({ fewest, most }) : undefined;
}

/** The decisions that change what a reader takes a number to mean. `shown` is which of the map and the segments there are. */
function dataSentences(notes: readonly Note[], shown = ""): string[] {
  const sentences = notes.flatMap(({ code, params }) => {
    if (!shown && /drop-out|non-answer/.test(code)) return [];
    if (code === "column-left-out" && params?.kind === "text") return methodWords.freeText();
    // The first page names a filter.
    const rows = code === "rows-filtered" ? 0 : params?.leftOut;
    if (typeof rows === "number" && rows > 0)
      return code.includes("drop-out") ? methodWords.dropOuts({ rows, shown }) : methodWords.leftOut({ rows });
    if (code.includes("non-answer")) return methodWords.nonAnswers({ shown });
    return code.includes("write-in") ? methodWords.writeIns() : [];
  });
  return [...new Set(sentences)];
}

import type { Label, Result } from "@chimap/table";
import { hasQuestions, hasTable, isWeighted, questionsOf, recordsOf, type Question } from "@chimap/viz/internal";
import { columnsOf, type Column } from "./cite.js";
import { withHeadings } from "./headings.js";
import { withLegendApart } from "./legend.js";
import type { Average } from "./medians.js";
import { withMouldsJoined } from "./moulds.js";
import { hasAbbreviations, isScattered } from "./own-words.js";
import { isPiped, readableQuestions, wordingOf, type Headed } from "./readable.js";
import { sharesOf, type ShareRecord } from "./shares.js";
import { withTwinsMarked } from "./twins.js";

export type { Column };

/** Shares by group, which a report counts besides its sections: by each demographic and its opening question, and across its likeliest links. */
export interface Comparisons {
  groups: ShareRecord[];
  links: ShareRecord[];
  /** Of the numbers, in the same groups. */
  means: Average[];
  /** The columns that chose the rows. */
  filters?: string[];
}

/** The results that findings are drawn from. Each is known by the shape of its tables, never by its analysis's name. */
export interface Evidence extends Comparisons {
  toplines?: Result;
  pairs?: Result;
  /** A two-way table's cells. */
  table?: Result;
  map?: Result;
  segments?: Result;
  prediction?: Result;
  questions: Headed[];
  /** How many more would give a chart that nobody could read. */
  illegible: number;
  /** Those left out because one answer stands under two labels. */
  abbreviated: Question[];
  columns: Map<string, Column>;
  weighted: boolean;
  /** A block of identical rows: its share of the sample, and what it answered. */
  repeats?: { share: number; columns: string[]; labels: Label[] };
}

export function gatherEvidence(results: readonly Result[], comparisons: Partial<Comparisons> = {}): Evidence {
  const shaped = (name: string, ...fields: string[]): Result | undefined =>
    results.find((result) => hasTable(result, name, fields));
  const toplines = results.find(hasQuestions);
  const asked = toplines ? questionsOf(toplines) : [];
  const legible = asked.filter((one) => !isScattered(one) && !isPiped(one, asked));
  const segments = toplines?.notes.flatMap(({ code, params }) =>
    code === "segment-column" ? String(params?.column) : [],
  );
  const ofWho = [...(comparisons.filters ?? []), ...(segments ?? [])];
  const read = readableQuestions(legible.map((one) => asWhoIfAmong(one, ofWho))).map(withLegendApart);
  const own = read.filter((question) => !read.some((other) => isEchoOf(question, other)));
  const abbreviated = own.filter(hasAbbreviations);
  const questions = withTwinsMarked(withHeadings(withMouldsJoined(own.filter((one) => !abbreviated.includes(one)))));
  return {
    toplines,
    pairs: shaped("pairs", "a", "b", "pValue", "headline", "correctedV"),
    table: shaped("cells", "row", "column", "observed", "adjustedResidual"),
    map: results.find((result) => result.tables.axes && "suggestedDims" in result.summary),
    segments: shaped("clusters", "cluster", "size", "share"),
    prediction: results.find(({ summary }) => "baselineAccuracy" in summary),
    questions,
    illegible: asked.length - legible.length,
    abbreviated,
    columns: columnsOf(questions),
    weighted: toplines !== undefined && isWeighted(toplines),
    repeats: results.flatMap(({ notes }) => notes).find(({ code }) => code === "repeated-answers")
      ?.params as Evidence["repeats"],
    groups: comparisons.groups ?? (toplines ? sharesOf(toplines) : []),
    links: comparisons.links ?? [],
    means: comparisons.means ?? (toplines ? recordsOf<Average>(toplines, "means") : []),
  };
}

/** The question that chose the rows says who is in the report, as do saved segments. Their shares are no result. */
function asWhoIfAmong(question: Question, columns: readonly string[]): Question {
  const [{ variable }, ...others] = question.items;
  return columns.includes(variable) && !others.length ? { ...question, demographic: true } : question;
}

/** Whether it only repeats another question: as the tool's own grouping of its scores, or as what was typed under its "Other". */
function isEchoOf(question: Question, other: Question): boolean {
  if (question.title.endsWith(" - Group")) return question.title === `${wordingOf(other)} - Group`;
  const followsIt = other.items.some(({ variable }) => variable === question.gate?.variable);
  return followsIt && wordingOf(question) === wordingOf(other);
}

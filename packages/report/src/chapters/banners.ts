import type { Output } from "@chimap/plugin";
import { formatShare, range, sum, type Result } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { currentLanguage, inLanguage } from "@chimap/table/language";
import { questionsOf, recordsOf, sentences, toplineWords } from "@chimap/viz/internal";
import type { TablePart } from "../document/document.js";
import type { DraftPart } from "../document/draft.js";
import { quoted } from "../findings/cite.js";
import { bannerWords, chapterWords } from "../phrases/document.js";
import { citeWords } from "../phrases/findings.js";

/** What a sheet of paper has room for, beside the answers and their total. */
const MOST_GROUPS = 7;
const LEADING_COLUMNS = 2;
/** Some always skip a question. Groups that together hold less of the sample than this may be unlike the total beside them. */
const MOST_OF_ALL = 2 / 3;

/** Every table of the answers by group, each under its question. The analysis sets them out after each question's chart. */
export function bannerParts({ chapter, result }: Output): DraftPart[] {
  const banners = recordsOf(result, "groups").map(({ by }) => String(by));
  const pieces = piecesOf(banners);
  if (!chapter || !pieces.length) return [];
  const areSegments = banners.map((by) =>
    result.notes.some(({ code, params }) => code === "segment-column" && params?.column === by),
  );
  const questions = questionsOf(result);
  const parts = chapter.parts.flatMap((part, i): DraftPart[] => {
    if (part.type === "table")
      return pieces.map((groups) => withColumns(translated(part, areSegments), groups)).filter(hasFigures);
    if (part.type === "text") return part.detail ? [{ type: "text", text: keyOf(result) }] : [];
    if (chapter.parts[i + 1]?.type !== "table") return [];
    if (part.type === "heading") return [{ type: "heading", text: part.text }];
    const asked = part.type === "chart" && questions[Number((part.options as { question: string }).question) - 1];
    return asked ? [{ type: "heading", text: asked.title }] : [];
  });
  // A banner's own question is left with no table.
  return parts.filter((part, i) => part.type !== "heading" || (parts[i + 1]?.type ?? "heading") !== "heading");
}

/** Which question each column is of, and what the marks mean. */
function keyOf(result: Result): string {
  const groups = recordsOf<{ by: string; letter: string; share: number }>(result, "groups");
  const banners = [...groupBy(groups, ({ by }) => by)].map(([by, own]) => {
    const letters = own.length > 1 ? `${own[0].letter}–${own[own.length - 1].letter}` : own[0].letter;
    const name = quoted(result.labels?.[by] ?? by);
    const share = sum(own.map((group) => group.share));
    const caution = share < MOST_OF_ALL && bannerWords.covering({ name, share: formatShare(share, 0) });
    return sentences(`${citeWords.named({ name: letters, label: name })}.`, caution);
  });
  return [...banners, bannerWords.marks()].join(" ");
}

const OWN_WORDS = [
  ...[bannerWords.total, bannerWords.first, bannerWords.meanRank, bannerWords.mean, bannerWords.meanScore],
  ...[bannerWords.standardError, bannerWords.standardDeviation, chapterWords.median, chapterWords.base],
  toplineWords.other,
];
const IN_ENGLISH = new Map(inLanguage(undefined, () => OWN_WORDS.map((words) => [words(), words] as const)));

/** A table with the analysis's own words and decimals in the current language. */
function translated({ head, rows }: TablePart, areSegments: readonly boolean[]): TablePart {
  const wordsFor = (text: string): string =>
    IN_ENGLISH.get(text)?.() ??
    text.replace(/^(Top|Bottom) (\d)(?= \()/, (_, end, count: string) =>
      bannerWords.net({ top: end === "Top", count }),
    );
  const mark = currentLanguage()?.decimalMark ?? ".";
  return {
    type: "table",
    head: head.map((text, j) =>
      j < LEADING_COLUMNS ? wordsFor(text) : groupHeading(text, areSegments[j - LEADING_COLUMNS]),
    ),
    rows: rows.map(([name, ...cells]) => [wordsFor(name), ...cells.map((cell) => cell.replace(/\.(?=\d\d$)/, mark))]),
  };
}

/** "Segment: 1. Larks A" is "Segment: Larks (A)". Its letter already tells a group from the others. */
function groupHeading(text: string, isSegment: boolean): string {
  return (isSegment ? text.replace(/(?<=^|: )\d+\. /, "") : text).replace(/ ([A-Z]+)$/, " ($1)");
}

/** The groups of each piece of a table. A banner is cut only where it is too wide by itself. */
function piecesOf(banners: readonly string[]): number[][] {
  const pieces: number[][] = [];
  for (const own of groupBy(range(banners.length), (j) => banners[j]).values()) {
    const last = pieces.at(-1);
    const width = Math.ceil(own.length / Math.ceil(own.length / MOST_GROUPS));
    if (last && last.length + own.length <= MOST_GROUPS) last.push(...own);
    else pieces.push(...groupBy(own, (j) => Math.floor((j - own[0]) / width)).values());
  }
  return pieces;
}

function withColumns({ head, rows }: TablePart, groups: readonly number[]): TablePart {
  const cut = (cells: string[]): string[] => [
    ...cells.slice(0, LEADING_COLUMNS),
    ...groups.map((j) => cells[LEADING_COLUMNS + j]),
  ];
  return { type: "table", head: cut(head), rows: rows.map(cut) };
}

/** A banner's own question has no figures under it. */
function hasFigures({ rows }: TablePart): boolean {
  return rows.some((row) => row.slice(LEADING_COLUMNS).some(Boolean));
}

// Questions that are worded the same, and what tells them apart.
import { groupBy, shorten } from "@chimap/table/internal";
import { withoutNumber } from "@chimap/understand";
import { isStacked, type Question } from "@chimap/viz/internal";
import { chapterWords } from "../phrases/document.js";
import { answerText, columnsOf, isGrid, quoted, type Column } from "./cite.js";
import { leadInOf } from "./follow-ups.js";
import { scaleText } from "./headings.js";
import { wordingOf, type Headed } from "./readable.js";

const LONGEST_ITEM = 40;

/** The first thing that tells them all apart. */
function marksOf(twins: readonly Question[], columns: ReadonlyMap<string, Column>): string[] {
  const marks: ((question: Question, i: number) => string)[] = [
    () => "",
    ({ title }) => / \((\d)\)$/.exec(title)?.[1] ?? "",
    ({ title }) => title.slice(0, title.length - withoutNumber(title).length).replace(/[\s.):-]+$/, ""),
    ({ type }) => (type === "multi-select" ? chapterWords.severalAnswers() : ""),
    (question) => (question.rating ? scaleText(question) : ""),
    ({ gate }) => {
      const column = gate && columns.get(gate.variable);
      return column ? chapterWords.after({ answers: answerText(column, gate.answers) }) : "";
    },
    (question) => (isStacked(question) ? `${quoted(shorten(question.items[0].name, LONGEST_ITEM))}, …` : ""),
    (_, i) => (i ? String(i + 1) : ""),
  ];
  return marks.map((mark) => twins.map(mark)).find((texts) => new Set(texts).size === twins.length) ?? [];
}

/** Grids under one stem are told apart by their items, unless they share one. */
function isMistakable(question: Question, other: Question): boolean {
  if (question === other) return false;
  if (!isGrid(question) && !isGrid(other)) return !question.untitled;
  return question.items.some(({ name }) => other.items.some((item) => item.name === name));
}

/** The questions, each with a `mark` if a sentence or a label could be taken for another's, or would mean nothing alone. */
export function withTwinsMarked(questions: readonly Headed[]): Headed[] {
  const columns = columnsOf(questions);
  const marks = new Map(
    [...groupBy(questions, wordingOf).values()].flatMap((alike) => {
      const twins = alike.filter((question) => alike.some((other) => isMistakable(question, other)));
      return marksOf(twins, columns).map((mark, i) => [twins[i], mark] as const);
    }),
  );
  return questions.map((question) => {
    const mark = marks.get(question) || leadInOf(question, questions, columns);
    return mark ? { ...question, mark } : question;
  });
}

/** A heading for each question's chart. It bears the mark that sentences give, and those that still share one add what differs. */
export function distinctHeadings(
  questions: readonly Headed[],
  columns: ReadonlyMap<string, Column>,
): Map<Question, string> {
  const titleOf = ({ title, mark }: Headed): string =>
    !mark || title.startsWith(mark) ? title : `${title.replace(/ \(\d\)$/, "")} (${mark})`;
  return new Map(
    [...groupBy(questions, titleOf)].flatMap(([title, twins]) =>
      marksOf(twins, columns).map((mark, i) => [twins[i], mark ? `${title} (${mark})` : title] as const),
    ),
  );
}

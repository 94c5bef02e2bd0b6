import { basicWords } from "@chimap/table/language";
import { shortQuestion, yesOrNo } from "@chimap/understand";
import { isByPlace, oneLine, shareOf, toplineWords, type Question } from "@chimap/viz/internal";
import { citeWords } from "../phrases/findings.js";
import type { Column } from "./evidence.js";

/** A label, whole, in the language's quotation marks. */
export function quoted(text: string): string {
  // Write-ins are gathered under an English label, whatever the questionnaire's language.
  return basicWords.quoted({ text: text === "Other" ? toplineWords.other() : oneLine(text) });
}

/** A question without its instructions, such as "Select all that apply", or a closing colon. */
export function wordingOf({ title }: Question): string {
  const short = shortQuestion(title);
  // A short form that has lost its opening words is no longer what was asked.
  const end = title.lastIndexOf("?") + 1;
  const isExplained = end > 0 && /[^.][.)]$/.test(title);
  const cut = title.includes(short) && !isExplained ? title.indexOf(short) + short.length : end;
  const hasInstruction = cut > 0 && /\p{L}/u.test(title.slice(cut));
  return (hasInstruction ? title.slice(0, cut) : title).replace(/\s*(?::|…|\.\.\.)$/, "");
}

/** Whether it was put to people, or is the mere name of a variable, such as "housing". */
export function isAsked(question: Question): boolean {
  return question.ofPeople || question.items.length > 1 || isWorded(question);
}

/** Whether it is a sentence, or a question's code. */
export function isWorded({ title }: Question): boolean {
  return title.includes("?") || title.split(" ").length > 3 || /^\p{L}{1,2}\d/u.test(title);
}

/** Each item of a grid is a question of its own. The boxes of a multi-select, and the items of a ranking, are answers. */
function isGrid({ type, items }: Question): boolean {
  return items.length > 1 && type !== "multi-select" && type !== "ranking";
}

/** What one column asks. */
export function askedText({ question, item }: Column): string {
  const stem = wordingOf(question);
  if (!isGrid(question)) return stem;
  // A stem such as "Q7" says nothing.
  if (question.untitled || !stem.includes(" ")) return item.name;
  return /[?.!]$/.test(stem) ? `${stem} ${item.name}` : citeWords.named({ name: stem, label: item.name });
}

/** Whether all that is known of what a column asks is a code, such as "Q7_2". */
function isCoded(column: Column): boolean {
  return /^\p{L}{1,2}\d[\d_.]*[a-z]?$/u.test(askedText(column));
}

/** Whether a column has only a code, and its answers say what was asked. A "Yes" or an "Often" does not. */
export function isToldByAnswers(column: Column, answers: readonly string[]): boolean {
  const { question, item } = column;
  if (!isCoded(column) || question.rating || isGrid(question)) return false;
  if (question.type === "multi-select")
    return speaksAlone(item.name) && !isCoded({ question: { ...question, title: item.name }, item });
  return answers.every((label) => speaksAlone(label) && typeof yesOrNo(label) !== "boolean");
}

/** Whether a reader with no codebook is left guessing: at what a code asked, or at what the answer "2" stands for. */
export function isObscure(column: Column, answers: readonly string[]): boolean {
  if (isCoded(column)) return !isToldByAnswers(column, answers);
  return column.item.tick === null && answers.length === 1 && /^\d$/.test(answers[0]);
}

export function anyOf(labels: readonly string[]): string {
  const all = labels.map(quoted);
  return all.length < 2 ? all[0] : basicWords.or({ first: all.slice(0, -1).join(", "), last: all[all.length - 1] });
}

export function isUnticked({ item }: Column, label: unknown): boolean {
  return item.tick !== null && label !== item.tick;
}

/** Answers as they stand after `askedText`: “Turkey”, a ticked box's own name, or “Price” in place 1. */
export function answerText(column: Column, answers: readonly string[]): string {
  const { question, item } = column;
  if (question.type === "multi-select")
    return isUnticked(column, answers[0]) ? citeWords.unticked({ item: quoted(item.name) }) : quoted(item.name);
  if (isByPlace(question))
    return citeWords.placed({ item: anyOf(answers), place: String(question.items.indexOf(item) + 1) });
  return question.type === "ranking"
    ? citeWords.placed({ item: quoted(item.name), place: answers.join(", ") })
    : anyOf(answers);
}

/** Answers as they stand under the whole question's title, where a grid's item must be named too. */
export function answerInChart(column: Column, answers: readonly string[]): string {
  const text = answerText(column, answers);
  return isGrid(column.question) ? citeWords.forItem({ answers: text, item: quoted(column.item.name) }) : text;
}

/** Answers with their question, to stand anywhere. */
export function cited(column: Column, answers: readonly string[]): string {
  if (isToldByAnswers(column, answers)) return `${answerText(column, answers)} (${askedText(column)})`;
  const asked = askedText(column);
  if (!isWorded(column.question) && column.question.items.length === 1)
    return quoted(citeWords.named({ name: asked, label: answers.join(" / ") }));
  return citeWords.toQuestion({ answers: answerText(column, answers), question: quoted(asked) });
}

/** A label with a word of its own, or a currency, means something without its question. */
export function speaksAlone(label: string): boolean {
  return /\p{L}{4}|\p{Sc}/u.test(label);
}

/** A group of a demographic: “Female” alone, but “18 - 29”, “Yes” or a label that two of them share with what was asked. */
export function groupText(columns: ReadonlyMap<string, Column>, name: string, label: string): string {
  const by = columns.get(name);
  if (by?.question.type === "multi-select") return answerText(by, [label]);
  const isShared = [...columns.values()].some(
    ({ question, item }) => question.demographic && item !== by?.item && shareOf(item, label) > 0,
  );
  if (by?.question.demographic && speaksAlone(label) && !isShared) return quoted(label);
  const asked = by ? askedText(by) : name;
  return quoted(asked.endsWith("?") ? `${asked} ${label}` : citeWords.named({ name: asked, label }));
}

// How a sentence names questions and answers.
import { basicWords } from "@chimap/table/language";
import { isCode, isQuestionNumber, SLOT, yesOrNo } from "@chimap/understand";
import { isByPlace, oneLine, scaleOf, toplineWords, type Item, type Question } from "@chimap/viz/internal";
import { citeWords } from "../phrases/findings.js";
import { aroundMedian } from "./median-band.js";
import { marked, withoutMarkup, withoutPrompt, wordingOf, type Headed } from "./readable.js";

/** One column of the questionnaire, with the question that it belongs to. */
export interface Column {
  question: Headed;
  item: Item;
}

export function columnsOf(questions: readonly Question[]): Map<string, Column> {
  return new Map(questions.flatMap((question) => question.items.map((item) => [item.variable, { question, item }])));
}

const COUNT =
  /how many|^(?:number|year) of|^a[ñn]o de|(?:what|which) year|quelle année|qué año|combien|wie ?viele|cu[aá]nt[oa]s|quant[oa]s/i;

export function isCount({ title }: Question): boolean {
  return COUNT.test(title);
}

/** A data frame that has gaps writes 4 as "4.0". */
export const SCORE = /^-?\d+(?:\.0)?$/;

/** Whether a question that asks for a yes or a no has them as 1 and 0, or as Y and N. */
function isYesInShort({ title, items }: Question): boolean {
  const labels = String(items[0].answers.map(({ label }) => label).sort());
  return /^(?:N,)?Y$/.test(labels) || (title.endsWith("?") && !COUNT.test(title) && labels === "0,1");
}

/** An answer as a client reads it. Write-ins are gathered under an English label, whatever the questionnaire's language. */
export function labelWords(label: string, question?: Question): string {
  if (label === "Other") return toplineWords.other();
  if (/^(?:true|false)$/.test(label)) return citeWords.yesOrNo({ yes: label === "true" });
  if (/^[01YN]$/.test(label) && question && isYesInShort(question))
    return citeWords.yesOrNo({ yes: "1Y".includes(label) });
  if (/^\w*[a-z]_+[a-z]\w*$|^\d_+[a-z]\w*$/.test(label)) return label.replace(/_+/g, " ").trim();
  return withoutPrompt(oneLine(withoutMarkup(label))).replace(
    /^[a-h]\) (?=\p{L})|(?<=\p{L}),$|(?<=[\p{L})]):$|(?<= \S*\p{L}{4}|\)|^\p{L}{2,}|(?: \S+){4} (?!etc)\p{Ll}{2,})\.$/gu,
    "",
  );
}

/** A label, whole, in the language's quotation marks. */
export function quoted(text: string): string {
  // Its full stop would stand in the middle of ours.
  const bare = oneLine(withoutMarkup(text)).replace(/(?<=\p{Ll}{4}|[”)])\.$/u, "");
  return basicWords.quoted({ text: text === "Other" ? toplineWords.other() : bare });
}

/** Whether it was put to people, or is the mere name of a variable, such as "housing". */
export function isAsked(question: Question): boolean {
  return question.ofPeople || question.items.length > 1 || isWorded(question);
}

/** A short one may lead on to its answers: "You are", "Vous êtes", "Est-il". */
export function isSentence(text: string): boolean {
  return (
    /\?|\b(?:you|vous|Sie)\b(?<!rendez-vous)|-(?:il|elle)s?$|^(?:You|Vous) /.test(text) || text.split(" ").length > 3
  );
}

/** Whether it is a sentence, or a question's code. */
function isWorded({ title }: Question): boolean {
  return isSentence(title) || /^\p{L}{1,2}\d[\d_.]*[a-z]?$/u.test(title);
}

/** Each item of a grid is a question of its own. The boxes of a multi-select, and the items of a ranking, are answers. */
export function isGrid({ type, items }: Question): boolean {
  return items.length > 1 && type !== "multi-select" && type !== "ranking";
}

/** Such as "Q7_2", "EDT", a formula, or the name that a column with no heading is given. */
export function isCodeName(name: string): boolean {
  return isCode(name) || isQuestionNumber(name) || /^\p{Lu}{1,3}(?:\.\p{Lu}+)?$|^\{|^column \d+$/u.test(name);
}

/** The words that a whole question goes by, unless the file gives it no words. */
export function topicOf(question: Question): string | undefined {
  return question.untitled ? undefined : marked(withItsDots(question), question);
}

/** A stem that its answers complete would seem cut short without its dots. */
function withItsDots(question: Question): string {
  const wording = wordingOf(question);
  const goesOn = /(?:…|\.\.\.)$/.test(question.title) && /\p{L}$/u.test(wording) && isSentence(wording);
  return goesOn ? `${wording}…` : wording;
}

export const AGREEING = /agree|accord|stimme|acuerdo|concord/i;
const HOLDING_TRUE = /\btrue|vrai|trifft|verdade|cierto/i;
const STATEMENTS = /statements|phrases|frases|aussagen|affirmations|afirma[cç]/i;

/** Whether it is a whole statement to agree with, which needs no "To what extent do you agree" before it. */
export function isStatement({ question, item }: Column): boolean {
  return (
    isGrid(question) &&
    isSentence(item.name) &&
    scaleOf(question).steps.some((step) => AGREEING.test(step) || HOLDING_TRUE.test(step))
  );
}

/** What one column asks. */
export function askedText(column: Column): string {
  return marked(unmarkedText(column), column.question);
}

function unmarkedText({ question, item }: Column): string {
  const stem = wordingOf(question);
  if (!isGrid(question)) return withItsDots(question);
  if (stem.includes(SLOT)) return stem.replace(SLOT, () => item.name);
  // A stem such as "Q7" says nothing.
  if (question.untitled || !stem.includes(" ") || item.name.startsWith(stem)) return item.name;
  if (isStatement({ question, item }) && (AGREEING.test(stem) || STATEMENTS.test(stem))) return item.name;
  if (/[?,]$/.test(stem)) return `${stem} ${item.name}`;
  return citeWords.named({ name: stem.replace(/\.$/, ""), label: item.name });
}

/** Whether all that is known of what a column asks is a code. */
export function isCoded({ question, item }: Column): boolean {
  return isCodeName(isGrid(question) ? item.name : wordingOf(question));
}

/** A label with a word of its own, or a currency, means something without its question. */
export function speaksAlone(label: string): boolean {
  return /\p{L}{4}|\p{Sc}/u.test(label) && yesOrNo(label) === undefined && !isCodeName(label);
}

/** What a rating of anything at all may end in. */
const ANY_RATING =
  /^(?:important|(?:dis)?agree|(?:un)?likely|(?:dis)?satisfied|often|good|well|much|useful|interested|confident|concerned|familiar)$/i;

/** "Very tired" to "Not at all tired" tell what was asked. "Very important" does not. */
function namesItsTopic(question: Question): boolean {
  const [first, ...others] = scaleOf(question).steps.map((step) => step.split(" ").at(-1) ?? "");
  return /^[a-z]{4,}$/.test(first) && !ANY_RATING.test(first) && others.every((word) => word === first);
}

const CODE_LABEL = /^\(?(?:\d{1,2}|\p{Lu})\)?$/u;

/** Whether it is a rating whose every step opens with its number, with or without words. */
export function isNumbered(question: Question): boolean {
  return question.rating && scaleOf(question).steps.every((step) => /^\d\d?(?:$|\s*[=(:–-]\s*\p{L})/u.test(step));
}

/** Whether a reader with no codebook is left guessing: at what a code asked, or at what the answer "2" stands for. */
export function isObscure(column: Column, answers: readonly string[]): boolean {
  const { question, item } = column;
  if (item.tick !== null && question.untitled) return !speaksAlone(item.name);
  if (item.tick !== null)
    return isCoded(column) ? !speaksAlone(item.name) : /^\S*[_/]\S*\d$|^(?:SQ\d+|\d\d?)$/.test(item.name);
  if (isCoded(column))
    return (question.rating && !namesItsTopic(question)) || isGrid(question) || !answers.every(speaksAlone);
  const isPlain = question.type === "ranking" || COUNT.test(question.title) || isYesInShort(question);
  // Beside "5 = very important" or "Very important", a "4" is clear.
  if (question.rating && answers.some(speaksAlone)) return false;
  return !isScored(question) && !isPlain && answers.some((label) => CODE_LABEL.test(label));
}

/** Whether it is a rating whose steps are bare numbers, and no count. */
export function isScored(question: Question): boolean {
  return question.rating && !COUNT.test(question.title) && scaleOf(question).steps.every((step) => SCORE.test(step));
}

/** The ends of such a rating. Its outer steps may have had no takers. */
export function scoreRange(question: Headed): { from: string; to: string } {
  if (question.legend) return { from: question.legend.from, to: question.legend.to };
  const { steps } = scaleOf(question);
  return {
    from: String(Math.min(Number(steps[0]), 1)),
    to: String(Math.max(Number(steps[steps.length - 1]), ...question.items.map(({ topScore }) => topScore ?? 0))),
  };
}

/** The same with their meanings, where the question gave them: 0 (“never”) and 10 (“always”). */
export function wordedRange(question: Headed): { from: string; to: string } {
  const { from, to } = scoreRange(question);
  const { low, high } = question.legend ?? {};
  return low && high ? { from: `${from} (${quoted(low)})`, to: `${to} (${quoted(high)})` } : { from, to };
}

export function eitherOf(texts: readonly string[]): string {
  const last = texts[texts.length - 1];
  return texts.length < 2 ? last : basicWords.or({ first: texts.slice(0, -1).join(", "), last });
}

/** Some of one question's answers: “Good” or “Fair”; “Never” to “Sometimes”; 4 or 5; 6 to 10. */
export function anyOf(question: Question, labels: readonly string[]): string {
  if (labels.length > 1 && String(labels) === String(aroundMedian(question)?.above))
    return citeWords.orMore({ band: quoted(labelWords(labels[0])) });
  const { steps } = scaleOf(question);
  const isOrdered = question.rating || (isGrid(question) && question.items[0].steps > 2);
  if (!isScored(question) && isOrdered && labels.length > 2 && String(steps).includes(String(labels))) {
    const [from, to] = [labels[0], labels[labels.length - 1]].map((label) => quoted(labelWords(label, question)));
    return citeWords.run({ from, to });
  }
  if (!isScored(question) || labels.some((label) => !SCORE.test(label))) {
    // Two steps are always told from their end of the scale.
    const isUpward = question.rating && labels.length === 2 && labels[1] === steps.at(-1);
    return eitherOf((isUpward ? labels.toReversed() : labels).map((label) => quoted(labelWords(label, question))));
  }
  const scores = labels.map(Number).sort((a, b) => a - b);
  const [from, to] = [scores[0], scores[scores.length - 1]];
  // A score between them that nobody gave is still part of the run.
  return to - from > 1 ? citeWords.run({ from: String(from), to: String(to) }) : eitherOf(scores.map(String));
}

export function isUnticked({ item }: Column, label: unknown): boolean {
  return item.tick !== null && label !== item.tick;
}

/** Answers as they stand after `askedText`: “Turkey”, a ticked box's own name, “Price” in place 1, or a score with its scale. */
export function answerText(column: Column, answers: readonly string[]): string {
  const { question, item } = column;
  if (question.type === "multi-select") {
    const box = quoted(labelWords(item.name));
    return isUnticked(column, answers[0]) ? citeWords.unticked({ item: box }) : box;
  }
  const text = anyOf(question, answers);
  if (isByPlace(question)) return citeWords.placed({ item: text, place: String(question.items.indexOf(item) + 1) });
  if (question.type === "ranking") return citeWords.placed({ item: quoted(item.name), place: answers.join(", ") });
  if (!isScored(question)) return text;
  const range = scoreRange(question);
  if (question.legend) {
    const { low, high } = question.legend;
    const isHigh = 2 * Number(answers[0]) >= Number(range.from) + Number(range.to);
    const [score, meaning] = isHigh ? [range.to, high] : [range.from, low];
    return `${text} (${citeWords.meaning({ score, meaning: quoted(meaning) })})`;
  }
  return range.to === "10"
    ? citeWords.outOf({ answers: text, to: range.to })
    : citeWords.onScale({ answers: text, ...range });
}

/** Answers as they stand under the whole question's title, where a grid's item must be named too. */
export function answerInChart(column: Column, answers: readonly string[]): string {
  const text = answerText(column, answers);
  return isGrid(column.question) ? citeWords.forItem({ answers: text, item: quoted(column.item.name) }) : text;
}

/** Whether it is known by a name alone, such as "Housing", which an answer can follow after a colon. */
export function isNamed({ question }: Column): boolean {
  return !isWorded(question) && question.items.length === 1 && !isScored(question);
}

/** Answers with their question, to stand anywhere. */
export function cited(column: Column, answers: readonly string[]): string {
  const asked = askedText(column);
  if (column.question.untitled && column.item.tick !== null) return answerText(column, answers);
  if (isCoded(column) && !isObscure(column, answers)) return `${answerText(column, answers)} (${asked})`;
  if (isNamed(column))
    return quoted(citeWords.named({ name: asked, label: answers.map((label) => labelWords(label)).join(" / ") }));
  return citeWords.toQuestion({ answers: answerText(column, answers), question: quoted(asked) });
}

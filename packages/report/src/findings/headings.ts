// What a long question goes by: the sentence that asks, or what sets it apart from its twins.
import { groupBy } from "@chimap/table/internal";
import { SLOT, withoutNumber } from "@chimap/understand";
import { scaleOf, type Question } from "@chimap/viz/internal";
import { citeWords } from "../phrases/findings.js";
import { AGREEING, isSentence, labelWords, quoted } from "./cite.js";
import { capitalised, LEGEND, wordingOf, type Headed } from "./readable.js";

/** In characters: a heading of two lines. */
const LONG = 130;
const LONGEST_SUBJECT = 70;
const LONGEST_LEAD_IN = 200;

/** The mark of each half of a grid that was rated on two scales. */
const HALF = /\s*[([](?:scale|skala|[ée]chelle|escala) \d[)\]]$/iu;
const BETWEEN_SENTENCES =
  /(?<=[?!]|(?:\p{L}{3}|\p{Lu}{2}|[\d)])\.["”]?|["”]\.)(?: \[\d+\])?(?: [–-])? (?=[["“]?[\p{Lu}¿])(?![^()]*\))/u;
const REQUEST =
  /(?<!\p{L})(?:please|bitte|veuillez|merci de|por favor)|^(?:rate|rank|indicate|select|choose|(?:be|ord|wähl|geb)\p{L}+ Sie|indiquez|classez|évaluez|indique|ordene|avalie|valore)(?!\p{L})/iu;
const POINTS_BACK =
  /(?<!\p{L})(?:th(?:is|ese|ose|em)|that(?=\?| statement)|it(?=\?)|above|aforementioned|the (?:statement|assertion)|dies\p{L}*|da(?:von|zu|mit|rüber)|ce(?:s|tte|la|ci)|ci-dessus|es[ts]?(?:[oa]s|o|a)|ello|d?isso|acima)(?!\p{L})/iu;
/** It refers to the paragraph that the heading leaves out. */
const AS_ABOVE = /^(?:according to|based on|given|considering) [^,]*\b(?:text|above|definition|description)\b[^,]*, /i;

/** Whether a text goes through the answers, which the chart shows anyway. */
function recites(text: string, question: Question): boolean {
  const { steps } = scaleOf(question);
  const named = steps.filter((step) => /\p{L}{3}/u.test(step) && text.toLowerCase().includes(step.toLowerCase()));
  return named.length >= Math.max(3, steps.length / 2);
}

/** The sentences of a question, without the explanations that follow it. */
function sentencesOf(question: Question): string[] {
  const text = wordingOf(question).replace(/(?<=\.) \([^()]{40,}\)$/, (aside) => (LEGEND.test(aside) ? aside : ""));
  const [, before, after] = /^([^:?]{30,}): ([^?]+)$/.exec(text) ?? [];
  const asked = after && recites(after, question) ? before.replace(/,? \p{L}+ the following scale$/u, "") : text;
  return asked
    .split(BETWEEN_SENTENCES)
    .map((sentence) => sentence.replace(/^\[([^[\]]+\?)\]?$/, "$1"))
    .filter((sentence, i, all) => !(all[i - 1]?.endsWith("?") && recites(sentence, question)));
}

/** Whether it is the start of a sentence that the items complete. */
function isStem(text: string, { items }: Question): boolean {
  return items.length > 1 && /^[^.?]*\p{L}$/u.test(text) && isSentence(text) && !REQUEST.test(text);
}

/** Where the asking starts: at a question, a request or a stem. */
function startOfAsking(sentences: readonly string[], question: Question): number {
  const asked = sentences.findIndex((sentence) => /\?(?![^()]*\))/.test(sentence));
  // With no items, a request only says how to answer what stands before it.
  if (asked >= 0 || question.items.length === 1) return Math.max(asked, 0);
  const last = sentences.length - 1;
  if (isStem(sentences[last], question)) return last;
  const request = sentences.findLastIndex((sentence) => REQUEST.test(sentence) && !/all that apply/i.test(sentence));
  return Math.max(request, 0);
}

/** The question without its preamble. It keeps the sentence before, where it would mean nothing alone. */
function askingPart(question: Question): string {
  const sentences = sentencesOf(question);
  const start = startOfAsking(sentences, question);
  const asking = sentences.slice(start).join(" ");
  if (isStem(asking, question) && (start > 0 || question.title.endsWith("…"))) return `${asking}…`;
  if (!start) return asking;
  const isOfItems = question.items.length > 1 && question.type !== "multi-select";
  const isOfStatement = !isOfItems && AGREEING.test(asking) && question.rating;
  // "Would you go?" and "How far do you agree or disagree?" name no subject.
  const subject = isOfStatement ? String(asking.split(AGREEING).at(-1)) : asking;
  const isBare = subject.split(" ").length < 4;
  const own = asking.replace(AS_ABOVE, "");
  if (!isBare && (isOfItems || !POINTS_BACK.test(own))) return capitalised(own);
  // Its answers say that people were asked to agree.
  if (isOfStatement) return sentences.slice(0, start).join(" ");
  // "This could, for example, …" needs the sentence before it in turn.
  const leansToo = start > 1 && sentences[start - 1].search(POINTS_BACK) === 0;
  const leadIn = sentences[start - (leansToo ? 2 : 1)];
  return isBare || leadIn.length <= LONGEST_LEAD_IN ? `${leadIn} ${asking}` : capitalised(own);
}

/** The words in which each of some texts differs from the others, just before the ending that they share. */
function subjectsOf(texts: readonly string[]): string[] | undefined {
  const all = texts.map((text) => text.split(" "));
  const ending = all[0].toReversed().findIndex((word, i) => all.some((words) => words.at(-1 - i) !== word));
  const subjects = all.map((whole) => {
    const words = whole.slice(0, whole.length - ending);
    const isShared = (i: number): boolean => texts.every((text) => text.includes(`${words[i - 1]} ${words[i]} `));
    let start = words.findLastIndex((_, i) => i > 0 && isShared(i)) + 1;
    // A name is kept whole, though its first word is every twin's.
    while (start > 0 && [words[start - 1], words[start] ?? ""].every((word) => /^\p{Lu}/u.test(word))) start--;
    const subject = words.slice(start).join(" ");
    const isShouted = /^(?:\p{Lu}{5,}\P{L}*)+$/u.test(subject) && subject.includes(" ");
    return capitalised((isShouted ? subject.toLowerCase() : subject).replace(/[.,:]$/, ""));
  });
  const areNames = subjects.every((subject) => /\p{L}{3}/u.test(subject) && subject.length <= LONGEST_SUBJECT);
  return areNames && new Set(subjects).size === subjects.length ? subjects : undefined;
}

/** “Poor” to “Good”. */
export function scaleText(question: Question): string {
  const { steps } = scaleOf(question);
  const [from, to] = [steps[0], steps[steps.length - 1]].map((step) => quoted(labelWords(step, question)));
  return citeWords.run({ from, to });
}

/** The questions under the headings that a client reads. */
export function withHeadings(questions: readonly Question[]): Headed[] {
  const drafts = questions.map((question) => {
    const whole = question.title.replace(HALF, "");
    const asking = whole.length > LONG && !question.untitled ? askingPart({ ...question, title: whole }) : whole;
    const isWhole = whole.includes(SLOT) && !asking.includes(SLOT);
    return { question, whole, asking: isWhole ? whole : asking };
  });
  const twins = groupBy(drafts, ({ asking }) => asking);
  const halves = groupBy(drafts, ({ whole }) => whole);
  return drafts.map(({ question, whole, asking }) => {
    const texts = [...new Set(twins.get(asking)?.map((twin) => twin.whole))];
    const subject = texts.length > 1 ? subjectsOf(texts.map(withoutNumber))?.[texts.indexOf(whole)] : undefined;
    const named = subject && (asking.length > LONG - LONGEST_SUBJECT ? subject : `${subject}: ${asking}`);
    const short = texts.length > 1 ? named : asking;
    const number = whole.slice(0, whole.length - withoutNumber(whole).length);
    // A few words less are not worth saying it all again.
    const isCut = short !== undefined && short.length < whole.length - number.length - 20;
    const scales = halves.get(whole)?.map((half) => scaleText(half.question)) ?? [];
    const areApart = new Set(scales).size === scales.length;
    const mark = question.title.slice(whole.length);
    const title = `${isCut ? number + short : whole}${mark && areApart ? ` (${scaleText(question)})` : mark}`;
    return isCut
      ? { ...question, title, wording: whole }
      : title === question.title
        ? question
        : { ...question, title };
  });
}

import { folded, topic, type Words } from "./match.js";
import { withoutNumber } from "./numbering.js";
import { plainText } from "./plain-text.js";

const instructions = topic("instructions", "several");
const openings = topic("openings");
const small = topic("common", "asking", "linking");
const general = topic(
  "common",
  "asking",
  "linking",
  "opinion",
  "instructions",
  "several",
  "filler",
  "qualifying",
  "you",
  "very",
);
const not = topic("not");
const which = topic("which");
const you = topic("you");

/** A text of up to this length is short enough. */
const SHORT = 40;
/** Beyond this, a text loses the sentences around its question. */
const LONG = 100;
const LONGEST_OPENING = 7;
const LONGEST_SUBJECT = 2;

/**
 * A question without its markup, its number, its instructions and an opening such as "In your opinion".
 * @example
 * ```js
 * import { shortQuestion } from "@chimap/understand";
 * console.log(shortQuestion("3. Selon vous, quel bus est fiable ? (plusieurs réponses)")); // Quel bus est fiable ?
 * ```
 */
export function shortQuestion(question: string, words?: Words): string {
  // LimeSurvey's heading is all item where the question has no text of its own.
  const plain = plainText(question)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^\[([^[\]]+)\]$/, "$1");
  if (plain.length <= SHORT) return plain;
  const isInstruction = (text: string): boolean => instructions(words).find(folded(text)) !== undefined;
  const sentences = withoutNumber(plain)
    .replace(/ ?\([^()]*\)/g, (aside) => (isInstruction(aside) ? "" : aside))
    .split(/(?<=[?!]|\p{Ll}{3}\.) (?=[\p{Lu}¿])(?![^()]*\))/u);
  const kept = sentences.filter((sentence, i) => i === 0 || sentence.includes("?") || !isInstruction(sentence));
  // What follows a question explains it, but what comes before may be what it is about.
  const whole = kept.join(" ");
  const text = (whole.length > LONG && /^.*\?(?![^()]*\))(?= [\p{Lu}(]|$)/u.exec(whole)?.[0]) || whole;
  return text.length > SHORT ? withoutOpening(text, words) : text || plain;
}

function withoutOpening(text: string, words?: Words): string {
  const all = text.split(" ");
  for (let count = Math.min(LONGEST_OPENING, all.length - 2); count > 0; count--) {
    if (!openings(words).is(folded(all.slice(0, count).join(" ")))) continue;
    const rest = withoutOpening(all.slice(count).join(" "), words);
    const opened = text.includes("¿") && !rest.includes("¿") ? `¿${rest}` : rest;
    return opened.replace(/\p{L}/u, (letter) => letter.toUpperCase());
  }
  return text;
}

/**
 * The word that stands for a question beside one of its options: its verb if it ends on one, or else what it asks to choose,
 * or else its last word that says something. It keeps a negation. A word that one of the `others` has too is passed over.
 * @example
 * ```js
 * import { keyWord } from "@chimap/understand";
 * console.log(keyWord("Which of these films have you not yet seen?", [])); // not yet seen
 * ```
 */
export function keyWord(question: string, others: readonly string[], words?: Words): string {
  const plain = withoutNumber(shortQuestion(question, words));
  if (plain.length <= 12) return plain;
  const asked = /[^.!:?]*\?/.exec(plain.replace(/\([^()]*\)/g, ""))?.[0] ?? plain.split(/[.:(]/)[0];
  const all = asked.match(/[\p{L}\d'’]+/gu) ?? [plain];
  const says = (word: string): boolean => word.length > 2 && !small(words).is(folded(word)) && !word.endsWith("ly");
  const taken = new Set(others.flatMap((other) => folded(other).split(" ")));
  const telling = all.findLastIndex((word) => says(word) && !taken.has(folded(word)));
  const last = telling < 0 ? all.findLastIndex(says) : telling;
  if (last < 0) return all.slice(-2).join(" ");
  // Portuguese "no" is "in the".
  const negation = all.findLastIndex((word) => word.length > 2 && not(words).is(folded(word)));
  if (negation < 0) {
    const isVerb = all.slice(Math.max(0, last - 2), last + 2).some((word) => you(words).is(folded(word)));
    const subject = isVerb ? [] : subjectOf(all, says, words);
    return subject.some((word) => !taken.has(folded(word))) ? subject.join(" ") : all[last];
  }
  const [from, to] = [Math.min(negation, last), Math.max(negation, last)];
  return to - from < 3 ? all.slice(from, to + 1).join(" ") : `${all[from]} … ${all[to]}`;
}

/** What a question asks to choose: the "side dishes" of "Which of these side dishes do you serve?" */
function subjectOf(all: readonly string[], says: (word: string) => boolean, words?: Words): string[] {
  const asking = all.findIndex((word) => which(words).is(folded(word)));
  const start = all.findIndex((word, i) => i > asking && says(word));
  if (asking < 0 || start < 0) return [];
  // In French and German a verb comes next, and its "you" after it.
  const ends = (word: string, i: number): boolean =>
    !says(word) || (i > start && you(words).is(folded(all[i + 1] ?? "")));
  const end = all.findIndex((word, i) => i >= start && ends(word, i));
  const subject = all.slice(start, end < 0 ? undefined : end);
  return subject.length <= LONGEST_SUBJECT ? subject : [];
}

/**
 * The words that tell what a question is about, without case or accents.
 * @example
 * ```js
 * import { tellingWords } from "@chimap/understand";
 * console.log(tellingWords("Do you think that the bus is reliable?")); // bus, reliable
 * ```
 */
export function tellingWords(question: string, words?: Words): string[] {
  return folded(question)
    .split(" ")
    .filter((word) => /^\p{L}{2}/u.test(word) && !general(words).is(word));
}

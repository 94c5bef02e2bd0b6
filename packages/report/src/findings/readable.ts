// A file's own names for its questions, as a client should read them.
import { groupBy, withoutCopyNumber } from "@chimap/table/internal";
import { isCode, isOtherOption, shortQuestion, withoutNumber } from "@chimap/understand";
import { shareOf, toplineWords, type Question } from "@chimap/viz/internal";

/** `wording` is all that was asked, where the title is less than that. `mark` tells it from another that is worded the same. */
export type Headed = Question & { wording?: string; mark?: string; legend?: Legend };

/** The lowest and the highest score of a scale, and what each means. */
export type Legend = { from: string; to: string; low: string; high: string };

/** Such as "years_here. ", "CompN. " or LimeSurvey's "G01Q08. ". */
export const IDENTIFIER = /^(?:[A-Za-z][a-z]+[\d_A-Z]\w*|G\d+Q\d+\w*)\. (?=[\p{Lu}¿])/u;
/** How to answer, in brackets or after the question. One with a digit may tell what a score means. */
const TO_DO =
  "(?:please |you (?:can|may) |veuillez |bitte |por favor,? )?(?:select|check|choose|tick|mark|coche[rz]|choisi(?:r|ssez)|sélectionne[rz]|plusieurs (?:réponses|choix)|wählen|mehrfach\\p{L}+|nur eine antwort|une seule réponse|seleccion[ae]|mar(?:que|ca)|selecione|assinale)(?!\\p{L})";
const INSTRUCTION = new RegExp(
  `\\s*[([]${TO_DO}[^()[\\]\\d]*[)\\]]|(?<=\\?(?:.*[.)])?) ${TO_DO}[^?\\d]*$|(?<=\\.) (?:plusieurs (?:cases|réponses|choix)|mehrfach|\\p{L}+ all that apply)[^?]*$`,
  "giu",
);
/** Markdown's. */
const LINK = /\[([^[\]]+)\]\(https?:[^()]+\)/g;
const EMPHASIS = /(?<=\s|^|\p{L}(?=_ ))(\*{1,2}|_)( ?\p{L}[^*_]*(?<! ))\1(?=[\s.,?!:]|$)/gu;

/** Within a text. An address that is a whole answer must stay apart from the others. */
const ADDRESS = /(?<=[\s(])https?:\/\/(?:www\.)?([\w-]+(?:\.[\w-]+)+)[^\s)]*/g;
/** As in "didn?t", from a file that was saved in the wrong encoding. */
const LOST_APOSTROPHE = /(?<=n)\?(?=t\b)|(?<=[A-Za-z])\?(?=(?:s|m|d|re|ve|ll)(?![\p{L}\d='’]))/gu;
/** Where a form's line break was dropped: after a sentence, or before an example. */
const LOST_SPACE =
  /(?<=\p{L}{2}\?|\p{L}{4}\.)(?=(?!Com |Net |Org |Js )\p{Lu}\p{Ll}+ )|(?<=\p{L})(?=\((?:e\.g|i\.e|z\. ?B)\.)|(?<=\p{L}{4}\.)(?=(?:e\.g|i\.e|z\. ?B)\.)/gu;
const ENTITIES: Record<string, string> = {
  amp: "&",
  nbsp: " ",
  quot: '"',
  apos: "'",
  "#39": "'",
  "#039": "'",
  lt: "<",
  gt: ">",
};

/** Without what a form's page leaves in its export: entities, and all of an address but its site. */
export function withoutMarkup(text: string): string {
  return text
    .replace(LINK, "$1")
    .replace(EMPHASIS, "$2")
    .replace(LOST_APOSTROPHE, "’")
    .replace(ADDRESS, "$1")
    .replace(LOST_SPACE, " ")
    .replace(/&(amp|nbsp|quot|apos|#0?39|lt|gt);/g, (_, name: string) => ENTITIES[name]);
}

export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** "C02_wall_type" is "C02. Wall type", "WallType" is "Wall type", and "q0007_0003" is "Q7_3". Any other code stays as it is. */
export function inPlainWords(name: string): string {
  if (/\s/.test(name)) return name.replace(/\s+/g, " ");
  if (/^q\d+(?:_\d+)?$/.test(name)) return capitalised(name.replace(/(?<!\d)0+(?=\d)/g, ""));
  if (/^\p{Lu}*\p{L}\p{Ll}+(?:\p{Lu}\p{Ll}+)*\p{Lu}\p{Ll}{2,}$|^\p{Lu}{2,}\p{Ll}{2,}$/u.test(name))
    return capitalised(name.replace(/(?<=\p{L})\p{Lu}(?=\p{Ll})/gu, (letter) => ` ${letter.toLowerCase()}`));
  // A script may run a whole question together, with its numbers and its one-letter words.
  if (/^[\p{L}\d_]+$/u.test(name) && Number(name.match(/\p{Lu}\p{Ll}+/gu)?.length) >= 5)
    return capitalised(
      name
        .replace(/(?<=.)(?=\p{Lu})|(?<=\p{Ll}{3})(?=\d)/gu, " ")
        .replaceAll("_", "–")
        .toLowerCase(),
    );
  const [, number, words] =
    /^(?:(\p{L}{1,2}\d+)_)?((?:\p{L}\p{Ll}+|\p{Lu}{2,}(?=_\p{L}\p{Ll}{2}))(?:(?:_+|\.)\p{L}+)*)_*$/u.exec(name) ?? [];
  if (!words) return name;
  const text = capitalised(words.replace(/[_.]+/g, " "));
  return number ? `${number}. ${text}` : text;
}

/** A workbook or a statistics package cuts a heading at about this many characters. */
const CUT_AT = 255;

/** A heading without what went wrong in its export: half a placeholder's braces, or a last sentence that was cut short. */
function mended(title: string): string {
  const text = title.includes("{") ? title : title.replace(/(?<=\p{L})\}/gu, "");
  const isCut = text.length >= CUT_AT - 5 && text.length <= CUT_AT + 1 && /[\p{L},]$/u.test(text);
  return isCut ? text.replace(/,?\s+\S*$/, "…") : text;
}

/** "(1 = never, 5 = daily)" is all that tells what a score means. */
export const LEGEND = /\b[01]\b.*\p{L}.*\b(?:[4-9]|10)\b/u;

/** A question without its instructions, such as "Select all that apply", or a closing colon. */
function withoutInstructions(title: string): string {
  const short = shortQuestion(title);
  // A short form that has lost its opening words is no longer what was asked.
  const end = title.lastIndexOf("?") + 1;
  const isExplained = end > 0 && /[^.][.)]$/.test(title);
  const cut = title.includes(short) && !isExplained ? title.indexOf(short) + short.length : end;
  const tail = title.slice(cut);
  const isInstruction = cut > 0 && /\p{L}/u.test(tail) && !LEGEND.test(tail);
  return (isInstruction ? title.slice(0, cut) : title).replace(/\s*(?::|\*|(?<!.{200})…|\.\.\.)$/, "");
}

const isNumbered = (title: string): boolean => withoutNumber(title) !== title;

/** A question as a sentence cites it: without its number, its instructions, or the "(2)" of a repeated name. */
export function wordingOf({ title }: Pick<Question, "title">): string {
  return withoutInstructions(withoutNumber(title).replace(/\s*:? \(\d\)$/, ""));
}

/** Words that stand for a question, with what tells it from its twin. */
export function marked(text: string, { mark }: Headed): string {
  return mark ? `${text} (${mark})` : text;
}

/** "Other (please specify)" speaks to the respondent. */
export function withoutPrompt(label: string): string {
  if (!isOtherOption(label)) return label.replace(/(?<=\p{L}) \(please [^()]*\)$/iu, "");
  return label.replace(/(?<=\p{L})(?:\s*\([^()]{5,}\)|\s*[,:].*| - \p{L}+[ -]in\b.*)\s*:?$/iu, "");
}

/** Whether all its words were piped in as each person answered, so that the file has none of them. */
function isAllPiped(text: string): boolean {
  return /…|\$\{/.test(text) && !/[\p{L}\d]/u.test(withoutNumber(text).replace(/\$\{[^}]*\}?/g, ""));
}

/** LimeSurvey's placeholder for an earlier answer. */
const PLACEHOLDER = /(?<!\$)\{[A-Za-z][\w.]*\}/g;

/** Whether what was asked was each person's own, so that nothing tells its items, or it and its like, apart. */
export function isPiped({ title, items }: Question, all: readonly Question[]): boolean {
  const blanked = (text: string): string => text.replace(PLACEHOLDER, "…");
  const openingOf = (text: string): string | undefined => (blanked(text) === text ? undefined : text.split("{")[0]);
  if (items.length === 1)
    return !!openingOf(title) && all.filter((other) => openingOf(other.title) === openingOf(title)).length > 1;
  return items.every(({ name, variable }) => /\s/.test(variable) && /^\P{L}*(?:…|\.\.\.)\P{L}*$/u.test(blanked(name)));
}

/** A stem that its items or its answers complete, such as "How often do you" or "Colds are caused by", shows that it goes on. */
function leadingOn(stem: string): string {
  return stem.replace(
    /(?<=\S \S+[ -](?:you|to|of|by|via|with|will|as|that|is|are|vous|Sie|als|comme|como))\s?(?:\.\.\.)?$/,
    "…",
  );
}

/** Whether a column has no heading where others have one. Nobody knows what it asked. */
export function isStray(title: string, titles: readonly string[]): boolean {
  const isNameless = (text: string): boolean => /^column \d+$/.test(text);
  return isNameless(title) && titles.filter(isNameless).length < titles.length / 4;
}

/** Numbers are dropped where some questions have none, since the rest would seem to skip. */
export function readableQuestions(questions: readonly Question[]): Question[] {
  const areNumbered = questions.every(
    ({ title, items, untitled }) => (items.length === 1 && !title.includes("?")) || untitled || isNumbered(title),
  );
  const titles = questions.map(({ title }) => title);
  const names = new Set(questions.flatMap(({ items }) => items.map(({ name }) => name)));
  const read = questions
    .filter(({ title }) => !isStray(title, titles))
    .map((one) => readable(withoutCopyDigits(withoutStrayBoxes(one), names), areNumbered));
  const askers = groupBy(read, wordingOf);
  // A repeated heading needs its "(2)" only where its caption does not say who was asked.
  return read.map((question) =>
    question.gate || askers.get(wordingOf(question))?.length === 1
      ? { ...question, title: question.title.replace(/(?<=[?:…]) \([2-9]\)$/, "").replace(/\s?:$/, "") }
      : question,
  );
}

/** Microsoft Forms tells an item that comes again by a bare digit: "Radio", "Radio2". */
function withoutCopyDigits(question: Question, names: ReadonlySet<string>): Question {
  const items = question.items.map((item) => {
    const first = item.name.replace(/(?<=\p{Ll}{3})[2-9]$/u, "");
    return names.has(first) ? { ...item, name: first } : item;
  });
  return new Set(items.map(({ name }) => name)).size === items.length ? { ...question, items } : question;
}

/** A box that nobody ticked and that asks something is another question's heading, caught in the list. */
function withoutStrayBoxes(question: Question): Question {
  if (question.type !== "multi-select") return question;
  const asking = question.items.filter(({ name }) => /\S+ \S+ \S+.*\?/.test(name));
  const items = question.items.filter((item) => !asking.includes(item) || shareOf(item, item.tick) > 0);
  return asking.length < question.items.length / 2 ? { ...question, items } : question;
}

/** Qualtrics' prompt to a form's author, where it was never replaced. */
const UNWRITTEN = /Click to write the question text(?: - |(?: \(\d\))?$)/;

function readable(question: Question, keepsNumber: boolean): Question {
  const { type, items } = question;
  const code = items.length > 1 ? items[0].variable.replace(/_\d+$/, "") : items[0].variable;
  const written = question.title.replace(UNWRITTEN, "");
  const untitled = question.untitled || (!written && items.length > 1);
  const title = isAllPiped(question.title)
    ? code
    : written || (untitled ? toplineWords.untitled({ count: items.length }) : code);
  const prefix = `${withoutCopyNumber(title)}_`;
  const nameOf = (name: string): string => {
    const own = name.startsWith(prefix) ? name.slice(prefix.length) : name;
    if (isCode(own)) return inPlainWords(name);
    return /_|^\p{Ll}{3,}\p{Lu}\p{Ll}\S*$/u.test(own)
      ? inPlainWords(own)
      : withoutNumber(own.replace(/\s+/g, " "))
          .replace(IDENTIFIER, "")
          .replace(/^(?:…|\.\.\.) ?| \([2-9]\)$/g, "")
          // A statement in quotation marks needs neither them nor the name of its section.
          .replace(/^(?:(?:[^"]+ )?\p{Lu}\p{L}+ (?="\p{Lu}[^"]{30}))?"([^"]+)"$/u, "$1")
          .replace(/(?<=^[^[]*)\]$/, "")
          .replace(/(?<!\.)\.\.$/, ".");
  };
  // A column's own name may stand before its question. Only a number such as "Q7" helps a reader.
  const named = IDENTIFIER.exec(title)?.[0] ?? `${items[0].variable}. `;
  const unnamed = title.startsWith(named) && !(keepsNumber && isNumbered(title)) ? title.slice(named.length) : title;
  // Letters start afresh in each part of a form, whose headings the file lacks.
  const asked = (keepsNumber ? unnamed : withoutNumber(unnamed).replace(/^\d\d?\.(?=\p{Lu})/u, "")).replace(
    /^[a-z](?:\.\d)?[)-] (?=[\p{Lu}¿])/u,
    "",
  );
  const plain = inPlainWords(
    withoutMarkup(mended(asked.includes(" ") ? asked.replace(PLACEHOLDER, "…") : asked))
      .replace(/(?<=[\p{L})])\s?:$/u, "")
      .replace(/ - Selected Choice$/, "")
      .replace(/\s+/g, " ")
      .replace(INSTRUCTION, "")
      .replace(/(?<=\p{L})(?:Select|Check|Tick)AllThatApply$/u, "")
      .replace(/(?<=[\p{L}:])(?<!^Please)(?: [-–]|,)? (?:[Pp]lease )?\p{L}+ all that apply\.?(?=$| \()/u, "")
      // The mark of a question that must be answered.
      .replace(/(?<=^[^*]+[\s?])\*$/, "")
      .trimEnd()
      .replace(/\?{2,}$/, "?")
      // Microsoft Forms tells a repeated heading by a bare digit.
      .replace(/(?<=\S+ \S+ \p{Ll}{4,}\??)[2-9]$/u, " ($&)")
      .replace(/(?<=[?.]) - Please [^-?]*$/, "")
      .replace(/(?<=\p{L}):$|:? \[\]$/u, ""),
  );
  const names = items.map(({ name, variable }) => nameOf(isAllPiped(name) ? variable : withoutMarkup(name)));
  const areDistinct = new Set(names).size === names.length;
  return {
    ...question,
    untitled,
    // Its caption says that several answers were allowed.
    title:
      type === "multi-select" ? withoutInstructions(plain).replace(/(?<=\S \S+ (?:is|are))$/, "…") : leadingOn(plain),
    items: areDistinct ? items.map((item, i) => ({ ...item, name: names[i] })) : items,
  };
}

import type { ColumnLabels } from "@chimap/table";
import { nonAnswerOf, recogniseScale } from "@chimap/understand";
import { answersOf, wordsOf } from "./column.js";

const PERSON =
  "ages?|agegroup|birth|generation|gender|sex\\w?|income|hhi|region|state|province|county|country|city|location|zip|postcode|urban\\w*|" +
  "education|educ|edu|race|racial|ethnic\\w*|marital|occupation|employment|orientation|children|kids|household|nationality|seg|social grade";
const METADATA =
  "device|browser|platform|os|operating system|user agent|language|collector(?: id)?|response type|distribution channel|finished|progress|completed|wave|panel|interviewer";
/** The name may say a little more than the topic, as in "age group" or "respondent's gender". */
const FILLER =
  "group|grp|band|bands|bracket|range|cat|category|level|status|type|size|census|annual|total|highest|of|in|at|the|your|s|respondent|resp|user|hh|dem|demo|d|q|years?|identity|sexual|residence|number|has|recoded?|\\d+";
const TOPIC = new RegExp(`^(?:(?:${FILLER}) )*(?:${PERSON}|${METADATA})(?: (?:${PERSON}|${FILLER}))*$`);
const ASKED = new RegExp(
  `^(?:(?:what (?:is|was|s)|which (?:of (?:the following|these) )?(?:\\w+ )?best describes|please (?:select|indicate|state|tell us)|how would you describe) your (?:(?:current|${FILLER}) )*(?:${PERSON})\\b` +
    `|how (?:old|tall) are you|(?:in )?(?:what|which) (?:year were you born|(?:age|income) \\w+|(?:state|region|country|city) .*\\b(?:live|reside))|where do you (?:currently )?live` +
    `|(?:do you have any|how many) (?:children|kids)|how many people .*household|.*\\bhighest (?:level|degree) of (?:school|education))`,
);

/** What the answers of a demographic look like, for columns with names such as Q31. At least half must match, and two. */
const ANSWERS = [
  /^(?:male|female|man|woman|men|women|non-?binary)$/,
  /\b(?:high school|college|university|bachelor|master'?s|doctora|graduate|degree|secondary|primary school)/,
  /^(?:married|divorced|widowed|separated|single|never married|cohabiting|living with)/,
  /^(?:(?:not |un|self-)?employed|retired|student|homemaker|working (?:full|part))/,
  /^(?:(?:north|south|east|west|mid|middle|central)(?:ern)?[ -]?)+(?:atlantic)?$/,
  /\b(?:android|ios|iphone|windows|macos|desktop|tablet|chrome|safari|firefox)\b/,
  /^(?:straight|heterosexual|gay|lesbian|bisexual)\b/,
  /^(?:yes, )?(?:has|have|no|one or more|\d) (?:children|kids)\b/,
];
const ETHNIC = /\b(?:white|black|asian|hispanic|latino|african american|caucasian)\b/;

/** Whether a column says who answered, or how, and not what they think. */
export function isDemographic(variable: ColumnLabels): boolean {
  const answers = answersOf(variable)
    .filter((label) => !nonAnswerOf(label))
    .slice(0, 60);
  const scale = recogniseScale(answers);
  // "Income" may be one of the things whose importance is rated.
  if (scale?.kind === "rating") return false;
  const texts = [variable.name, variable.title ?? ""].map((text) => wordsOf(text.slice(0, 200)).join(" "));
  // On its own, "status" is metadata only with a survey tool's answers.
  if (texts[0] === "status") return answers.some((label) => /^(?:ip address|survey|imported|spam)/i.test(label));
  if (texts.some((text) => (text.split(" ").length <= 5 && TOPIC.test(text)) || ASKED.test(text))) return true;

  const lower = answers.map((label) => label.toLowerCase());
  const most = (pattern: RegExp): boolean =>
    lower.filter((label) => pattern.test(label)).length >= Math.max(2, lower.length / 2);
  // A question about people or devices, such as "Who should pay?", has the same answers as the demographic does.
  if (texts.some((text) => /\b(?:should|prefer|think|would|better|best(?! describes)|favou?rite)\b/.test(text)))
    return false;
  if (ANSWERS.some(most) || (most(ETHNIC) && lower.some((label) => /asian|hispanic|latino|non-white/.test(label))))
    return true;
  return (
    scale?.kind === "range" &&
    !texts.some((text) => text.split(" ").length > 3) &&
    (isAges(scale.steps) || isIncomes(scale.steps))
  );
}

const numbersIn = (label: string): number[] =>
  (
    label
      .replace(/,(?=\d{3})/g, "")
      .replace(/(\d)k\b/gi, "$1000")
      .match(/\d+/g) ?? []
  ).map(Number);

function isAges(steps: readonly string[]): boolean {
  const [first, last] = [numbersIn(steps[0])[0], numbersIn(steps[steps.length - 1])[0]];
  return [16, 18].includes(first) && last >= 45 && last <= 85 && !steps.some((step) => /[\p{Sc}%]/u.test(step));
}

function isIncomes(steps: readonly string[]): boolean {
  return steps.some((step) => /\p{Sc}/u.test(step)) && numbersIn(steps[steps.length - 1])[0] >= 50_000;
}

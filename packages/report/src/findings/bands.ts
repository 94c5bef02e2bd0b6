// How a sentence names bands of ages, and of other numbers.
import { groupWords } from "../phrases/findings.js";
import { eitherOf, quoted } from "./cite.js";

const AGE = /(?<!\p{L})(?:[aâ]ge|old|alt(?:er\p{L}*)?|edad|idade|et[aá]ria|años tienes?|anos (?:você )?tem)(?!\p{L})/iu;
/** Somebody else's age, or the respondent's at some other time. */
const OTHER_AGE =
  /(?<!\p{L})(?:when|first|were|did|should|child\p{L}*|kids?|partner|enfants?|premi[eè]re?|aviez|[aà] quel|kinde\p{L}*|waren|erste\p{L}*|hij[oa]s?|a qué|cu[aá]ndo|tenía|quando|tinha|filh[oa]s?|com (?:que|qual))(?!\p{L})/iu;
const YEARS = /\s*(?:years?(?: old| of age)?|yrs?|ans|jahren?(?: alt)?|a[ñn]os(?: de (?:edad|idade))?)(?!\p{L})\.?/giu;
/** The ways of wording a band, and the signs for each. */
const FORMS: [RegExp, string][] = [
  [/^(?:(?:between|from|entre|zwischen|von|de) )?(\d+) ?(?:[-–—]|to|and|et|à|a|bis|und|y|e|até) ?(\d+)$/, "$1–$2"],
  [/^(?:< ?|(?:under|below|(?:less|younger) than|moins de|unter|jünger als|meno[sr] de|abaixo de) )(\d+)$/, "<$1"],
  [
    /^(?:> ?|(?:over|above|(?:more|older) than|plus de|über|älter als|m[aá]s de|ma[yi]or de|mais de|acima de) )(\d+)$/,
    ">$1",
  ],
  [/^(\d+) to under (\d+)$/, "$1–<$2"],
  [/^(?:≥|ab )(\d+)$/, "$1+"],
  [/^(\d+) ?(?:\+|(?:or|and|et|ou|und|oder|o|y) (?:older|over|above|up|more|plus|\+|älter|mehr|m[aá]s|mais))$/, "$1+"],
];

const UP_TO = /^(\d+) (?:or|and|et|ou|und|oder|o|y) (?:less|younger|under|below|moins|jünger|weniger|menos)$/;

export function isAge(title: string): boolean {
  return AGE.test(title);
}

export function isOwnAge(title: string): boolean {
  return isAge(title) && !OTHER_AGE.test(title);
}

/** "Entre 8 et 13 ans" is "8–13". A band in any other words is quoted whole. */
function inSigns(label: string): string {
  const text = label.replace(YEARS, "").trim().toLowerCase();
  const [, oldest] = UP_TO.exec(text) ?? [];
  if (oldest) return `<${Number(oldest) + 1}`;
  const form = FORMS.find(([pattern]) => pattern.test(text));
  if (form) return text.replace(...form);
  return /\p{L}/u.test(text) ? quoted(label) : text;
}

/** Two bands that meet are told as one: "18–29" and "30–44" are "18–44". */
export function bandText(labels: readonly string[]): string {
  const numbersOf = (band: string): number[] => (band.match(/\d+/g) ?? []).map(Number);
  const bands = labels
    .map(inSigns)
    .sort((a, b) => Math.min(...numbersOf(a)) - Math.min(...numbersOf(b)) || (a.startsWith("<") ? -1 : 1));
  const [first, second = ""] = bands;
  const meet = numbersOf(second)[0] - Math.max(...numbersOf(first)) <= 1;
  const start = /^(?:(\d+)–<?|<)\d+$/.exec(first);
  const end = /^>\d+$/.test(second) ? "+" : /^\d+(–<?\d+|\+)$/.exec(second)?.[1];
  if (!meet || !start || !end || (!start[1] && end === "+")) return eitherOf(bands);
  if (start[1]) return start[1] + end;
  return end.includes("<") ? end.slice(1) : `<${Number(end.slice(1)) + 1}`;
}

/** The people of some bands of age, as a sentence's subject. */
export function aged(labels: readonly string[]): string {
  // An age counts whole years.
  const bands = bandText(labels).replace(/–<(\d+)/g, (_, end: string) => `–${Number(end) - 1}`);
  const [, sign, age] = /^([<>])(\d+)$/.exec(bands) ?? [];
  if (age) return groupWords.beyond({ under: sign === "<", age });
  const [, from, to] = /^(\d+)(?:–(\d+)|\+)$/.exec(bands) ?? [];
  if (!from) return groupWords.aged({ bands });
  return to ? groupWords.between({ from, to }) : groupWords.atLeast({ age: from });
}

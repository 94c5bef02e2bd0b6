const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
const DAYS: Record<string, number> = {
  minute: 1 / 1440,
  hour: 1 / 24,
  day: 1,
  week: 7,
  month: 30,
  quarter: 91,
  year: 365,
};
const PERIOD = /\b(minute|hour|day|week|month|quarter|year)s?\b/;
const BELOW = /^(?:under|less than|less often than|fewer than|below|up to|younger than|<|≤)/;
const ABOVE = /^(?:over|more than|above|older than|greater than|>)/;
const OPEN_ENDED = /(?:\+|\b(?:or|and|&) (?:more|over|older|above|up|higher|less|fewer|under|younger|below))/;
const NUMBER = /(\d+(?:[,. ]\d{3}(?!\d))*(?:[.,]\d+)?)(?: ?(k|m)\b)?/;
/** What a range may say besides its numbers. */
const RANGE_WORDS =
  /^(?:[^\p{L}]|\b(?:aged?|between|from|to|than|and|or|old|per|a|at least|under|less|fewer|below|up|younger|over|more|above|older|greater|higher|usd|eur|gbp|(?:minute|hour|day|week|month|year)s?)\b|(?<=\d)[km]\b)*[\p{L} ]{0,20}\+?$/u;

function withDigits(label: string): string {
  return label
    .replace(/\bthan an? (?=minute|hour|day|week|month|year)/, "than 1 ")
    .replace(/(?<=\d) (m)illion\b/g, "$1")
    .replace(/\bonce\b/, "1 time")
    .replace(/\btwice\b/, "2 times")
    .replace(/\b(?:a few|several|a couple of)\b/, "3")
    .replace(/[a-z]+/g, (word) => (NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word)) : word));
}

/** The label's first number, nudged down by "under" and up by "over", so that "under 5" comes before "5 to 9". */
function leadingValue(text: string): number {
  const match = NUMBER.exec(text);
  if (!match) return NaN;
  const digits = (/^0/.test(match[1]) ? match[1] : match[1].replace(/[,. ](?=\d{3}(?!\d))/g, "")).replace(",", ".");
  const suffix = match[2] ?? /^ ?(?:-|–|to) ?\D?\d+ ?(k|m)\b/.exec(text.slice(match.index + match[0].length))?.[1];
  const value = Number(digits) * (suffix === "k" ? 1e3 : suffix === "m" ? 1e6 : 1);
  return (
    value +
    (BELOW.test(text) || /(?:or|and) (?:less|fewer|under|younger|below)/.test(text) ? -1 : ABOVE.test(text) ? 1 : 0) *
      1e-6 *
      (value || 1)
  );
}

/** Times a year, for "never", "weekly", "a few times a month" and "every 2 weeks". NaN for anything else. */
export function rateOf(label: string): number {
  if (/^never\b/.test(label)) return 0;
  if (/^(?:less (?:often|frequently)|rarely|seldom)$/.test(label)) return 1e-3;
  if (label === "most days") return 250;
  const text = withDigits(
    label
      .replace("daily", "every day")
      .replace("annually", "every year")
      .replace(/\b(hour|week|month|quarter|year)ly\b/, "every $1"),
  );
  const period = /\b(?:a|an|per|every|each) (\d+ )?(hour|day|week|month|quarter|year)s?\b/.exec(text);
  if (!period) return NaN;
  const before = text.slice(0, period.index);
  if (/\d/.test(before) && !/\b(?:times?|days?|x)\b/.test(before)) return NaN;
  const times = leadingValue(/\d/.test(before) ? text : `${before}1${text.slice(period.index + period[0].length)}`);
  return ((/^(?:almost|nearly)/.test(text) ? 0.8 : 1) * times * 365) / (DAYS[period[2]] * Number(period[1] ?? 1));
}

/** Where each range of numbers starts: "18-29", "$150,000+", "under 1 year", "twice". NaN for a label that is none. */
export function rangeScores(labels: readonly string[]): number[] | undefined {
  const texts = labels.map(withDigits);
  const isRange = (text: string): boolean =>
    /\d/.test(text) &&
    (BELOW.test(text) ||
      ABOVE.test(text) ||
      OPEN_ENDED.test(text) ||
      /\d[km]? ?(?:[a-z]+ )?(?:-|–|to|and) ?\p{Sc}?\d/u.test(text) ||
      /\d times?\b/.test(text));
  // Dates and codes such as 2024-01-31 or -2 are no ranges.
  if (
    texts.filter(isRange).length < Math.max(2, labels.length / 4) ||
    texts.some((text) => /\d-\d+-\d|(?:^|[ (])[-−]\d+(?:$| to)/.test(text))
  )
    return undefined;
  // "Once a day" and "twice a week" are rates.
  if (new Set(texts.flatMap((text) => /\btimes? (?:a|per) (\w+)/.exec(text)?.[1] ?? [])).size > 1) return undefined;
  const timed = texts.every((text) => PERIOD.test(text) || !/\d/.test(text));
  return texts.map((text) => {
    if (/^(?:none|never|nothing|no \w+)$/.test(text)) return -1;
    return RANGE_WORDS.test(text) ? leadingValue(text) * (timed ? DAYS[PERIOD.exec(text)?.[1] ?? "day"] : 1) : NaN;
  });
}

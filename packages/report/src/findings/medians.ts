// The questions that are answered with a number.
import { formatCount, type Result } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { oneLine, recordsOf, withoutShared, type Share } from "@chimap/viz/internal";
import { IDENTIFIER, inPlainWords, isStray, wordingOf } from "./readable.js";

type Measured = { variable: string; question: string; item: string | null; demographic: boolean };
export type Average = Pick<Share, "variable" | "by" | "group" | "base" | "pAdjusted"> & { median: number | null };

/** What may be a year is not grouped in thousands. */
export function amountText(value: number): string {
  return /^(?:19|20)\d\d$/.test(String(value)) ? String(value) : formatCount(value);
}

/** "(in minutes)", "In €." or "(km)", after a question. */
const UNIT =
  /(?<!\p{L})(?:in|en|em|per|par|pro|por) \p{L}|[%\p{Sc}]|^[([](?!option|opcion|facultati|freiwillig|required|obliga|obriga)\p{L}[^\s\d]*[)\]]$/iu;
const LONGEST_UNIT = 60;

/** What follows a question is elsewhere dropped as an instruction, but an amount means nothing without its unit. */
function unitOf(question: string, name: string): string {
  const tail = /(?:[([][^()[\]]+[)\]]|(?<=\? )[^?()[\]]+)(?=[\s.:*]*$)/.exec(oneLine(question))?.[0] ?? "";
  return tail.length <= LONGEST_UNIT && UNIT.test(tail) && !name.includes(tail) ? tail : "";
}

/** `heading` is its name with its unit. */
export type Median = { variable: string; name: string; heading: string; median: number; base: number };

/** Each question that is answered with a number, its median and its base. One mistyped amount would move a mean. */
export function mediansOf(toplines: Result, demographic: boolean): Median[] {
  const averages = recordsOf<Average>(toplines, "means").filter(({ by, median }) => by === null && median !== null);
  const titles = ["questions", "numbers"]
    .flatMap((name) => recordsOf<Measured>(toplines, name))
    .map(({ question }) => question);
  const numbers = recordsOf<Measured>(toplines, "numbers").filter(
    (one) => one.demographic === demographic && !isStray(one.question, titles),
  );
  const asked = groupBy(numbers, ({ variable, question }) =>
    wordingOf({ title: inPlainWords(oneLine(question.replace(`${variable}. `, "").replace(IDENTIFIER, ""))) }),
  );
  return [...asked].flatMap(([wording, own]) => {
    const items = withoutShared(
      own.map(({ variable, question, item }) => item ?? question.replace(`${variable}. `, "")),
    );
    return own.flatMap(({ variable, question }, i) => {
      const average = averages.find((one) => one.variable === variable);
      if (!average) return [];
      const name = own.length > 1 ? `${wording} – ${oneLine(items[i])}` : wording;
      const heading = `${name} ${unitOf(question, name)}`.trim();
      return { variable, name, heading, median: Number(average.median), base: average.base };
    });
  });
}

import type { Language } from "@chimap/table/language";
import { IntlMessageFormat } from "intl-messageformat";

/** A language's phrases, by topic and then by name, in ICU's message syntax. */
export type Catalogue = Record<string, Record<string, string>>;

/** French groups digits with a narrow space that many fonts lack. */
function withWideSpaces(text: string): string {
  return text.replaceAll("\u202F", "\u00A0");
}

export function createLanguage(code: string, catalogue: Catalogue): Language {
  const parts = new Intl.NumberFormat(code).formatToParts(1_000_000.5);
  const mark = (type: string): string => withWideSpaces(parts.find((part) => part.type === type)?.value ?? "");
  const formats = new Map<string, IntlMessageFormat>();
  return {
    code,
    decimalMark: mark("decimal"),
    thousandsMark: mark("group"),
    translate(phrase, values) {
      const [topic, name] = phrase.split(".");
      const message = catalogue[topic]?.[name];
      if (message === undefined) return undefined;
      if (!formats.has(phrase))
        formats.set(phrase, new IntlMessageFormat(message, code, undefined, { ignoreTag: true }));
      return withWideSpaces(String(formats.get(phrase)?.format(values as Record<string, string>)));
    },
  };
}

/** What it takes to word things in a language other than English. */
export interface Language {
  /** Such as "fr". */
  code: string;
  decimalMark: string;
  thousandsMark: string;
  /** The sentence with this code, or nothing if the language lacks it. */
  translate(code: string, values: object): string | undefined;
}

let current: Language | undefined;

/**
 * Runs an action during which phrases and numbers come out in a language; with none, in English. The action must be
 * synchronous: the language is put back as soon as it returns, so that no other work ever sees it.
 */
export function inLanguage<Value>(language: Language | undefined, action: () => Value): Value {
  const before = current;
  current = language;
  try {
    return action();
  } finally {
    current = before;
  }
}

export function currentLanguage(): Language | undefined {
  return current;
}

/** A number that was written in English, with the current language's marks. */
export function withLocalMarks(number: string): string {
  if (!current) return number;
  const { decimalMark, thousandsMark } = current;
  return number.replace(/[.,]/g, (mark) => (mark === "." ? decimalMark : thousandsMark));
}

type English = Record<string, string | ((values: never) => string)>;

export type Phrases<Given extends English> = {
  [Name in keyof Given]: Given[Name] extends string ? () => string : Given[Name];
};

/**
 * A catalogue of what a client may read: findings, methods, and the words on charts. Each phrase has the code
 * `topic.name`, under which every other language words it from the same values.
 */
export function phrases<Given extends English>(topic: string, english: Given): Phrases<Given> {
  const entries = Object.entries(english).map(([name, wording]) => [
    name,
    (values: object = {}): string =>
      current?.translate(`${topic}.${name}`, values) ??
      (typeof wording === "string" ? wording : wording(values as never)),
  ]);
  return Object.fromEntries(entries);
}

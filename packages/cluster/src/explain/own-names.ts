import * as refusals from "../messages/refusals.js";

/** The user's names, by segment, from assignments such as "2=Loyalists". */
export function parseOwnNames(given: readonly string[] = [], k: number): Map<number, string> {
  const names = new Map<number, string>();
  for (const text of given) {
    const [, number, name] = /^\s*(\d+)\s*=\s*(\S.*)$/s.exec(text) ?? [];
    if (!(Number(number) >= 1 && Number(number) <= k)) throw refusals.badName({ given: text, k });
    names.set(Number(number) - 1, name.replace(/[\s\p{Cc}]+/gu, " ").trim());
  }
  const texts = [...names.values()];
  const twice = texts.find((name, i) => texts.indexOf(name) < i);
  if (twice !== undefined) throw refusals.nameTwice({ name: twice });
  return names;
}

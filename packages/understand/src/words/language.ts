import { compiled, folded, phrasesOf, type Words } from "./match.js";

/** The languages that each common word belongs to. */
const speakers = compiled((lists) => {
  const languages = new Map<string, string[]>();
  for (const { language, common = "" } of lists)
    for (const word of phrasesOf(common)) languages.set(word, [...(languages.get(word) ?? []), language]);
  return languages;
});

/**
 * The language of some questions and answers, by their small words. Nothing when there are too few to tell.
 * @example
 * ```js
 * import { languageOf } from "@chimap/understand";
 * console.log(languageOf(["Quel est votre âge ?", "Pas du tout d'accord"])); // fr
 * ```
 */
export function languageOf(texts: readonly string[], words?: Words): string | undefined {
  const votes = new Map<string, number>();
  // "LES" and "DE" may be codes.
  for (const text of new Set(texts.filter((text) => /\p{Ll}| /u.test(text))))
    for (const word of folded(text).split(" ")) {
      const languages = speakers(words).get(word) ?? [];
      for (const language of languages) votes.set(language, (votes.get(language) ?? 0) + 1 / languages.length);
    }
  const [first, second] = [...votes].sort((a, b) => b[1] - a[1]);
  return first && first[1] >= 2 && first[1] > 1.25 * (second?.[1] ?? 0) ? first[0] : undefined;
}

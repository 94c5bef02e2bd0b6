import { deu, eng, fra, ita, nld, por, spa } from "stopword";

/** Addresses are no words, and their parts would name people. */
const ADDRESS = /@|:\/\/|^www\./;
/** The article before a French or Italian word, as in l'école, and the ending of an English one, as in shop's. */
const CLITIC = /^(?:[cdjlmnst]|qu|un|\p{L}{1,3}ll)'(?=\p{L}{2})|'(?:s|d|m|ll|re|ve)$/u;
/** Scripts in which one character can be a word. */
const DENSE = /[\p{Script=Han}\p{Script=Hangul}]/u;

/** Gives the words of a text in lower case, without numbers, single letters and addresses. */
export function wordSplitter(): (text: string) => string[] {
  const segmenter = new Intl.Segmenter("en", { granularity: "word" });
  // Segmenting is slow, and the same pieces between spaces come again and again.
  const known = new Map<string, string[]>();
  function wordsOf(piece: string): string[] {
    if (ADDRESS.test(piece)) return [];
    return Array.from(segmenter.segment(piece), ({ segment }) => segment.replace(CLITIC, "")).filter(
      (word) => /\p{L}/u.test(word) && (word.length > 1 || DENSE.test(word)),
    );
  }
  return (text) =>
    plain(text)
      .split(/\s+/)
      .flatMap((piece) => known.get(piece) ?? (known.set(piece, wordsOf(piece)).get(piece) as string[]));
}

export function plain(text: string): string {
  return text.normalize("NFKC").toLowerCase().replaceAll("’", "'");
}

/** A language must account for this share of the words. Prose is near a half, and lists of names near none. */
const LEAST_SHARE = 0.05;

/** The language whose stop words are most of the text, given how often each word occurs. */
export function stopWordsOf(uses: ReadonlyMap<string, number>): { language: string | null; words: readonly string[] } {
  const lists = { English: eng, French: fra, German: deu, Spanish: spa, Italian: ita, Portuguese: por, Dutch: nld };
  let best: { language: string | null; words: readonly string[] } = { language: null, words: [] };
  let most = LEAST_SHARE * [...uses.values()].reduce((a, b) => a + b, 0);
  for (const [language, words] of Object.entries(lists)) {
    const covered = [...new Set(words)].reduce((total, word) => total + (uses.get(word) ?? 0), 0);
    if (covered <= most) continue;
    best = { language, words };
    most = covered;
  }
  return best;
}

import { groupBy } from "@chimap/table/internal";
import { fitText, oneLine } from "./fit.js";
import { textWidth } from "./measure.js";

/** Names that share an opening this long are the items of one question. */
const STEM = 30;

/**
 * Names cut to a width so that they can still be told apart. The items of one question lose the question; other names
 * that open alike lose their middles; any that are still the same are numbered.
 * @example
 * ```js
 * import { fitNames } from "@chimap/viz";
 * const question = "How far do you trust each of these? ";
 * console.log(fitNames([`${question}The police`, `${question}The courts`], 120, 11));
 * ```
 */
export function fitNames(names: Iterable<string>, width: number, fontSize: number, bold = false): Map<string, string> {
  const fit = (text: string, room = width): string => fitText(text, room, fontSize, bold);
  const items = [...new Set(names)].map((name) => ({ name, text: oneLine(name) }));
  type Item = (typeof items)[number];
  const alike = (keyOf: (item: Item) => string): Item[][] =>
    [...groupBy(items, keyOf).values()].filter(({ length }) => length > 1);
  const tooWide = ({ text }: Item): boolean => fit(text) !== text;

  const withoutMiddle = (text: string, stem: number): string => {
    const tail = text.slice(stem);
    const room = Math.max(0.4 * width, width - textWidth(` ${tail}`, fontSize, bold) - 1);
    return `${fit(text.slice(0, stem), room)} ${tail}`;
  };

  const stemmed = alike(({ text }) => text.slice(0, STEM))
    .filter((family) => family.some(tooWide))
    .flatMap((family) => {
      const shared = sharedOpening(family.map(({ text }) => text));
      // Items may open alike too, as "The police" and "The courts" do. Punctuation shows where the question ends.
      const question = /^.*([?:-] |\[)(?=.{0,8}$)/.exec(family[0].text.slice(0, shared));
      const stem = question?.[0].length ?? shared;
      // A mere "long" or "2" means nothing without its opening, and nor does the rest of a sentence.
      const isItem = (tail: string): boolean => (question ? /\p{Lu}|.{8}/u : /^\P{Ll}*\p{Lu}/u).test(tail);
      const standAlone = family.every(({ text }) => isItem(text.slice(stem)));
      return stem ? family.map((item) => ({ item, stem, standAlone, tail: item.text.slice(stem) })) : [];
    });
  // Nor can an item stand alone if another question has the same one.
  for (const sameTail of groupBy(stemmed, ({ tail }) => tail).values())
    for (const { item, stem, standAlone, tail } of sameTail)
      item.text = standAlone && sameTail.length === 1 ? `…${tail}` : withoutMiddle(item.text, stem);

  for (const share of [0.8, 1])
    for (const group of alike(({ text }) => fit(text, share * width))) {
      const stem = sharedOpening(group.map(({ text }) => text));
      if (stem) for (const item of group.filter(tooWide)) item.text = withoutMiddle(item.text, stem);
    }
  const same = alike(({ text }) => fit(text)).flat();
  for (const [i, item] of same.entries()) {
    const number = ` (${i + 1})`;
    item.text = fit(item.text, width - textWidth(number, fontSize, bold) - 1) + number;
  }
  return new Map(items.map(({ name, text }) => [name, fit(text)]));
}

/** The length of the whole words that open all of these texts. It leaves each some text of its own. */
function sharedOpening([first, ...others]: readonly string[]): number {
  let length = 0;
  for (let i = 0; i < first.length - 1 && others.every((text) => text[i] === first[i] && i < text.length - 1); i++)
    if (/[\s_.:/[(-]/.test(first[i])) length = i + 1;
  return length;
}

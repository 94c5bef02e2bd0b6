import { range, type ColumnLabels } from "@chimap/table";
import { groupBy, shorten, shortenName } from "@chimap/table/internal";

/** A variable's part of a cluster's name has at most this many characters. */
const LENGTH = 44;
/** Questions that open with this many of the same words are the items of one grid. */
const STEM_WORDS = 3;

/** English words that make a question and say nothing of its subject. Negations are not among them. */
const FILLER = new Set(
  (
    "a an the of to in on at for with by as is are was were be been do does did have has had would should will can could " +
    "you your yourself it its it's that this these those there if how what which when where who whom much many often " +
    "please select following any ever think say consider feel agree disagree general generally usually extent rate " +
    "describe describes best statement statements all apply or and about from during " +
    "speaking under normal circumstances opinion given"
  ).split(" "),
);

/** Text on one line, cut between words where it can be. */
export function clip(text: string, length: number): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const space = line.lastIndexOf(" ", length - 1);
  return line.length > length && space > length / 2 ? `${line.slice(0, space)}…` : shorten(line, length);
}

/** A few words for each variable, whose name may be a whole question. */
export function topicsOf(variables: readonly ColumnLabels[], labels: object = {}): Map<string, string> {
  // Short labels are already distinct, and were cut with the whole questionnaire in view.
  const given = new Map(Object.entries(labels));
  if (given.size) return new Map(variables.map(({ name }) => [name, withoutExamples(String(given.get(name) ?? name))]));
  // A code such as Q12_3 says less than the question that it stands for.
  const texts = variables.map(({ name, title }) => (title && /^[a-z]{1,3}[_.]?\d/i.test(name) ? title : name));
  const words = texts.map((text) => text.split(/\s+/).filter(Boolean));
  // The items of a grid open alike. In sorted order, the one that shares most with an item is next to it.
  const order = range(words.length).sort((a, b) => (texts[a] < texts[b] ? -1 : 1));
  const starts = words.map(() => 0);
  order.forEach((q, i) => {
    const stem = Math.max(...[i - 1, i + 1].map((next) => sharedWords(words[q], words[order[next]] ?? [])));
    if (stem >= STEM_WORDS) starts[q] = itemStart(words[q], stem);
  });
  const plain = texts.map(
    (text, q) => (text.length > LENGTH && keyWords(words[q].slice(starts[q]))) || clip(text, LENGTH),
  );
  // The same item of two grids takes a word of its question, or its code. Any that are still the same are numbered.
  const hinted = tellApart(plain, (topic, q) => {
    const code = texts[q] === variables[q].name ? undefined : clip(variables[q].name, LENGTH);
    const hint = contentWords(firstSentence(words[q].slice(0, starts[q]))).at(-1) ?? code;
    return hint ? `${topic} (${hint})` : topic;
  });
  const topics = tellApart(hinted, (topic, q) => `${topic} #${q + 1}`);
  return new Map(variables.map(({ name }, q) => [name, topics[q]]));
}

/** A long label loses its bracketed list of examples, or what an earlier cut has left of one. */
function withoutExamples(label: string): string {
  if (label.length <= LENGTH) return label;
  return shortenName(label.replace(/ \([^()]*[,…][^()]*\)|(?<=^[^(]*…) [^()]*\)/u, ""), 80);
}

function tellApart(topics: readonly string[], change: (topic: string, q: number) => string): string[] {
  const alike = groupBy(topics, (topic) => topic);
  return topics.map((topic, q) => (alike.get(topic)?.length === 1 ? topic : change(topic, q)));
}

function sharedWords(a: readonly string[], b: readonly string[]): number {
  const first = a.findIndex((word, i) => word !== b[i]);
  return first < 0 ? 0 : first;
}

/** An item of a grid follows its question's closing mark, or else the words that it shares with the other items. */
function itemStart(words: readonly string[], stem: number): number {
  return words.slice(0, stem).findLastIndex((word) => /[?:.\-–)]$/.test(word)) + 1 || stem;
}

function firstSentence(words: readonly string[]): string[] {
  return words.slice(0, words.findIndex((word) => /[?.]$/.test(word)) + 1 || words.length);
}

function bareWords(words: readonly string[]): string[] {
  return words.map((word) => word.replace(/^[[("“]|[?:.,;\])"”]{1,3}$/gu, "")).filter((word) => word && word !== "-");
}

function contentWords(words: readonly string[]): string[] {
  return bareWords(words).filter((word) => !FILLER.has(word.toLowerCase()));
}

/** Text that fits is kept whole. Otherwise it loses its filler, and then its middle: both ends tend to carry the subject. */
function keyWords(words: readonly string[]): string {
  const fits = (some: readonly string[]): boolean => some.join(" ").length <= LENGTH;
  if (fits(bareWords(words))) return bareWords(words).join(" ");
  const kept = contentWords(words).slice(0, 50);
  if (fits(kept)) return kept.join(" ");
  for (let count = kept.length - 1; count > 1; count--) {
    const head = Math.ceil(count / 2);
    const ends = [`${kept.slice(0, head).join(" ")}…`, ...kept.slice(head - count)];
    if (fits(ends)) return ends.join(" ");
  }
  return clip(kept.join(" "), LENGTH);
}

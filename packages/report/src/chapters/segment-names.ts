// A segment's name is a few words from its card. The analysis's own is cut to fit a terminal, and is in English.
import { basicWords } from "@chimap/table/language";
import { scaleOf, shareOf } from "@chimap/viz/internal";
import {
  anyOf,
  eitherOf,
  isObscure,
  isScored,
  isUnticked,
  labelWords,
  quoted,
  scoreRange,
  speaksAlone,
} from "../findings/cite.js";
import type { Column, Evidence } from "../findings/evidence.js";
import { isNoneBox } from "../findings/outcomes.js";
import { inPlainWords, marked, wordingOf } from "../findings/readable.js";
import { excess, type Trait } from "../findings/segments.js";
import { chapterWords } from "../phrases/document.js";
import { citeWords } from "../phrases/findings.js";

/** In characters: the question before an answer, and a whole name. */
const LONGEST_QUESTION = 30;
const LONGEST_NAME = 55;
const MOST_PARTS = 3;
/** An answer can stand for a segment only if this many in it gave it. */
const MOST_OF_IT = 0.6;
/** And only if it marks the segment nearly as well as its best mark does. */
const NEARLY = 0.7;

/** The name that some marks give a segment, the clearest first, and the columns that it rests on. Where nothing short can be said, there is none. */
export function segmentName(marks: readonly Trait[], evidence: Evidence): { name: string; variables: string[] } {
  const clear = marks.filter((mark) => excess(mark) >= NEARLY * excess(marks[0]));
  const kept: (Part & Trait)[] = [];
  for (const mark of clear) {
    const part = partOf(mark, evidence);
    if (part && kept.length < MOST_PARTS && spelled([...kept, part]).length <= LONGEST_NAME)
      kept.push({ ...part, ...mark });
  }
  // "Higher scores" says more than one item's do, where the others all go the same way.
  const areScores = marks.every(({ variable }) => {
    const column = evidence.columns.get(variable);
    return column && isScored(column.question);
  });
  const level = areScores ? leanOf(marks, evidence) : undefined;
  if (level) return { name: level, variables: marks.map(({ variable }) => variable) };
  const variables = (kept.length ? kept : marks).map(({ variable }) => variable);
  return { name: spelled(kept) || (leanOf(marks, evidence) ?? ""), variables };
}

/** The analysis's own name, with its "and" and its "or" in the current language. Where the form has those words too, they may be its own. */
export function joinedInLanguage(name: string, { questions }: Evidence): string {
  const texts = questions.flatMap(({ title, items }) => [
    title,
    ...items.flatMap((item) => [item.name, ...item.answers.map(({ label }) => label)]),
  ]);
  return name.replace(/ (and|or) /g, (joint, word: "and" | "or") =>
    texts.some((text) => text.includes(joint)) ? joint : basicWords[word]({ first: "", last: "" }),
  );
}

/** An answer with its question, or a box that is ticked more often or less. */
type Part = { text: string; often?: "moreOften" | "lessOften" };

function spelled(parts: readonly Part[]): string {
  const textsOf = (often: Part["often"]): string[] => parts.flatMap((part) => (part.often === often ? part.text : []));
  const boxes = (["moreOften", "lessOften"] as const)
    .filter((often) => textsOf(often).length)
    .map((often) => chapterWords[often]({ answers: textsOf(often).join(", ") }));
  return [...textsOf(undefined), ...boxes].join(" · ");
}

function partOf({ variable, answers, shareInGroup }: Trait, { columns, segments }: Evidence): Part | undefined {
  const column = columns.get(variable);
  if (column && isObscure(column, answers)) return undefined;
  const others = [...columns.values()].filter(({ item }) => item !== column?.item);
  if (column?.item.tick) {
    // Where several questions offer the same box, its name alone could mean "best" or "worst".
    if (isNoneBox(column) || others.some(({ item }) => item.tick && item.name === column.item.name)) return undefined;
    const text = labelWords(column.item.name).replace(/ \(.*\)$/, "");
    return { text, often: isUnticked(column, answers[0]) ? "lessOften" : "moreOften" };
  }
  if (shareInGroup < MOST_OF_IT) return undefined;
  const name = column ? askedInShort(column) : inPlainWords(segments?.labels?.[variable] ?? variable);
  const label = column ? answerInShort(column, answers) : answers[0];
  if (name.length <= LONGEST_QUESTION)
    return { text: name.endsWith("?") ? `${name} ${label}` : citeWords.named({ name, label }) };
  const isPlain = column?.question.items.length === 1 && !column.item.steps && speaksAlone(label) && !/\d/.test(label);
  return isPlain && !others.some(({ item }) => shareOf(item, answers[0]) > 0) ? { text: quoted(label) } : undefined;
}

function askedInShort({ question, item }: Column): string {
  return marked((question.items.length > 1 ? item.name : wordingOf(question)).replace(/\.$/, ""), question);
}

/** "Yes", "Often or Always", or "8 or 9 out of 10". "Agree" stands for "Strongly agree" too. */
function answerInShort({ question }: Column, answers: readonly string[]): string {
  if (isScored(question)) return citeWords.outOf({ answers: anyOf(question, answers), to: scoreRange(question).to });
  const labels = answers.map((label) => labelWords(label, question));
  if (labels.length > 2) return citeWords.run({ from: labels[0], to: labels[labels.length - 1] });
  const shared = labels.find((label) => labels.every((other) => other.toLowerCase().endsWith(label.toLowerCase())));
  return shared ?? eitherOf(labels);
}

/** Where all its marks are one answer, or lie at the same end of one scale, that names it. */
function leanOf(marks: readonly Trait[], { columns }: Evidence): string | undefined {
  const leans = marks.map(({ variable, answers }) => {
    const question = columns.get(variable)?.question;
    if (!question?.rating)
      return question?.items.length === 1 && speaksAlone(answers[0])
        ? chapterWords.leaning({ more: true, answer: quoted(labelWords(answers[0])) })
        : undefined;
    const { steps } = scaleOf(question);
    const ends = [steps[0], steps[steps.length - 1]];
    const own = ends.findIndex((end) => answers.includes(end));
    if (isScored(question)) return chapterWords.scores({ level: ["middle", "low", "high"][own + 1] });
    if (own < 0) return undefined;
    // Steps that reach past the middle only keep away from the other end.
    const more = answers.length <= steps.length / 2;
    return chapterWords.leaning({ more, answer: quoted(labelWords(ends[more ? own : 1 - own])) });
  });
  const [lean] = leans;
  return leans.length > 2 && leans.every((one) => one === lean) && Number(lean?.length) <= LONGEST_NAME
    ? lean
    : undefined;
}

import { formatCount, sum } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { nonAnswerOf, tellingWords, yesOrNo } from "@chimap/understand";
import { PALETTE } from "@chimap/viz";
import { scaleOf, shareOf, type Question } from "@chimap/viz/internal";
import { citeWords, comparisonWords, findingWords } from "../phrases/findings.js";
import { answerText, isCoded, labelWords, quoted } from "./cite.js";
import type { OwnChart } from "./finding.js";
import { sidesOf } from "./sides.js";
import { weightOf } from "./subjects.js";
import { capitalised, marked, wordingOf, type Headed } from "./readable.js";

const FEWEST = 6;
/** Ratings that name their subject are asked in order to be compared, so fewer will do. */
const FEWEST_RATED = 4;
const RATE =
  /^(?:(?:how (?:would|do) )?you rate|(?:please )?rate|how (?:satisfied|happy) (?:are|were) you with|comment (?:évalu|jug|not)\p{L}+-vous|wie (?:bewerten|beurteilen) Sie|wie zufrieden sind Sie mit|¿cómo (?:calific|eval[uú]|valor)\p{L}+(?: usted)?|como (?:você )?avalia(?:ria)?) (?!.*\b(?:overall|in general)\b)(.+?)(?: as| to be)?[ ?.:…]*$/iu;

/** What a question asks to rate: "The service", from "How would you rate the service? (Speed, manners)". */
export function subjectOf(question: Question): string | undefined {
  const subject = question.rating ? RATE.exec(wordingOf(question).replace(/ ?\([^()]*\)/g, ""))?.[1] : undefined;
  return subject && capitalised(subject);
}

/** Questions that a form put one by one with the same answers. Like a grid's items, they mean most beside each other. */
export interface Battery {
  members: Question[];
  /** The grid that they would make. */
  grid: Headed;
}

/** Statements or rated subjects on one scale, wherever they stand, and questions for a yes or a no that follow each other. */
export function batteriesOf(questions: readonly Question[]): Battery[] {
  let run = 0;
  const keyOf = (question: Headed): string | undefined => {
    const { rating, demographic, title, items, gate, legend } = question;
    const isOwn = items.length === 1 && !demographic && !isCoded({ question, item: items[0] });
    const isPlain = isOwn && weightOf(question) === 1;
    const labels = items[0].answers.flatMap(({ label }) => (nonAnswerOf(label) ? [] : label)).sort();
    if (isPlain && labels.length === 2 && labels.every((label) => yesOrNo(label) !== undefined))
      return `${run} ${labels} ${gate?.variable}`;
    run++;
    // A step that nobody chose is missing from a scale, and that is seldom the top one of a scale in words.
    const scale = `${items[0].topScore ?? scaleOf(question).steps.at(-1)} ${legend?.high.toLowerCase()} ${gate?.variable}`;
    if (isOwn && weightOf(question) >= 1 && subjectOf(question)) return `rated ${scale}`;
    return isPlain && rating && !title.includes("?") ? scale : undefined;
  };
  return [...groupBy(questions, keyOf)]
    .filter(([key, members]) => key !== undefined && members.length >= (subjectOf(members[0]) ? FEWEST_RATED : FEWEST))
    .map(([, members]) => ({
      members,
      grid: {
        ...members[0],
        type: "grid",
        untitled: true,
        mark: undefined,
        items: members.map((member) => ({
          ...member.items[0],
          name: marked(subjectOf(member) ?? wordingOf(member), member),
        })),
      },
    }));
}

const FEWEST_SHARED = 3;
/** In characters. */
const ROOM_FOR_NAMES = 55;
const MOST_NAMES = 3;

/** A name within a sentence, such as "Red Cross" or "WiFi". */
const NAME = /(?<=\p{Ll} )\p{Lu}[\p{L}\d]+(?: \p{Lu}[\p{L}\d]+)*/gu;

/** The name that most of some texts have. */
function sharedName(texts: readonly string[]): string | undefined {
  const names = texts.flatMap((text) => [...new Set(text.match(NAME))]).filter((name) => tellingWords(name).length);
  const [uses] = [...groupBy(names, (name) => name).values()].sort((a, b) => b.length - a.length);
  return uses?.length > texts.length / 2 ? uses[0] : undefined;
}

/** What a battery is about: the words that all its questions open with, a name that most have, or else the shortest that its sentence does not name. */
export function batteryTopic(grid: Question): string {
  const { items, rating } = grid;
  const all = items.map(({ name }) => name.split(" "));
  const shared = all[0].findIndex((word, i) => all.some((words) => words[i] !== word));
  if (shared >= FEWEST_SHARED) return `${all[0].slice(0, shared).join(" ")}…`;
  const kind = (rating ? findingWords.ratings : findingWords.yesOrNos)({ count: items.length });
  const subject = sharedName(items.map(({ name }) => name));
  if (subject) return citeWords.named({ name: subject, label: kind });
  const ends = sidesOf(grid).map(({ item }) => item);
  const shortest = items
    .flatMap((item) => (ends.includes(item) ? [] : quoted(labelWords(item.name))))
    .sort((a, b) => a.length - b.length)
    .slice(0, MOST_NAMES);
  const named = shortest.filter((_, i) => i === 0 || shortest.slice(0, i + 1).join("").length <= ROOM_FOR_NAMES);
  return named.length ? `${kind} (${named.join(", ")}…)` : kind;
}

/** The share of some answers for each of a battery's questions, from the highest. */
export function batteryChart(grid: Question, labels: readonly string[]): OwnChart {
  const answers = answerText({ question: grid, item: grid.items[0] }, labels);
  const rows = grid.items.map((item) => ({
    label: `${item.name} (${formatCount(item.base)})`,
    shares: [sum(labels.map((label) => shareOf(item, label)))],
  }));
  return {
    caption: comparisonWords.ofEach({ answers }),
    bars: { series: [{ name: answers, color: PALETTE[0] }], rows: rows.sort((a, b) => b.shares[0] - a.shares[0]) },
  };
}

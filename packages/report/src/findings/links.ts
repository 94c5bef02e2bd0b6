import type { Result } from "@chimap/table";
import { onceEach } from "@chimap/table/internal";
import { yesOrNo } from "@chimap/understand";
import { affirmative, recordsOf, scaleOf, type Question } from "@chimap/viz/internal";
import { batteriesOf } from "./battery.js";
import { isSentence } from "./cite.js";
import { comparisonChart } from "./comparison-chart.js";
import type { Column, Evidence } from "./evidence.js";
import type { Finding } from "./finding.js";
import { comparison } from "./groups.js";
import { isSelfEvident, noveltyOfPair, readsBackwards, topicWords } from "./novelty.js";
import { asRun } from "./runs.js";
import { isBackground, isVerdict, weightOf } from "./subjects.js";
import { clearest, contrastOf, isTelling, isTellingAnswer, leadingContrast, outcomesOf, worthOf } from "./outcomes.js";

type Pair = {
  a: string;
  b: string;
  pValue: number | null;
  headline: boolean;
  correctedV: number | null;
  gamma?: number | null;
  trendPValue?: number | null;
};

/** Two columns that go together. The earlier one makes the groups, unless it is a verdict, which is what a client wants explained. */
export interface Link {
  by: Column;
  column: Column;
  /** From 0 for a link that anyone would expect, to 1. */
  novelty: number;
}

/** The chance that a report on unrelated questions claims any link, by Bonferroni's bound. */
export const LINK_LEVEL = 0.01;
const MOST_LINKS = 10;
const LEAST_GAP = 0.1;
const LEAST_NOVELTY = 0.2;
/** What a link keeps of its score when it says what people do less, which is harder to take in. What goes with a verdict is worth more either way. */
const OF_LESS = 0.6;

/** The pairs that are related beyond doubt. Each question of scores asks for them. */
export const certainPairs = onceEach((result: Result): readonly Pair[] => {
  const tested = recordsOf<Pair>(result, "pairs").filter(({ pValue }) => pValue !== null);
  return tested.filter(({ pValue }) => Number(pValue) * tested.length < LINK_LEVEL);
});

/** With fewer people or questions, to find no link says little. */
const LARGE_BASE = 300;
const FEWEST_TESTED = 5;

/** Over a longer scale, a test of the whole table misses a link that its two halves would show. */
const LONGEST_SCALE = 7;

/** Whether a result holds whatever else people answered: none of its pairs is significant, even at 5% among those alone. */
export function goesWithNothing({ kind, questions, own }: Finding, { pairs, columns }: Evidence): boolean {
  if (!pairs || kind !== "said" || questions.length !== 1 || questions[0].items.length > 1) return false;
  if ([...columns.values()].some(({ question, item }) => question.rating && item.steps > LONGEST_SCALE)) return false;
  const tested = recordsOf<Pair>(pairs, "pairs").filter(
    ({ a, b, pValue }) => pValue !== null && (a === own?.variable || b === own?.variable),
  );
  const least = Math.min(...tested.flatMap(({ pValue, trendPValue }) => [Number(pValue), trendPValue ?? 1]));
  return Number(own?.base) >= LARGE_BASE && tested.length >= FEWEST_TESTED && least * tested.length > 0.05;
}

/** The strongest links that are not obvious, each pair of questions once. Demographics are told as differences. */
export function likelyLinks(evidence: Evidence): Link[] {
  const chosen: Link[] = [];
  const partners = new Map<Question, Question[]>();
  for (const link of candidateLinks(evidence).sort((a, b) => b.worth - a.worth)) {
    const { question } = link.column;
    const ofBy = partners.get(link.by.question) ?? [];
    const ofColumn = partners.get(question) ?? [];
    if (ofBy.includes(question) || ofBy.length >= 2 || ofColumn.length >= (isVerdict(question) ? 3 : 2)) continue;
    partners.set(link.by.question, [...ofBy, question]).set(question, [...ofColumn, link.by.question]);
    if (chosen.push(link) === MOST_LINKS) break;
  }
  return chosen;
}

function candidateLinks({ pairs, columns, questions }: Evidence): (Link & { worth: number })[] {
  // Like a grid's items, the statements of a battery go together as a matter of course.
  const batteryOf = new Map(
    batteriesOf(questions)
      .filter(({ members }) => members.every(({ title }) => isSentence(title) && !title.includes("?")))
      .flatMap(({ members }) => members.map((member) => [member, members[0]])),
  );
  const blockOf = ({ question }: Column): Question => batteryOf.get(question) ?? question;
  const usual = topicWords(questions);
  const candidates: (Link & { worth: number })[] = [];
  for (const { a, b, headline, correctedV } of pairs ? certainPairs(pairs) : []) {
    const first = columns.get(a);
    const second = columns.get(b);
    if (!headline || !first || !second || blockOf(first) === blockOf(second)) continue;
    if (first.question.demographic || second.question.demographic) continue;
    const earlier = first.question.number <= second.question.number ? first : second;
    const later = earlier === first ? second : first;
    const column = isVerdict(earlier.question) && !isVerdict(later.question) ? earlier : later;
    // Who people are explains their views, and not the other way round.
    if (isBackground(column.question)) continue;
    const novelty = noveltyOfPair(earlier, later, correctedV ?? 0, usual);
    const worth = novelty * weightOf(column.question) * (correctedV ?? 0);
    if (novelty >= LEAST_NOVELTY) candidates.push({ by: column === later ? earlier : later, column, novelty, worth });
  }
  return candidates;
}

export function linkFindings(evidence: Evidence): Finding[] {
  return likelyLinks(evidence).flatMap(({ by, column, novelty }) => {
    const table = evidence.links.filter((row) => row.variable === column.item.variable && row.by === by.item.variable);
    const contrast = clearest(
      outcomesOf(column, table)
        .filter(({ answers }) => !isWithinScale(column, answers))
        .flatMap((outcome) =>
          groupingsOf(by).map((groups) =>
            asRun(by, groups.length === 1 ? leadingContrast(outcome, groups[0]) : contrastOf(outcome, groups)),
          ),
        )
        .filter((one) => one && !isWithinScale(by, one.own.groups)),
    );
    if (!contrast || Math.abs(contrast.gap) < LEAST_GAP || isSelfEvident(column, by, contrast)) return [];
    if (readsBackwards(column, by, contrast)) return [];
    const { own, other } = contrast;
    return {
      kind: "link",
      code: "answers-linked",
      analysis: String(evidence.pairs?.analysis),
      own,
      other,
      ...comparison(evidence, column, contrast),
      questions: [column.question, by.question],
      score:
        (isVerdict(column.question) ? 2 : 1.5 * (contrast.gap < 0 ? OF_LESS : 1)) *
        novelty *
        weightOf(column.question) *
        worthOf(contrast),
      chart: () => comparisonChart(column, by, contrast),
    };
  });
}

/** The sets of answers that can make a group: a tick, an end of a rating, a "yes", or any one answer. */
function groupingsOf(column: Column): string[][] {
  const { question, item } = column;
  if (question.type === "multi-select") return isTellingAnswer(column, String(item.tick)) ? [[String(item.tick)]] : [];
  const labels = item.answers.map(({ label }) => label);
  const { low, high } = scaleOf({ ...question, items: [item] });
  if (question.rating && item.steps >= 4) return [low, high].filter(({ length }) => length);
  if (labels.length === 2 && labels.some((label) => yesOrNo(label) !== undefined)) return [[affirmative(labels)]];
  return labels.filter(isTelling).map((label) => [label]);
}

/** The middle of a scale against "the rest" would be set against both ends at once, as a group or as an answer. */
function isWithinScale({ item: { answers, steps } }: Column, groups: readonly string[]): boolean {
  const inner = answers.slice(1, Math.max(steps - 1, 1)).map(({ label }) => label);
  return groups.every((group) => inner.includes(group));
}

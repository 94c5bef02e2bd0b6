import { sum } from "@chimap/table";
import { formatWholeShare } from "@chimap/table/internal";
import { nonAnswerOf } from "@chimap/understand";
import { isStacked, recordsOf, scaleOf, SMALL_BASE, type Item, type Question } from "@chimap/viz/internal";
import { findingWords } from "../phrases/findings.js";
import { isAboutPay } from "./amounts.js";
import { batteriesOf, batteryChart, batteryTopic } from "./battery.js";
import { answerText, askedText, isAsked, isGrid, isNamed, isScored, isSentence, scoreRange, topicOf } from "./cite.js";
import type { Evidence } from "./evidence.js";
import { inWords, type Finding, type Measure } from "./finding.js";
import { interestOf } from "./interest.js";
import { isPayInBands, isVerdict, weightOf } from "./subjects.js";
import { aroundMedian } from "./median-band.js";
import { isTelling } from "./outcomes.js";
import { FEWEST_NAMED, isOwnWording } from "./own-words.js";
import { amongRaters, isOftenLeft } from "./raters.js";
import { areLevel, middleItems, promoterSides, side, sidesOf, UNANIMOUS, type Side } from "./sides.js";
import { meanScore, medianStatement, promoterStatement, statementOf, withUnplaced } from "./statements.js";
import { themeOf } from "./theme.js";

const FEWEST_TOLD = 10;

/** The code of the finding that sets a battery's highest statement against its lowest. It speaks for them all, so it counts for more than any. */
export const BATTERY = "statement-range";
/** The code of the two sides of one item of a grid. It is told only where a report has little else. */
export const ONE_ITEM = "item-sides";
const OF_A_BATTERY = 1.5;
const OF_A_MEMBER = 0.5;
/** What a grid of ratings would count for, were the form all such grids. What most of a form asks is what it was run for. */
const OF_ALL_GRIDS = 2.5;

/** What most people said, one finding a question. Each is also the heading of its question's chart. */
export function saidFindings(evidence: Evidence): Finding[] {
  const { questions, toplines } = evidence;
  const fullest = Math.max(...questions.flatMap(({ items }) => items.map(({ base }) => base)));
  const last = Math.max(...questions.map(({ number }) => number));
  const nets = toplines ? recordsOf(toplines, "nets") : [];
  const recommendations = new Set(nets.filter(({ label }) => label === "NPS").map(({ variable }) => variable));
  const isOfSentences = questions.filter(({ title }) => isSentence(title)).length > questions.length / 2;
  const grids = questions.filter((question) => isGrid(question) && question.rating);
  const opening = themeOf(questions)?.opening;
  const batteries = batteriesOf(questions);
  const blocks = [...grids, ...batteries.map(({ grid }) => grid).filter(({ rating }) => rating)];
  const lengthOf = (some: readonly Question[]): number => sum(some.map((one) => (isGrid(one) ? one.items.length : 1)));
  const ofGrids = 1 + (OF_ALL_GRIDS - 1) * (lengthOf(blocks) / lengthOf(questions));
  const findingOf = (question: Question, topic = topicOf(question)): Finding[] => {
    const { rated, without } = amongRaters(question);
    const hasPromoters = recommendations.has(question.items[0].variable) && question.items.length === 1;
    const middle = aroundMedian(question);
    const halves = middle && [middle.below, middle.above].map((bands) => side(question.items[0], bands));
    const [own, other] = hasPromoters ? promoterSides(question) : (halves ?? sidesOf(rated));
    if (!own || isOftenLeft(rated) || !own.answers.every(isTelling) || !isNameable(question, own)) return [];
    // A percentage of a handful is no sentence, unless the whole sample is that small.
    if (own.item.base < Math.min(FEWEST_TOLD, fullest / 2)) return [];
    const about = {
      kind: "said",
      analysis: String(toplines?.analysis),
      questions: [question],
    } satisfies Partial<Finding>;
    const unsure = unsureBeyond(question, own);
    if (unsure) return [{ ...about, ...headingOf(question, unsure, own) }];
    if (!other || !isNameable(question, other))
      return own.share < 1 || question.type === "multi-select" ? [{ ...about, ...headingOf(question, own) }] : [];
    // In a small survey, what most were asked is still the best that can be told.
    const hasBase = Math.min(own.item.base, other.item.base) >= Math.min(SMALL_BASE, Math.max((2 / 3) * fullest, 10));
    const isRoutine = own.share >= UNANIMOUS && !question.rating;
    // A few numbers from a wide range may be no scale at all.
    const isPatchy = isScored(question) && 2 * scaleOf(question).steps.length < Number(scoreRange(question).to);
    const isOfWho = question.demographic && !(isPayInBands(question) && isAboutPay(evidence));
    const isNews = hasBase && !isOfWho && !isRoutine && !isPatchy;
    // A questionnaire opens with what it is about, and what only some were asked matters less.
    const place = (1 - (0.3 * question.number) / last) * Math.sqrt(own.item.base / fullest);
    const prominence = place * (blocks.includes(question) ? ofGrids : 1);
    // In a file of records, how one variable is spread tells less than what it goes with.
    // Among sentences, a bare name is a row whose question the export lost.
    const isStray = isOfSentences && isNamed({ question, item: own.item });
    const weight = weightOf(question) * ((isAsked(question) && !isStray) || isVerdict(question) ? 1 : 0.4);
    const statement = hasPromoters
      ? promoterStatement(own, other)
      : middle
        ? medianStatement(middle.band, own, other)
        : withUnplaced(statementOf(rated, own, other), rated, [own, other]);
    const told = (text: string): string => (without.length ? findingWords.ofRaters({ statement: text }) : text);
    const among = ({ item }: Side): Partial<Measure> =>
      without.length ? { by: item.variable, groups: item.answers.map(({ label }) => label) } : {};
    return [
      {
        ...about,
        code: isStacked(question) ? "item-range" : "top-answer",
        own: { ...measureOf(own), ...among(own) },
        other: { ...measureOf(other), ...among(other) },
        values: { mean: hasPromoters ? null : (meanScore(question) ?? null) },
        ...inWords(told(statement), [own.item, other.item], topic),
        // Where it stands alone, a stem that leads on is completed by its first item.
        ...(topic?.endsWith("…") &&
          isGrid(question) &&
          !areLevel(own, other) && {
            text: inWords(told(statementOf(rated, own, other, askedText({ question, item: own.item }))), [
              own.item,
              other.item,
            ]).text,
          }),
        opens: isNews && question === opening,
        score: isNews ? prominence * weight * Math.max(interestOf(rated, own, other), weight > 1 ? 0.6 : 0) : 0,
      },
    ];
  };
  const ofBatteries = batteries.flatMap(({ grid, members }) =>
    findingOf(grid).map((finding) => ({
      ...finding,
      code: BATTERY,
      score: OF_A_BATTERY * finding.score,
      topic: batteryTopic(grid),
      chart: () => batteryChart(grid, finding.own?.answers ?? []),
      questions: [finding.own, finding.other].flatMap((one) =>
        members.filter(({ items }) => items[0].variable === one?.variable),
      ),
    })),
  );
  const isMember = ({ questions: [question] }: Finding): boolean =>
    batteries.some(({ members }) => members.includes(question));
  const singles = questions
    .flatMap((question) => findingOf(question))
    .map((one) => (isMember(one) ? { ...one, score: OF_A_MEMBER * one.score } : one));
  const ofItems = grids.flatMap((grid) =>
    middleItems(amongRaters(grid).rated)
      .map(({ variable }) => grid.items.find((item) => item.variable === variable) as Item)
      .flatMap((item) => findingOf({ ...grid, type: "single", items: [item] }, askedText({ question: grid, item })))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map((finding) => ({ ...finding, code: ONE_ITEM, questions: [grid], score: 0 })),
  );
  return [...singles, ...ofBatteries, ...ofItems];
}

/** A sentence that only heads its chart: an answer with nothing to set it against, or a "Don't know" that outdoes every view. */
function headingOf(question: Question, own: Side, other?: Side): Omit<Finding, "kind" | "analysis" | "questions"> {
  const textOf = ({ item, answers }: Side): string => answerText({ question, item }, answers);
  const first = { share: formatWholeShare(own.share), answers: textOf(own) };
  const statement = other
    ? findingWords.sides({ ...first, asked: true, otherShare: formatWholeShare(other.share), against: textOf(other) })
    : findingWords.only(first);
  const words = inWords(statement, [own.item], topicOf(question));
  return { code: "top-answer", own: measureOf(own), other: other && measureOf(other), ...words, score: 0 };
}

function labelOf({ item, answers }: Side): string {
  return item.tick === null ? answers[0] : item.name;
}

/** What a few gave to a plain choice may be their own words, and its chart may not show it. */
function isNameable(question: Question, one: Side): boolean {
  const { answers, steps, tick } = one.item;
  const isChoice = tick !== null || (!steps && !isStacked(question) && answers.length > 2);
  const count = answers.find(({ label }) => label === one.answers[0])?.count ?? 0;
  return !isChoice || count >= FEWEST_NAMED || !isOwnWording(labelOf(one));
}

/** The non-answer that more gave than the leading view. */
function unsureBeyond(question: Question, own: Side): Side | undefined {
  if (isStacked(question) || question.demographic) return undefined;
  return question.items
    .flatMap((item) =>
      item.tick === null ? item.answers.map(({ label }) => side(item, [label])) : side(item, [item.tick]),
    )
    .filter((one) => nonAnswerOf(labelOf(one)) && one.item.base === own.item.base && one.share > own.share)
    .sort((a, b) => b.share - a.share)[0];
}

function measureOf({ item, answers, share }: Side): Measure {
  return { variable: item.variable, answers, share, base: item.base };
}

import { range, sum, type FlatRecord } from "@chimap/table";
import { shorten } from "@chimap/table/internal";
import { basicWords } from "@chimap/table/language";
import { barsOf, drawBars, questionCaption, sentences, type Bars, type Question } from "@chimap/viz/internal";
import type { DataPart, FigurePart } from "../document/document.js";
import type { DraftSection } from "../document/draft.js";
import type { View } from "../document/view.js";
import { cautionsOn } from "../findings/cautions.js";
import {
  answerText,
  askedText,
  cited,
  eitherOf,
  isGrid,
  isScored,
  isUnticked,
  labelWords,
  quoted,
  scoreRange,
  wordedRange,
} from "../findings/cite.js";
import type { Evidence } from "../findings/evidence.js";
import type { Finding } from "../findings/finding.js";
import { aroundMedian } from "../findings/median-band.js";
import { isRegrouping } from "../findings/novelty.js";
import { BUTTON, formalitiesAmong, isSignpost } from "../findings/subjects.js";
import { unevenLists } from "../findings/offered.js";
import { withoutRareAnswers } from "../findings/rare.js";
import { amongRaters } from "../findings/raters.js";
import type { Headed } from "../findings/readable.js";
import { BATTERY, ONE_ITEM } from "../findings/said.js";
import { isLongScale, toldAnswers } from "../findings/sides.js";
import { distinctHeadings } from "../findings/twins.js";
import { chapterWords } from "../phrases/document.js";
import { citeWords } from "../phrases/findings.js";
import { numberParts } from "./numbers.js";

/** More charts than this make a document that nobody reads. */
const MOST_QUESTIONS = 300;
const MOST_DIFFERENCES = 3;

export function questionId({ number }: Question): string {
  return `question-${number}`;
}

/** What a report has before its questions: the charts of whole batteries, and the median age on its first page. */
type Before = { overviews?: readonly FigurePart[]; hasAge?: boolean };

/** One chart a question, each with its finding and the groups that differ on it. The demographics come last. */
export function answerSections(
  evidence: Evidence,
  findings: readonly Finding[],
  { palette, least }: View,
  { overviews = [], hasAge = false }: Before = {},
): DraftSection[] {
  const { questions, weighted, toplines } = evidence;
  if (!toplines || !questions.length) return [];
  const formalities = formalitiesAmong(questions);
  const charted = questions
    .slice(0, MOST_QUESTIONS)
    .filter(
      (question) => !isRegrouping(question, questions) && !isSignpost(question) && !formalities.includes(question),
    );
  const headings = distinctHeadings(charted, evidence.columns);
  const charts = (demographic: boolean): FigurePart[] =>
    charted
      .filter((question) => question.demographic === demographic)
      .map((question) => {
        const own = findings.filter(({ questions: [subject] }) => subject === question);
        const { rated, without } = amongRaters(question);
        const { shown, fewer } = withoutRareAnswers(rated, evidence, least);
        const { spec, bars, title, caption } = drawBars(
          headings.get(question) ?? question.title,
          sentences(
            questionCaption(shown, weighted),
            without.length > 0 && chapterWords.ratersOnly({ answers: eitherOf(without.map(quoted)) }),
            question.legend && chapterWords.legend(wordedRange(question)),
            routing(question, evidence),
            cautionsOn(question, evidence),
            fewer !== undefined && chapterWords.rareAnswers({ fewer, pooled: question.type !== "multi-select" }),
            wholeWording(question),
          ),
          withLabelsWorded(inToldOrder(barsOf(withTailPooled(withEveryScore(shown)), palette), shown), question),
        );
        return {
          type: "figure",
          figure: { name: "toplines", title, caption, spec, bars },
          id: questionId(question),
          headline: own.find(({ kind, code }) => kind === "said" && code !== BATTERY && code !== ONE_ITEM)?.headline,
          remarks: differencesAmong(own),
          question: true,
        };
      });
  const cut =
    questions.length > MOST_QUESTIONS
      ? [chapterWords.questionsCut({ count: MOST_QUESTIONS, of: questions.length })]
      : [];
  return [
    {
      title: chapterWords.answers(),
      parts: [
        ...overviews,
        ...charts(false),
        ...numberParts(toplines, false),
        { type: "list", items: cut },
        answersTable(
          questions.map((question) => withoutRareAnswers(question, evidence, least).shown),
          evidence,
        ),
      ],
    },
    { title: chapterWords.who(), parts: [...charts(true), ...(hasAge ? [] : numberParts(toplines, true))] },
  ];
}

const MOST_SCORES = 11;

/** A score that nobody gave keeps its place, since a scale of 5, 4 and 2 would look broken. */
function withEveryScore(question: Question): Question {
  const [item, ...others] = question.items;
  if (others.length || question.waves || !isScored(question)) return question;
  const { from, to } = scoreRange(question);
  const steps = Number(to) - Number(from) + 1;
  if (steps > MOST_SCORES) return question;
  const scores = range(steps).map((i) => {
    const score = Number(from) + i;
    return item.answers.find(({ label }) => Number(label) === score) ?? { label: String(score), share: 0, count: 0 };
  });
  return { ...question, items: [{ ...item, steps, answers: [...scores, ...item.answers.slice(item.steps)] }] };
}

const MOST_BANDS = 20;

/** A long menu of amounts trails off in bands that one or two gave. */
function withTailPooled(question: Question): Question {
  const [item] = question.items;
  const middle = item.steps > MOST_BANDS && !question.waves ? aroundMedian(question) : undefined;
  const start = middle && Math.max(MOST_BANDS - 1, middle.below.length + 1);
  if (!start || start >= item.steps - 1) return question;
  const tail = item.answers.slice(start, item.steps);
  const [share, count] = [sum(tail.map((band) => band.share)), sum(tail.map((band) => band.count))];
  const pooled = { label: citeWords.orMore({ band: tail[0].label }), share, count };
  const answers = item.answers.toSpliced(start, tail.length, pooled);
  return { ...question, items: [{ ...item, steps: start + 1, answers }] };
}

/** A grid's rows go by the answers that its sentence tells. A short rating's already do. */
function inToldOrder(bars: Bars, question: Question): Bars {
  if (!isGrid(question) || (question.rating && !isLongScale(question)) || question.waves) return bars;
  const told = toldAnswers(question);
  const lead = ({ shares }: Bars["rows"][number]): number =>
    sum(shares.filter((_, i) => told.includes(bars.series[i].name)));
  return { ...bars, rows: bars.rows.toSorted((a, b) => lead(b) - lead(a)) };
}

/** In characters. More would crowd a slide. */
const LONGEST_WORDING = 650;

/** All that was asked, where the heading is only a part. */
export function wholeWording({ wording }: Headed): string | undefined {
  return wording && chapterWords.wording({ text: basicWords.quoted({ text: shorten(wording, LONGEST_WORDING) }) });
}

function withLabelsWorded(bars: Bars, question: Question): Bars {
  return { ...bars, rows: bars.rows.map((row) => ({ ...row, label: labelWords(row.label, question) })) };
}

/** Who was asked, where not everyone was, or not the same. */
export function routing(question: Question, evidence: Evidence): string | undefined {
  const place = question.type === "multi-select" ? unevenLists(evidence).get(question) : undefined;
  const warning = place && chapterWords.unevenList({ by: quoted(askedText(place)) });
  return sentences(gateText(question, evidence), warning) || undefined;
}

function gateText({ gate }: Question, { columns }: Evidence): string | undefined {
  const column = gate && columns.get(gate.variable);
  if (!column) return undefined;
  const others = column.item.answers.map(({ label }) => label).filter((label) => !gate.answers.includes(label));
  if (isSignpost(column.question) && others.length) {
    const isForThem = !BUTTON.test(gate.answers[0]);
    const answers = answerText(column, isForThem ? gate.answers : others);
    return (isForThem ? chapterWords.askedOf : chapterWords.notAskedOf)({ answers });
  }
  return others.length && (others.length < gate.answers.length || isUnticked(column, gate.answers[0]))
    ? chapterWords.notAskedOf({ answers: cited(column, others) })
    : chapterWords.askedOf({ answers: cited(column, gate.answers) });
}

/** The largest difference by each demographic. The findings come best first. */
function differencesAmong(findings: readonly Finding[]): string[] {
  return findings
    .filter(({ kind, score }) => kind === "difference" && score > 0)
    .filter(({ own }, i, all) => all.findIndex((other) => other.own?.by === own?.by) === i)
    .slice(0, MOST_DIFFERENCES)
    .map(({ remark }) => `${remark}.`);
}

function answersTable(questions: readonly Question[], { columns }: Evidence): DataPart {
  const headings = distinctHeadings(questions, columns);
  const table = questions.flatMap((question) =>
    question.items.flatMap(({ name, answers, base, tick }) =>
      answers
        .filter(({ label }) => tick === null || label === tick)
        .map(({ label, share }): FlatRecord => ({
          [chapterWords.question()]: headings.get(question) ?? question.title,
          [chapterWords.item()]: question.items.length > 1 && tick === null ? name : "",
          [chapterWords.answer()]: tick === null ? label : name,
          [chapterWords.share()]: share,
          [chapterWords.base()]: base,
        })),
    ),
  );
  return { type: "data", name: chapterWords.allAnswers(), table, forDownload: true };
}

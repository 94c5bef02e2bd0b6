// What a form is about, by the words that its questions keep coming back to. It only ranks findings.
import { groupBy, onceEach } from "@chimap/table/internal";
import type { Question } from "@chimap/viz/internal";
import { isGrid, isScored, isSentence } from "./cite.js";
import { isTelling } from "./outcomes.js";
import { wordingOf } from "./readable.js";
import { asksOpinion, tellingStems, weightOf } from "./subjects.js";

/** A word of the theme is in so many questions, and in such a share of them. */
const FEWEST_USES = 4;
const LEAST_USED = 0.2;
/** What a finding keeps of its score off the theme. It is less where most of the form is on it. */
const OFF_THEME = 0.6;
const MOST_ANSWERS = 6;
/** A question that more answer alike only screens people in. */
const MOST_ALIKE = 0.9;

interface Theme {
  /** Whether a text has one of its words. */
  isIn(text: string): boolean;
  /** The questions that do, and their share of those that were asked in a sentence. */
  own: Set<Question>;
  share: number;
  /** The question that brings it up and parts the sample, such as "Do you ride a bicycle?". */
  opening?: Question;
}

export const themeOf = onceEach((questions: readonly Question[]): Theme | undefined => {
  const asked = questions.filter(({ demographic, untitled, title }) => !demographic && !untitled && isSentence(title));
  const uses = [...groupBy(asked.map(wordingOf).flatMap(tellingStems), (stem) => stem).values()];
  const most = Math.max(...uses.map(({ length }) => length));
  const least = Math.max(FEWEST_USES, LEAST_USED * asked.length, most / 2);
  if (most < least) return undefined;
  const finderOf = (fewest: number): Theme["isIn"] => {
    // "Plot" is as much on the theme as "plotting".
    const starts = new Set(uses.filter(({ length }) => length >= fewest).map(([stem]) => stem.slice(0, 4)));
    return (text) => tellingStems(text).some((stem) => starts.has(stem.slice(0, 4)));
  };
  const [isIn, isAtHeart] = [least, most].map(finderOf);
  const opening = asked
    .filter((question) => isAtHeart(wordingOf(question)))
    .slice(0, 2)
    .find((one) => asked.indexOf(one) < asked.length / 3 && partsTheSample(one) && !asksOpinion(one));
  const own = new Set(questions.filter((question) => isIn(wordingOf(question))));
  return { isIn, own, share: asked.filter((question) => own.has(question)).length / asked.length, opening };
});

function partsTheSample(question: Question): boolean {
  const [{ answers, tick }, ...others] = question.items;
  if (others.length || tick !== null || question.gate || isScored(question) || weightOf(question) < 1) return false;
  const telling = answers.filter(({ label }) => isTelling(label));
  return telling.length <= MOST_ANSWERS && answers.every(({ share }) => share <= MOST_ALIKE);
}

/** From 0 to 1. A verdict, what a client can act on, or a grid is there for its own sake, whatever its words. */
export function nearnessToTheme(question: Question, all: readonly Question[]): number {
  const theme = themeOf(all);
  if (!theme || question.untitled || isGrid(question) || weightOf(question) > 1) return 1;
  return theme.own.has(question) ? 1 : Math.min(OFF_THEME, 1 - 0.9 * theme.share);
}

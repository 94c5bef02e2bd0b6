// Answers that seem clear alone, and that the rest of the file shows to need a codebook.
import { groupBy, onceEach } from "@chimap/table/internal";
import type { Question } from "@chimap/viz/internal";
import { isCoded, isCount, SCORE } from "./cite.js";
import type { Column, Evidence } from "./evidence.js";

const FEWEST_CHOICES = 4;
/** So many questions with the same answers are not told apart by them. */
const FEWEST_ALIKE = 4;
/** What a spreadsheet makes of a band such as "1-10". */
const DATE = /^\d\d?\/\d\d?\/\d{4}$|^\d\d?-\p{L}{3}$/u;

function answersOf({ items }: Question): string {
  return String(items[0].answers.map(({ label }) => label).sort());
}

/** Whether the export has each choice as its number, so that "2" hours may be the second band of hours. */
export const isInCodes = onceEach(({ questions }: Evidence): boolean => {
  const choices = questions.filter((one) => !one.rating && one.items[0].tick === null && !isCount(one));
  // A 0 and a 1 are read as a no and a yes.
  const isCodes = (one: Question): boolean =>
    answersOf(one) !== "0,1" && one.items[0].answers.every(({ label }) => SCORE.test(label));
  return choices.length >= FEWEST_CHOICES && choices.filter(isCodes).length > 0.8 * choices.length;
});

const byAnswers = onceEach(({ questions }: Evidence) => groupBy(questions, answersOf));

export function isObscureIn(evidence: Evidence, column: Column, answers: readonly string[]): boolean {
  const { question, item } = column;
  if (item.tick !== null || question.rating) return false;
  if (isCoded(column)) return Number(byAnswers(evidence).get(answersOf(question))?.length) >= FEWEST_ALIKE;
  if (isCount(question) && isInCodes(evidence)) return answers.every((label) => SCORE.test(label));
  return answers.some((label) => DATE.test(label)) && !item.answers.every(({ label }) => DATE.test(label));
}

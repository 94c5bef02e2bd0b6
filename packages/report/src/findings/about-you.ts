// Questions that are known by their place in the form to say who answered. It only ranks findings.
import { groupBy } from "@chimap/table/internal";
import type { Question } from "@chimap/viz/internal";
import { isGrid, isSentence } from "./cite.js";
import { stemsOf } from "./novelty.js";
import { asksOpinion, weightOf } from "./subjects.js";

/** A form has a subject where so many of its questions have a word in common. */
const FEWEST_ON_SUBJECT = 3;

/** Its first two words only open a question: "Which of", "In welcher". */
function wordsOf({ title }: Question): Set<string> {
  return stemsOf(title.replace(/^\S+ \S+/, ""));
}

/** The plain facts that stand next to the demographics, and have no word in common with what the rest of the form asks. */
export function asidesAmong(questions: readonly Question[]): Question[] {
  const asked = questions.filter(({ demographic, untitled }) => !demographic && !untitled);
  const uses = groupBy(
    asked.flatMap((question) => [...wordsOf(question)]),
    (stem) => stem,
  );
  if (![...uses.values()].some(({ length }) => length >= FEWEST_ON_SUBJECT)) return [];
  const isBeside = ({ number }: Question): boolean =>
    questions.some((other) => other.demographic && Math.abs(other.number - number) === 1);
  const isFact = (question: Question): boolean =>
    !question.rating && !isGrid(question) && weightOf(question) === 1 && !asksOpinion(question);
  return asked.filter(
    (question) =>
      isBeside(question) &&
      isSentence(question.title) &&
      isFact(question) &&
      [...wordsOf(question)].every((stem) => uses.get(stem)?.length === 1),
  );
}

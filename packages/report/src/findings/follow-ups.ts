// Questions that lean on an earlier one.
import { onceEach } from "@chimap/table/internal";
import { yesOrNo } from "@chimap/understand";
import type { Question } from "@chimap/viz/internal";
import { chapterWords } from "../phrases/document.js";
import { isGrid, isSentence, quoted, type Column } from "./cite.js";
import { wordingOf } from "./readable.js";
import { FOLLOW_UP, tellingStems } from "./subjects.js";

export const isYesOrNo = onceEach(({ items }: Question): boolean => {
  return items.length === 1 && items[0].answers.filter(({ label }) => yesOrNo(label) !== undefined).length === 2;
});

/** "If so, …" straight after a question for a yes or a no. */
export function followsOn(later: Question, earlier: Question): boolean {
  return later.number === earlier.number + 1 && isYesOrNo(earlier) && FOLLOW_UP.test(wordingOf(later));
}

/** A follow-up comes this soon after its question, and has at most so many words of its own. */
const NEAR = 3;
const FEW_WORDS = 2;

/** For "Have you finished yet?" or "If so, which?", the question that it means nothing without. */
export function leadInOf(
  question: Question,
  all: readonly Question[],
  columns: ReadonlyMap<string, Column>,
): string | undefined {
  const lead = all.find((earlier) => followsOn(question, earlier));
  const gate = question.gate && columns.get(question.gate.variable)?.question;
  const leansOn = (earlier: Question): boolean => {
    if (!isYesOrNo(earlier) || question.number - earlier.number > NEAR || isGrid(question)) return false;
    const [own, theirs] = [question, earlier].map((one) => tellingStems(wordingOf(one)));
    const isBare = isSentence(question.title) && own.length <= FEW_WORDS && !own.some((stem) => theirs.includes(stem));
    return isBare || FOLLOW_UP.test(wordingOf(question));
  };
  const before = gate && leansOn(gate) ? gate : lead;
  return before && chapterWords.following({ question: quoted(wordingOf(before)) });
}

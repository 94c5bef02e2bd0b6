// What a reader must know of one question, so as not to misread its figures.
import { yesOrNo } from "@chimap/understand";
import { scaleOf, sentences } from "@chimap/viz/internal";
import { chapterWords } from "../phrases/document.js";
import { isScored, scoreRange } from "./cite.js";
import type { Evidence } from "./evidence.js";
import { certainPairs } from "./links.js";
import { followsOn } from "./follow-ups.js";
import type { Headed } from "./readable.js";

const FEWEST_LINKS = 3;

/** An export seldom says which end of a scale of scores is the good one. Its links with scales in words may. */
function runsBackwards(question: Headed, { pairs, columns }: Evidence): boolean {
  if (!pairs || !isScored(question) || question.legend || question.items.length > 1) return false;
  const [{ variable }] = question.items;
  const gammas = certainPairs(pairs).flatMap(({ a, b, gamma }) => {
    const other = (a === variable || b === variable) && columns.get(a === variable ? b : a)?.question;
    return other && other.rating && !isScored(other) && scaleOf(other).high.length ? (gamma ?? []) : [];
  });
  return gammas.length >= FEWEST_LINKS && gammas.every((gamma) => gamma < 0);
}

/** Whether more answered an "If so" than said either yes or no before it. Words alone take nobody out of a base. */
function isOverAnswered(question: Headed, { questions }: Evidence): boolean {
  const filter = question.gate ? undefined : questions.find((earlier) => followsOn(question, earlier));
  const counts = filter?.items[0].answers.filter(({ label }) => yesOrNo(label) !== undefined).map(({ count }) => count);
  return counts !== undefined && question.items[0].base > Math.max(...counts);
}

export function cautionsOn(question: Headed, evidence: Evidence): string {
  return sentences(
    runsBackwards(question, evidence) && chapterWords.backwards({ score: scoreRange(question).from }),
    isOverAnswered(question, evidence) && chapterWords.overAnswered(),
  );
}

// Tells what single people typed under "Other" from an option that only one person happened to choose.
import { range, sum } from "@chimap/table";
import { recogniseScale } from "../scales/scale.js";
import { isOtherOption, nonAnswerOf, yesOrNo } from "../words/answers.js";

/** What write-ins become. */
export const OTHER = "Other";

/** A closed question has no more options than this. */
const MOST_OPTIONS = 100;
/** An address, a phone number, a link, and a name within a phrase. */
const PERSONAL = [/@/, /\d{5}|\d{3}[ .-]\d{3}/, /https?:|www\./, /^\p{Ll}.* \p{Lu}\p{Ll}/u];

const wordCount = (text: string): number => text.trim().split(/\s+/).length;
const isCapitalised = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text);

/**
 * The answers that look typed. In any file, those are contact details and sentences among short answers. A survey's form
 * also leaves answers in another style than its options, and a tail of answers given once.
 * @example
 * ```js
 * import { findTyped } from "@chimap/understand";
 * console.log(findTyped(["Tea", "Coffee", "my aunt makes her own cider"], [60, 39, 1], true));
 * ```
 */
export function findTyped(answers: readonly string[], counts: ArrayLike<number>, isSurvey: boolean): string[] {
  const total = sum(range(answers.length).map((i) => counts[i]));
  const options = answers.filter((_, i) => counts[i] > 1);
  if (total < 10 || !options.length || (options.length > MOST_OPTIONS && !isSurvey)) return [];
  const isOffered = (label: string): boolean =>
    !/\p{L}|\d{5}/u.test(label) ||
    isOtherOption(label) ||
    nonAnswerOf(label) !== undefined ||
    yesOrNo(label) !== undefined;
  const once = answers.filter((label, i) => counts[i] === 1 && !isOffered(label));
  if (!once.length) return [];

  if (options.length > MOST_OPTIONS) return once;

  const longest = Math.max(...options.map(wordCount));
  const isPersonal = (label: string): boolean =>
    PERSONAL.some((sign) => sign.test(label) && !options.some((option) => sign.test(option))) ||
    wordCount(label) >= Math.max(4, 2 * longest + 1);
  // Where "Other" is an answer of its own, its text has a column of its own.
  if (!isSurvey || options.some((option) => isOtherOption(option))) return once.filter(isPersonal);

  const isStep = (label: string): boolean => {
    const scale = recogniseScale([...options, label]);
    return scale !== undefined && scale.steps.includes(label) && !scale.guessed;
  };
  const worded = options.filter((option) => /\p{L}/u.test(option));
  const isUnlike = (label: string): boolean =>
    (worded.every(isCapitalised) && !isCapitalised(label)) || wordCount(label) >= Math.max(4, longest + 2);
  const strange = once.filter((label) => isPersonal(label) || !isStep(label));
  // Rare options thin out by degrees, with as many chosen twice or three times as once.
  const seldom = answers.filter((_, i) => counts[i] === 2 || counts[i] === 3).length;
  const isTail = total >= 30 && strange.length >= 3 && strange.length > 1.5 * seldom;
  return isTail ? strange : strange.filter((label) => isPersonal(label) || isUnlike(label));
}

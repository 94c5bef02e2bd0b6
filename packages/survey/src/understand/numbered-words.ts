// Scales of numbered points with words at a few, such as "1 (all skill)", 2, 3, 4, "5 (half and half)" and so on.
import { range } from "@chimap/table";
import type { Scale } from "@chimap/understand";

const BARE = /^\d\d?$/;
const WORDED = /^\d\d?\s*[=(:–-]\s*\p{L}/u;
/** "From 1 (skill) to 10 (chance)". A 1 that opens the wording is the question's number. */
const NAMED_ENDS = /\p{L}{2}\P{L}*\b([01])\b\D+\b([4-9]|10)\b/u;

/**
 * Such a scale with the middle that its form gave it. An end that the question names and nobody gave is put back, and
 * the one worded step between the ends belongs to neither side.
 */
export function withItsMiddle(scale: Scale, wording: string): Scale {
  const given = scale.steps;
  const isNumbered = given.every((step) => BARE.test(step) || WORDED.test(step));
  if (scale.kind !== "rating" || !isNumbered || !given.some((step) => WORDED.test(step))) return scale;
  const [first, last] = [given[0], given[given.length - 1]];
  const [, namedFrom = NaN, namedTo = NaN] = (NAMED_ENDS.exec(wording) ?? []).map(Number);
  // An outer step that has words, where its neighbour has none, is an end, whatever numbers the question holds.
  const isEnd = (step: string, neighbour: string): boolean => WORDED.test(step) && BARE.test(neighbour);
  const from = namedFrom < parseInt(first) && !isEnd(first, given[1]) ? namedFrom : parseInt(first);
  const to = namedTo > parseInt(last) && !isEnd(last, given[given.length - 2]) ? namedTo : parseInt(last);
  if (from >= to) return scale;

  const steps = range(to - from + 1).map((i) => given.find((step) => parseInt(step) === from + i) ?? String(from + i));
  const [anchor, ...others] = steps.slice(1, -1).filter((step) => WORDED.test(step));
  const isAnchored = anchor !== undefined && !others.length && Math.abs(2 * parseInt(anchor) - from - to) <= 1;
  const hasEnds = steps[0] === first && steps[steps.length - 1] === last;
  if ((hasEnds && !isAnchored) || !given.every((step) => steps.includes(step))) return scale;
  const middle = isAnchored ? steps.indexOf(anchor) : (steps.length - 1) / 2;
  return { ...scale, steps, sides: steps.map((_, i) => Math.sign(i - middle)) };
}

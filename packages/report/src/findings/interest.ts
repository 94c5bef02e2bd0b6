import { sum } from "@chimap/table";
import { shareOf, type Question } from "@chimap/viz/internal";
import { isGrid } from "./cite.js";
import { asksOpinion } from "./subjects.js";
import { DENIAL, isWayOut } from "./novelty.js";
import { asideOf, isNoneBox, isTelling } from "./outcomes.js";
import { NONE } from "./own-words.js";
import { areLevel, LEVEL, type Side } from "./sides.js";

/** From 0 to 1, by how far the answers are from an even spread. A plain yes or no tells less than a choice among several. */
export function interestOf(question: Question, own: Side, other: Side): number {
  const { type, rating, items } = question;
  // That many chose nothing is true, but no way to open a report.
  if (isNoneBox({ question, item: own.item }) || (!rating && NONE.test(own.answers[0]))) return 0.1;
  if (isWayOut(question, own.answers[0])) return 0;
  // What most do not do is less news than what they do.
  const isDenial = !rating && DENIAL.test(type === "multi-select" ? own.item.name : own.answers[0]);
  const scaled = (lead: number): number => (isDenial ? 0.6 : 1) * (0.35 + 0.65 * lead);
  if (type === "multi-select")
    return scaled(own.share - sum(items.map((item) => shareOf(item, item.tick))) / items.length);
  // An item that is low because it applies to few is not thought less of.
  if (rating && Math.abs(asideOf(own.item) - asideOf(other.item)) > 0.15) return 0.1;
  // Items that are level are news only where they are all high, or all low.
  if (isGrid(question) && areLevel(own, other)) {
    // One answer of many is low as a matter of course.
    const isOneOfMany = !rating && own.item.answers.length > 3 && own.share < 0.5;
    return isOneOfMany ? 0 : Math.max(0.1, Math.abs(own.share - 0.5));
  }
  if (items.length > 1 && own.share - other.share < LEVEL) return 0.1;
  if (rating || items.length > 1) return scaled(own.share - other.share);
  // The commonest of many scattered answers is nobody's view.
  if (own.share < 0.15) return 0.1;
  // How many, how long or since when is mostly asked to tell people apart.
  if (items[0].answers.filter(({ label }) => /^\W?\d/.test(label)).length > items[0].answers.length / 2)
    return 0.6 * scaled(own.share - 1 / items[0].answers.length);
  const count = items[0].answers.filter(({ label }) => isTelling(label)).length;
  // A view is news whichever way it goes.
  if (count === 2 && asksOpinion(question)) return 0.55 + 0.45 * (own.share - other.share);
  // A yes or no that nearly all agree on is often there to screen people in.
  return count > 2 ? scaled(own.share - 1 / count) : 0.3 * (own.share < 0.9 ? 1 : 0.5);
}

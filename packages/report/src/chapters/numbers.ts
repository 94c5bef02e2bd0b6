import { formatCount, type Result } from "@chimap/table";
import { onceEach } from "@chimap/table/internal";
import { SMALL_BASE } from "@chimap/viz/internal";
import type { DraftPart } from "../document/draft.js";
import { isOwnAge } from "../findings/bands.js";
import { amountText, mediansOf } from "../findings/medians.js";
import { chapterWords } from "../phrases/document.js";

/** Where age is the only number that describes people, the first page gives it, since one row makes no table. */
export const loneMedianAge = onceEach((toplines: Result): string | undefined => {
  const [age, ...others] = mediansOf(toplines, true);
  // Beside the size of the sample, it is taken for everyone's.
  const leastBase = Math.max(SMALL_BASE, 0.9 * Number(toplines.summary.n));
  const isAge = age && !others.length && isOwnAge(age.name) && age.median < 100 && age.base >= leastBase;
  return isAge ? amountText(age.median) : undefined;
});

/** The questions that have no bars. */
export function numberParts(toplines: Result, demographic: boolean): DraftPart[] {
  const rows = mediansOf(toplines, demographic).map(({ heading, median, base }) => [
    heading,
    amountText(median),
    formatCount(base),
  ]);
  if (!rows.length) return [];
  return [
    { type: "heading", text: chapterWords.numbers() },
    { type: "table", head: [chapterWords.question(), chapterWords.median(), chapterWords.base()], rows },
  ];
}

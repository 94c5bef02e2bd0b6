// Which groups of an ordered variable, such as an age, may be set against the rest.
import { onceEach } from "@chimap/table/internal";
import type { Item } from "@chimap/viz/internal";
import type { Column } from "./evidence.js";
import { contrastOf, isTelling, MOST_NAMED, sideOf, type Contrast } from "./outcomes.js";

/** Counts such as "0", "1" and "2+" are in order, though they are no scale. */
const orderOf = onceEach(({ answers, steps }: Item): string[] => {
  const labels = answers.map(({ label }) => label);
  if (steps) return labels.slice(0, steps);
  const counts = labels.filter(isTelling);
  const areCounts = counts.every((label) => /^\d{1,2}(?:\.0)?(?:$|\+| )/.test(label));
  return areCounts && new Set(counts.map(parseFloat)).size === counts.length
    ? counts.sort((a, b) => parseInt(a) - parseInt(b))
    : [];
});

/**
 * A contrast as it may be told. Its groups leave out no step between them, as "6-10 years" and "16+ years" would. A run
 * from the middle stands only where those on both sides of it differ from it. A side that does not is joined to the run.
 */
export function asRun(by: Column | undefined, contrast: Contrast | undefined): Contrast | undefined {
  if (!contrast) return undefined;
  const { outcome, own } = contrast;
  // A number that was cut into bands has no column, and its bands come in order.
  const order = by ? orderOf(by.item) : outcome.groups.map(({ group }) => String(group));
  const places = own.groups.map((group) => order.indexOf(group));
  if (places.includes(-1)) return contrast;
  const [first, last] = [Math.min(...places), Math.max(...places)];
  if (last - first >= places.length) return undefined;
  const [near, far] = [order.slice(0, first), order.slice(last + 1)]
    .map((groups) => sideOf(outcome, groups, true))
    .filter(({ base }) => base > 0)
    .map((side) => ({ ...side, gap: Math.sign(contrast.gap) * (own.share - side.share) }))
    .sort((a, b) => a.gap - b.gap);
  if (!far) return contrast;
  const share = (own.share * own.base + near.share * near.base) / (own.base + near.base);
  const margin = 2 * Math.sqrt(share * (1 - share) * (1 / own.base + 1 / near.base));
  if (near.gap > Math.max(margin, far.gap / 2)) return contrast;
  const joined = [...own.groups, ...near.groups];
  return joined.length <= MOST_NAMED ? contrastOf(outcome, joined) : undefined;
}

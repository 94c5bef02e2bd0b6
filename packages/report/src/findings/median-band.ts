// Amounts that are given in many bands, such as pay in steps of 5,000.
import { normalTail } from "@chimap/stats";
import { sum } from "@chimap/table";
import { groupBy, onceEach } from "@chimap/table/internal";
import { SMALL_BASE, type Question } from "@chimap/viz/internal";
import type { ShareRecord } from "./shares.js";

/** Of so many bands, none of which has this share, the commonest is a matter of chance. */
const MANY_BANDS = 8;
const LEADING_BAND = 0.25;

/** The band that holds the median, and those on each side of it. */
export const aroundMedian = onceEach(
  ({ rating, items }: Question): { band: string; below: string[]; above: string[] } | undefined => {
    const [{ answers, steps }] = items;
    if (rating || items.length > 1 || steps < MANY_BANDS || answers.some(({ share }) => share >= LEADING_BAND))
      return undefined;
    const labels = answers.slice(0, steps).map(({ label }) => label);
    if (!labels.slice(1).every((label) => /\d/.test(label))) return undefined;
    const upTo = (end: number): number => sum(answers.slice(0, end).map(({ share }) => share));
    const at = labels.findIndex((_, i) => upTo(i + 1) >= upTo(steps) / 2);
    return { band: labels[at], below: labels.slice(0, at), above: labels.slice(at + 1) };
  },
);

/** Each group's share of some bands together, tested against the other groups with Bonferroni's correction. */
export function pooledBands(table: readonly ShareRecord[], bands: readonly string[]): ShareRecord[] {
  const own = table.filter(({ label, answers }) => answers === undefined && bands.includes(String(label)));
  const groups = [...groupBy(own, ({ group }) => group).values()].map((rows) => ({
    ...rows[0],
    share: sum(rows.map(({ share }) => share ?? 0)),
    count: sum(rows.map(({ count }) => count)),
  }));
  const weightOf = ({ weightedBase, base }: ShareRecord): number => weightedBase ?? base;
  const shareOf = (rows: typeof groups): number =>
    sum(rows.map((row) => row.share * weightOf(row))) / sum(rows.map(weightOf));
  // The weights may differ between groups too, which makes several together less precise than their sum.
  const inverseSizeOf = (rows: typeof groups): number =>
    sum(rows.map((row) => (row.base ? weightOf(row) ** 2 / (row.effectiveBase ?? row.base) : 0))) /
    sum(rows.map(weightOf)) ** 2;
  const overall = shareOf(groups);
  return groups.map((row) => {
    const rest = groups.filter((other) => other !== row);
    const error = Math.sqrt(overall * (1 - overall) * (inverseSizeOf([row]) + inverseSizeOf(rest)));
    const isTested = error > 0 && Math.min(row.base, sum(rest.map(({ base }) => base))) >= SMALL_BASE;
    const pValue = isTested ? 2 * normalTail(Math.abs(row.share - shareOf(rest)) / error) : null;
    return { ...row, pAdjusted: pValue === null ? null : Math.min(1, groups.length * pValue) };
  });
}

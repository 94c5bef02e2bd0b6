import { range } from "@chimap/table";
import { chanceOfMatch, CROWDING, toleranceOfSum, UNLIKELY, weigh } from "./chance.js";
import { largestCell, sumOf, type Finding, type Line } from "./lines.js";
import { namesBase, namesFigure, namesPercent, namesSum } from "./names.js";

/** A base, an unweighted base, a total and a mean, say. */
const MOST_BESIDE_PERCENTAGES = 4;

/** Where some lines have percent signs and some do not, the two cannot be added up, and the fewer give way. */
export function findOtherSigns(lines: readonly Line[]): Finding[] {
  const signed = lines.filter((line) => line.signed);
  const bare = lines.filter((line) => !line.signed);
  if (!signed.length || !bare.length) return [];
  // Some tables print the sign only in their first line and in their total.
  const isSparing =
    lines[0].signed && !lines[1].signed && signed.slice(1).every(({ cells }) => cells.every((value) => value === 100));
  if (isSparing && !namesPercent(lines[0].label) && bare.slice(0, -1).every((line) => largestCell(line) <= 100))
    return [];
  const counts = bare.filter(({ label }) => !namesBase(label) && !namesFigure(label));
  if (counts.length >= Math.max(2, signed.length)) return signed.map((line) => ({ line, sign: "signed", sure: true }));
  return signed.length > 1 ? bare.map((line) => ({ line, sign: "unsigned", sure: true })) : [];
}

/** Lines before or after a run that sums to 100 at every position: bases, totals and means. */
export function findBases(lines: readonly Line[]): Finding[] {
  const most = Math.min(MOST_BESIDE_PERCENTAGES, lines.length - 2);
  for (let outside = 1; outside <= most; outside++) {
    for (const before of range(outside + 1)) {
      const end = lines.length - outside + before;
      const rest = [...lines.slice(0, before), ...lines.slice(end)];
      // Some counts add up to about 100 by chance. A base is mostly larger than any percentage.
      const tries = (outside + 1) * (rest.some((line) => largestCell(line) >= 100) ? 1 : CROWDING);
      const chance = chanceOfWhole(lines.slice(before, end)) * tries;
      const isWorthAsking = chance < UNLIKELY || (chance < 1 && rest.every(({ label }) => namesBase(label)));
      if (!isWorthAsking || !rest.every((line) => isOutside(line, rest))) continue;
      return rest.flatMap((line) => {
        const isNamed = namesSum(line.label) || namesFigure(line.label);
        // A figure that could be a percentage too may be an answer that was left out of the base.
        return weigh(
          line,
          "base",
          isNamed || largestCell(line) >= 100 ? chance : Math.max(chance, UNLIKELY / 2),
          isNamed,
        );
      });
    }
  }
  return [];
}

/** Not a second question's percentages, nor an answer so rare that rounding hides it. */
function isOutside(line: Line, rest: readonly Line[]): boolean {
  const isRare = largestCell(line) <= 2 * line.unit;
  const isAnswer = line.signed && largestCell(line) < 100;
  return !isRare && !isAnswer && (rest.length < 2 || chanceOfWhole(rest) === Infinity);
}

/** The chance that lines would add up to 100 everywhere, or to 1 if they hold fractions. */
function chanceOfWhole(lines: readonly Line[]): number {
  const unit = lines.reduce((finest, line) => Math.min(finest, line.unit), Infinity);
  const cells = sumOf(lines);
  const whole = unit < 1 && cells[0] < 2 ? 1 : 100;
  const tolerance = Math.min(toleranceOfSum(lines.length - 1, unit), 0.02 * whole);
  return chanceOfMatch({ cells, unit }, () => whole, tolerance + 1e-6);
}

/** Lines of fractions among lines of whole counts, such as mean scores and expected counts. */
export function findFractions(lines: readonly Line[]): Finding[] {
  const whole = lines.filter(({ unit }) => unit >= 1);
  const fractional = lines.filter(({ cells, unit }) => {
    const fractions = unit < 1 ? cells.filter((value) => !Number.isInteger(value)).length : 0;
    return fractions > 1 && 2 * fractions >= cells.filter(Boolean).length;
  });
  if (whole.length < 2 || !fractional.length) return [];
  // Were they all figures of one kind, a cell would be whole about one time in four at most.
  const wholeCells = whole.reduce((count, { cells }) => count + cells.filter(Boolean).length, 0);
  const chance = Math.max(0.25 ** wholeCells * 2 ** Math.min(whole.length, fractional.length), UNLIKELY / 2);
  return fractional.flatMap((line) =>
    weigh(line, "fractions", chance, namesFigure(line.label) || namesPercent(line.label)),
  );
}

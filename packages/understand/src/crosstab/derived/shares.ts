import { range, sum } from "@chimap/table";
import { chanceOfMatch, CROWDING, UNLIKELY, weigh } from "./chance.js";
import { largestCell, sumOf, type Finding, type Line } from "./lines.js";
import { namesShare } from "./names.js";

/** A longer side is a list of terms or places, which nobody prints with percentages between them. */
const MOST_LINES = 400;
/** In a short table a percentage may stand anywhere. In a long one it stands this near to its count. */
const SHORT = 24;
const REACH = 5;
/** A count may be followed by its row, column and total percentages, and an expected count. */
const STRIDES = [2, 3, 4, 5];

/** What a count is divided by at each position, given the line of counts. */
type Base = (count: Line) => (position: number) => number;

/** Lines that are other lines as percentages or fractions of a sum. Those that share a base bear each other out. */
export function findShares(lines: readonly Line[]): Finding[] {
  if (lines.length < 2 || lines.length > MOST_LINES) return [];
  const candidates = lines
    .map((line, i) => ({
      line,
      whole: largestCell(line) <= 1 && line.unit < 1 ? 1 : 100,
      counts: countsNear(lines, i),
    }))
    .filter(({ line }) => largestCell(line) <= 100);
  // Where every line adds up to 100, none holds counts.
  if (!candidates.length || lines.every(({ total }) => Math.abs(total - 100) <= 3)) return [];
  const families = basesOf(lines);
  const partners = Math.min(lines.length - 1, 2 * REACH);

  const bases = families.flatMap((family) => family.map((base) => ({ base, tries: family.length })));
  const groups = bases.map(({ base, tries }) => {
    const matches: { line: Line; count: Line; chance: number }[] = [];
    for (const { line, whole, counts } of candidates) {
      for (const count of counts) {
        const chance = chanceOfShare(line, count, base(count), whole);
        if (chance >= 1 || matches.some((match) => match.count === line || match.line === count)) continue;
        matches.push({ line, count, chance });
        break;
      }
    }
    // Each match had its own tries at a line and a partner, so a weak one adds nothing.
    const picks = (partners * candidates.length) / matches.length;
    const chance = matches.reduce((product, match) => product * Math.min(1, match.chance * picks), tries);
    return { matches, chance: matches.length ? chance : Infinity };
  });
  const [best] = groups.sort((a, b) => a.chance - b.chance);
  if (best.chance >= UNLIKELY) return [];
  return best.matches.flatMap(({ line }) => weigh(line, "share", best.chance, line.signed || namesShare(line.label)));
}

function countsNear(lines: readonly Line[], i: number): Line[] {
  const half = lines.length / 2;
  const isNear = (k: number): boolean => Math.abs(k - i) <= REACH || Math.abs(Math.abs(k - i) - half) <= 1;
  return lines.filter((line, k) => k !== i && !line.signed && (lines.length <= SHORT || isNear(k)));
}

function chanceOfShare(line: Line, count: Line, baseAt: (position: number) => number, whole: number): number {
  const last = line.cells.length - 1;
  // A margin's own percentage is often left blank.
  const share = (j: number): number =>
    count.cells[j] && (j < last || line.cells[j]) ? (whole * count.cells[j]) / baseAt(j) : 0;
  const chance = chanceOfMatch(line, share, Math.max(0.51 * line.unit, 1e-6));
  if (chance < 1 && line.cells.every((value, j) => Math.abs(value - count.cells[j]) < 1e-9)) return Infinity;
  // Where the base is about 100, any two lines that are alike nearly pass for each other's percentages.
  return Math.abs(line.total / count.total - 1) < 0.2 ? chance * CROWDING : chance;
}

/** By family: a line's own sum, a sum over lines at each position, and the sum of a whole table. */
function basesOf(lines: readonly Line[]): Base[][] {
  const strides = STRIDES.flatMap((stride) =>
    range(stride).map((offset) => lines.filter((_, i) => i % stride === offset)),
  );
  const ends = lines.length > SHORT ? [lines.length >> 1] : range(lines.length - 1).map((i) => i + 1);
  const blocks = ends.flatMap((end) => [lines.slice(0, end), lines.slice(end)]);
  const singles = lines.length > SHORT ? [...lines.slice(0, REACH), ...lines.slice(-REACH)] : lines;
  const sets = [...strides, ...strides.map((set) => set.slice(0, -1)), ...blocks].filter(({ length }) => length > 1);
  const sums = [...sets.map(sumOf), ...singles.map(({ cells }) => cells)];
  // A sum that takes in its own margin is twice the base.
  const overall = [...new Set(sums.flatMap((cells) => [sum(cells), sum(cells) / 2]))];
  return [
    [1, 2].map((times) => (count) => () => count.total / times),
    sums.map((cells) => () => (j) => cells[j]),
    overall.map((total) => () => () => total),
  ];
}

import { chanceOfSum, UNLIKELY, weigh } from "./chance.js";
import { edgesOf, sumOf, without, type Finding, type Line } from "./lines.js";
import { namesSum, namesWeighting } from "./names.js";

/** A first or last line that is the sum of all the others. Margins on both sides bear each other out. */
export function findMargins(lines: readonly Line[], across: readonly Line[]): Finding[] {
  const margin = marginOf(lines);
  if (!margin) return [];
  const { line } = margin;
  const isNamed = namesSum(line.label);
  const chance = margin.chance * Math.min(1, marginOf(across)?.chance ?? 1);
  const isExact = sumOf(without(lines, line)).every((total, j) => Math.abs(total - line.cells[j]) <= 1e-9 * total);
  // However small the counts, an exact sum in a total's place is worth a question, unless all lines have one profile.
  const isStriking = isExact && (isNamed || margin.chance < 1);
  return weigh(line, "total", isStriking ? Math.min(chance, UNLIKELY / 2) : chance, isNamed);
}

/** An unweighted or effective base is no sum. It is shown by the true one that it stands beside, and is about as large. */
export function findOtherBases(lines: readonly Line[]): Finding[] {
  const others = lines.filter(({ label }) => namesWeighting(label));
  if (!others.length) return [];
  const answers = lines.filter((line) => !others.includes(line) && !namesSum(line.label));
  const isSum = (line: Line): boolean => answers.length > 1 && chanceOfSum(line, answers) < UNLIKELY;
  const base = lines.find((line) => namesSum(line.label) && isSum(line));
  if (!base) return [];
  const isLike = (line: Line): boolean =>
    Math.abs(line.index - base.index) <= others.length && line.total > base.total / 3 && line.total < 3 * base.total;
  return others
    .filter((line) => line !== base && isLike(line))
    .map((line) => ({ line, sign: "other-base", sure: true }));
}

export function marginOf(lines: readonly Line[]): { line: Line; chance: number } | undefined {
  const [best] = edgesOf(lines)
    .map((line) => ({ line, chance: chanceOfSum(line, without(lines, line)) }))
    .filter(({ chance }) => chance < Infinity)
    .sort((a, b) => a.chance - b.chance);
  return best;
}

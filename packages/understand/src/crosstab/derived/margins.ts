import { chanceOfSum, UNLIKELY, weigh } from "./chance.js";
import { edgesOf, sumOf, without, type Finding, type Line } from "./lines.js";
import { namesSum } from "./names.js";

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

export function marginOf(lines: readonly Line[]): { line: Line; chance: number } | undefined {
  const [best] = edgesOf(lines)
    .map((line) => ({ line, chance: chanceOfSum(line, without(lines, line)) }))
    .filter(({ chance }) => chance < Infinity)
    .sort((a, b) => a.chance - b.chance);
  return best;
}

import { chanceOfMatch, CROWDING, isProportional, UNLIKELY, weigh } from "./chance.js";
import { edgesOf, liesAmong, sumOf, without, type Finding, type Line } from "./lines.js";
import { namesEveryone, namesFigure } from "./names.js";
import { chanceOfPooling } from "./pooled.js";

/** The most groups of one variable that are tried, and the most lines and cells in all. */
const MOST_GROUPS = 12;
const MOST_LINES = 30;
const MOST_CELLS = 200;

/** A first or last line that is the mean of the others. `areRates` says that the cells are percentages or scores. */
export function findMeans(lines: readonly Line[], areRates: boolean): Finding[] {
  return edgesOf(lines).flatMap((line) => {
    const others = without(lines, line);
    const sums = sumOf(others);
    const rounding = areRates ? line.unit : line.unit / 2;
    const match = chanceOfMatch(line, (j) => sums[j] / others.length, rounding);
    const chance = CROWDING * match ** (freeCells(line, others) / line.cells.length);
    if (chance === Infinity || others.every((other) => isProportional(line, other))) return [];
    return weigh(line, "mean", chance, namesFigure(line.label) || (areRates && namesEveryone(line.label)));
  });
}

/** Beside groups' percentages or scores, the figure for everyone is no sum, but their mean, weighted by the groups' sizes. */
export function findEveryone(lines: readonly Line[]): Finding[] {
  return edgesOf(lines).flatMap((line): Finding[] => {
    const others = line === lines[0] ? lines.slice(1) : lines.slice(0, -1).reverse();
    if (line.cells.length > MOST_CELLS || !liesAmong(line, others)) return [];
    const pooling = chanceOfPooling(line, others);
    if (pooling < UNLIKELY) return weigh(line, "pooled", pooling, namesEveryone(line.label));
    // Groups that lie along one dimension are blends of each other too, so this never settles an unnamed line.
    const chance = chanceOfBlends(line, others.slice(0, MOST_LINES));
    return chance < UNLIKELY ? weigh(line, "everyone", UNLIKELY / 2, namesEveryone(line.label)) : [];
  });
}

/** Where each line sums to the same, the last cell follows from the others. */
function freeCells(line: Line, others: readonly Line[]): number {
  return line.cells.length - Number(others.every(({ total }) => Math.abs(total / line.total - 1) < 0.03));
}

/** In a banner, each variable's groups make up everyone: first the nearest, then those after them. */
function chanceOfBlends(line: Line, others: readonly Line[]): number {
  const free = freeCells(line, others);
  // Each group after the first has a weight to fit, which costs a cell.
  for (let size = 2; size <= Math.min(others.length, MOST_GROUPS, free); size++) {
    const chance = chanceOfBlend(line, others.slice(0, size)) ** (free - size + 1) * size * size;
    if (chance < 1) return chance * chanceOfBlends(line, others.slice(size));
  }
  return 1;
}

/** For a typical cell: how near the line is to a blend of the groups, as a share of how far apart they are. */
function chanceOfBlend(line: Line, groups: readonly Line[]): number {
  const gap = Math.max(...gapsFromBlend(line, groups).map(Math.abs));
  if (gap > 1.25 * line.unit) return Infinity;
  const window = Math.max(2 * gap, line.unit);
  const logs = line.cells.map((_, j) => {
    const cells = groups.map((group) => group.cells[j]);
    return Math.log(Math.min(1, window / (Math.max(...cells) - Math.min(...cells))));
  });
  return Math.exp(logs.reduce((a, b) => a + b) / logs.length);
}

/** What is left by least squares over weights that sum to 1 and are not negative, by moving weight between two groups at a time. */
function gapsFromBlend(line: Line, groups: readonly Line[]): Float64Array {
  const weights = groups.map(() => 1 / groups.length);
  const sums = sumOf(groups);
  const gaps = line.cells.map((value, j) => value - sums[j] / groups.length);
  const pairs = groups.flatMap((a, i) =>
    groups.slice(0, i).map((b, k) => ({ i, k, step: a.cells.map((value, j) => value - b.cells[j]) })),
  );
  for (let sweep = 0; sweep < 20; sweep++) {
    for (const { i, k, step } of pairs) {
      const along = step.reduce((total, value, j) => total + value * gaps[j], 0);
      const length = step.reduce((total, value) => total + value * value, 0);
      const moved = Math.max(-weights[i], Math.min(weights[k], along / length || 0));
      weights[i] += moved;
      weights[k] -= moved;
      for (let j = 0; j < gaps.length; j++) gaps[j] -= moved * step[j];
    }
  }
  return gaps;
}

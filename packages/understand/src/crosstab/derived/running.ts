import { chanceOfMatch, UNLIKELY, weigh } from "./chance.js";
import type { Finding, Line } from "./lines.js";

/** How many lines before it a cumulative line's counts may stand: a percentage and a valid percentage come between. */
const REACH = 3;

/** Lines that add up an earlier one step by step, as a frequency table's last column does. */
export function findRunningSums(lines: readonly Line[]): Finding[] {
  return lines.flatMap((line, i) => {
    // Beside a total, it is left blank.
    const cells = line.cells.at(-1) ? line.cells : line.cells.subarray(0, -1);
    if (cells.length < 3 || cells.some((value, j) => value < cells[j - 1])) return [];
    const chances = lines.slice(Math.max(0, i - REACH), i).flatMap((counts) => {
      let total = 0;
      const running = counts.cells.subarray(0, cells.length).map((value) => (total += value));
      return [1, 100 / total].map((scale) =>
        chanceOfMatch({ ...line, cells }, (j) => scale * running[j], 0.51 * line.unit),
      );
    });
    const chance = Math.min(...chances) * chances.length * lines.length;
    return chance < UNLIKELY ? weigh(line, "cumulative", chance, false) : [];
  });
}

import type { Crosstab } from "@chimap/table";
import * as messages from "../messages/crosstab.js";
import { chanceOfMatch, isProportional, toleranceOfSum, UNLIKELY } from "./derived/chance.js";
import { linesOf, sumOf, type Line } from "./derived/lines.js";

const MOST_LINES = 200;

/** A banner splits the same people by sex, then by age, and so on. A map of it is sound, and a test is not. */
export function refuseOverlap(table: Crosstab): void {
  const [rows, columns] = linesOf(table);
  refuseEqualSets("row", rows);
  refuseEqualSets("column", columns);
}

function refuseEqualSets(side: "row" | "column", lines: readonly Line[]): void {
  if (lines.length > MOST_LINES || lines.every((line) => isProportional(line, lines[0]))) return;
  for (let split = 2; split <= lines.length - 2; split++) {
    const first = lines.slice(0, split);
    const whole = { cells: sumOf(first), unit: lines[0].unit };
    const running = Float64Array.from(lines[split].cells);
    for (let end = split + 1; end < lines.length && running[0] <= whole.cells[0] + whole.unit; end++) {
      for (const [j, value] of lines[end].cells.entries()) running[j] += value;
      const chance = chanceOfMatch(whole, (j) => running[j], toleranceOfSum(end, whole.unit));
      if (chance * lines.length >= UNLIKELY) continue;
      const second = lines.slice(split, end + 1);
      throw messages.countedTwice({ side, first: labelsOf(first), second: labelsOf(second) });
    }
  }
}

function labelsOf(lines: readonly Line[]): string[] {
  return lines.map(({ label }) => label);
}

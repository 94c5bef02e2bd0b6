import { range, subtable, type Crosstab, type Decision } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import * as messages from "../../messages/derived.js";
import { linesOf, type Finder, type Finding, type Line } from "./lines.js";

const SIDES = ["row", "column"] as const;

export interface Settling {
  totals?: "keep" | "drop";
  /** 1 where a cell has a percent sign. */
  signs?: Crosstab;
  /** For each side, the lines that stay whatever they are, because the user gave them a role. */
  spared?: readonly Set<number>[];
}

export interface Settled {
  /** The positions of the categories. */
  rows: number[];
  columns: number[];
  /** One for each set of lines that is left out. Any question among them is still open. */
  notes: Decision[];
}

/**
 * Leaves out derived lines until none is found. One line can hide another, as a row of means spoils a total column, so
 * the search starts again after each find, and only what no finder is sure of becomes a question.
 */
export function settle(table: Crosstab, finders: readonly Finder[], { totals, signs, spared }: Settling): Settled {
  let kept = [range(table.rowLabels.length), range(table.columnLabels.length)];
  const notes: Decision[] = [];
  let hasDoubts = false;
  for (;;) {
    const [rows, columns] = kept;
    const lines = linesOf(subtable(table, rows, columns), signs && subtable(signs, rows, columns));
    const found = nextFindings(finders, lines, (s, { index }) => !spared?.[s].has(kept[s][index]));
    const isSure = found.flat().some(({ sure }) => sure);
    hasDoubts ||= !isSure && found.flat().length > 0;
    if (!found.flat().length || (!isSure && totals === "keep")) break;
    for (const [s, side] of SIDES.entries()) {
      for (const [sign, group] of groupBy(found[s], (finding) => finding.sign)) {
        const labels = group.map(({ line }) => line.label);
        const params = { side, sign, labels, positions: group.map(({ line }) => kept[s][line.index] + 1) };
        if (isSure) notes.push(messages.linesLeftOut(params, totals));
        else notes.push(totals ? messages.linesDropped(params) : messages.linesInDoubt(params));
      }
    }
    const gone = found.map((findings) => new Set(findings.map(({ line }) => line.index)));
    kept = kept.map((positions, s) => positions.filter((_, index) => !gone[s].has(index)));
  }
  // Where something is in doubt, "keep" is the answer to that, and brings back no total that is beyond doubt.
  if (totals === "keep" && !hasDoubts)
    return { rows: range(table.rowLabels.length), columns: range(table.columnLabels.length), notes: [] };
  return { rows: kept[0], columns: kept[1], notes };
}

/** For each side, what the first finder that is sure of something is sure of, or else what the first one doubts. */
function nextFindings(
  finders: readonly Finder[],
  lines: readonly Line[][],
  mayGo: (side: number, line: Line) => boolean,
): Finding[][] {
  let doubts: Finding[][] = [];
  for (const find of finders) {
    const found = lines.map((own, s) =>
      find(own, lines[1 - s])
        .filter(({ line }) => mayGo(s, line))
        .sort((a, b) => a.line.index - b.line.index),
    );
    if (found.flat().some(({ sure }) => sure)) return found.map((side) => side.filter(({ sure }) => sure));
    if (!doubts.flat().length) doubts = found;
  }
  return doubts;
}

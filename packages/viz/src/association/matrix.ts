import { formatCount, type Label, type Result } from "@chimap/table";
import type { PlainChart } from "../charts/chart.js";
import { drawing, formatNumber, sentences, widthOption } from "../spec.js";
import { hasTable, labelOf, recordsOf } from "../tables.js";
import { shownText } from "./cells.js";
import { gridBody, MOST_ROWS, mostColumns, type GridCell } from "./grid.js";
import { sequential } from "./shading.js";

type Pair = {
  a: string;
  b: string;
  n: number;
  pAdjusted: number | null;
  significant: boolean;
  correctedV: number | null;
  phi?: number | null;
  aLabel?: Label;
  bLabel?: Label;
  reason?: string | null;
};

type Side = { keys: string[]; total: number };

export const associationsChart: PlainChart<typeof widthOption> = {
  name: "associations",
  description: "It shows how strongly each pair of variables is related, and marks the significant pairs.",
  options: widthOption,
  fits: (result) => hasTable(result, "pairs", ["a", "b", "n", "pAdjusted", "significant", "correctedV"]),
  draw(result, { width }) {
    const pairs = recordsOf<Pair>(result, "pairs");
    const [rows, columns] = sidesOf(result, pairs, mostColumns(width));
    const [down, across] = [rows, columns].map(({ keys }) => new Map(keys.map((key, place) => [key, place])));
    const adjusted = result.summary.adjust !== "none";
    const cellAt = (pair: Pair, row: string, column: string): GridCell[] => {
      const [i, j] = [down.get(row), across.get(column)];
      if (i === undefined || j === undefined) return [];
      const value = pair.pAdjusted === null ? null : (pair.correctedV ?? 0);
      const sign = pair.significant ? "•" : "";
      const text = formatNumber(value ?? 0).replace(/^0/, "") + sign;
      return [{ i, j, value, text, sign, bold: pair.significant, tip: pairTip(pair, adjusted) }];
    };
    const cells = pairs.flatMap((pair) => [...cellAt(pair, pair.a, pair.b), ...cellAt(pair, pair.b, pair.a)]);

    const level = `at the ${formatCount(100 * Number(result.summary.alpha ?? 0.05))}% level, ${adjusted ? "after" : "with no"} adjustment for the number of tests`;
    const caption = sentences(
      "Darker pairs are more strongly related.",
      pairs.some(({ significant }) => significant)
        ? `A dot marks those that are significant ${level}.`
        : `No pair is significant ${level}, so any pattern may be chance.`,
      cells.some(({ value }) => value === null) && "A cross marks a pair that could not be tested.",
      shownText(rows === columns ? { variables: rows } : { rows, columns }, "those in the strongest pairs"),
    );
    const shading = sequential(
      cells.map(({ value }) => value),
      "Cramér's V, corrected for chance",
    );
    return drawing(
      "Which questions are related",
      caption,
      gridBody(rows.keys, columns.keys, cells, shading, width),
      width,
    );
  },
};

/** The variables down and across, in the input's order. Where they are too many, those of the first pairs are kept. */
function sidesOf(result: Result, pairs: readonly Pair[], mostAcross: number): [Side, Side] {
  const ranked = new Set<string>();
  for (const { a, b } of pairs) ranked.add(a).add(b);
  const variables = result.tables.variables
    ? recordsOf<{ variable: string; inA: boolean; inB: boolean }>(result, "variables")
    : [...ranked].map((variable) => ({ variable, inA: true, inB: true }));
  const side = (field: "inA" | "inB", most: number): Side => {
    const names = new Set(variables.filter((record) => record[field]).map(({ variable }) => variable));
    const kept = new Set([...ranked].filter((name) => names.has(name)).slice(0, most));
    return { keys: [...names].filter((name) => kept.has(name)), total: names.size };
  };
  const columns = side("inB", mostAcross);
  return [variables.every(({ inA, inB }) => inA && inB) ? columns : side("inA", MOST_ROWS), columns];
}

function pairTip(
  { a, b, n, pAdjusted, correctedV, phi, aLabel = null, bLabel = null, reason }: Pair,
  adjusted: boolean,
): string {
  const lines = [`${a} and ${b}`, `Cases: ${formatCount(n)}`];
  // A reason goes on to advise flags, which are no use to the reader of a chart.
  if (pAdjusted === null) return [...lines, reason?.replace(/(?<=\.) .*/, "") ?? "Not tested"].join("\n");
  const p = pAdjusted < 0.001 ? "under 0.001" : pAdjusted.toFixed(3);
  lines.push(`Corrected V: ${formatNumber(correctedV ?? 0)}`, `${adjusted ? "Adjusted p" : "p"}: ${p}`);
  if (typeof phi === "number") lines.push(`Phi for ${labelOf(aLabel)} with ${labelOf(bLabel)}: ${formatNumber(phi)}`);
  return lines.join("\n");
}

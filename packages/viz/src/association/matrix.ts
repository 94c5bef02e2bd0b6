import { formatCount, listOf, type Label, type Result } from "@chimap/table";
import { basicWords } from "@chimap/table/language";
import type { PlainChart } from "../charts/chart.js";
import { cellWords, pairWords } from "../phrases/association.js";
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
    const cells = pairs.flatMap((pair): GridCell[] => {
      const places = [
        [down.get(pair.a), across.get(pair.b)],
        [down.get(pair.b), across.get(pair.a)],
      ].filter((place): place is number[] => !place.includes(undefined));
      if (!places.length) return [];
      const value = pair.pAdjusted === null ? null : (pair.correctedV ?? 0);
      const sign = pair.significant ? "•" : "";
      const text = formatNumber(value ?? 0).replace(/^0/, "") + sign;
      const tip = pairTip(pair, adjusted);
      return places.map(([i, j]) => ({ i, j, value, text, sign, bold: pair.significant, tip }));
    });

    const alpha = Number(result.summary.alpha ?? 0.05);
    const level = { level: basicWords.percent({ number: formatCount(100 * alpha) }), adjusted };
    const caption = sentences(
      pairWords.caption(),
      pairs.some(({ significant }) => significant) ? pairWords.marked(level) : pairWords.none(level),
      cells.some(({ value }) => value === null) && pairWords.crosses(),
      shownText(rows === columns ? { variables: rows } : { rows, columns }, "strongest"),
    );
    const shading = sequential(
      cells.map(({ value }) => value),
      pairWords.scale(),
    );
    return drawing(pairWords.title(), caption, gridBody(rows.keys, columns.keys, cells, shading, width), width);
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
  { a, b, n, pAdjusted, correctedV, phi, aLabel = null, bLabel = null }: Pair,
  adjusted: boolean,
): string {
  const lines = [listOf([a, b]), pairWords.cases({ cases: formatCount(n) })];
  if (pAdjusted === null) return [...lines, cellWords.notTested()].join("\n");
  const p = pAdjusted < 0.001 ? pairWords.under({ bound: formatNumber(0.001, 3) }) : formatNumber(pAdjusted, 3);
  lines.push(pairWords.tip({ v: formatNumber(correctedV ?? 0), p, adjusted }));
  if (typeof phi === "number")
    lines.push(pairWords.phi({ a: labelOf(aLabel), b: labelOf(bLabel), phi: formatNumber(phi) }));
  return lines.join("\n");
}

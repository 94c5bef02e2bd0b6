import { varianceOf, type Variable } from "@chimap/source";
import { finiteOrNull, range, sum, type Label } from "@chimap/table";
import { chiSquareTail, fTail } from "../distributions/tails.js";
import type { Contingency } from "./contingency.js";

/** How two ordered variables go together. Positive means that the higher answers do. All are null for other tables. */
export type Ordinal = { gamma: number | null; tauB: number | null; trendPValue: number | null };

export const orderedOptions = {
  ordered: {
    type: "boolean",
    help: "Take answers that are no known scale, such as codes, as ordered too, for gamma and the trend test.",
  },
} as const;

export const NOT_ORDINAL: Ordinal = { gamma: null, tauB: null, trendPValue: null };

/** A trend is tested on at least this many cases, at the effective size, whose answer is not the commonest of each side. */
const LEAST_VARYING = 5;

/** The answers from lowest to highest, where they have an order. Any two answers do. */
export function stepsOf(
  { labels, steps }: Pick<Variable, "labels" | "steps">,
  ordered = false,
): readonly Label[] | undefined {
  const answers = labels.filter((label) => label !== null);
  return steps ?? (ordered || answers.length === 2 ? answers : undefined);
}

/**
 * Goodman and Kruskal's gamma, Kendall's tau-b, and the test of a linear trend in the ranks. The ranks are those of the
 * table's rows and columns, from 0; one that is off its scale, such as "Don't know", has -1 and is left out.
 */
export function ordinalAssociation(
  table: Contingency,
  rowRanks: readonly number[],
  columnRanks: readonly number[],
): Ordinal {
  const [down, across] = [rowRanks, columnRanks].map((ranks) =>
    range(ranks.length)
      .filter((k) => ranks[k] >= 0)
      .sort((a, b) => ranks[a] - ranks[b]),
  );
  // For 2 x 2, phi and the odds ratio say it all.
  if (down.length < 2 || across.length < 2 || down.length + across.length === 4) return NOT_ORDINAL;
  const cells = down.map((i) => across.map((j) => i * columnRanks.length + j));
  const counts = cells.map((row) => row.map((cell) => table.observed[cell]));
  const rows = counts.map(sum);
  const columns = across.map((_, j) => sum(counts.map((row) => row[j])));
  const n = sum(rows);
  const { concordant, discordant } = pairsOf(counts);
  const untied = (margin: number[]): number => (n * n - sum(margin.map((total) => total * total))) / 2;

  const centred = (order: number[], ranks: readonly number[], margin: number[]): number[] => {
    const mean = sum(order.map((k, at) => ranks[k] * margin[at])) / n;
    return order.map((k) => ranks[k] - mean);
  };
  const x = centred(down, rowRanks, rows);
  const y = centred(across, columnRanks, columns);
  const spread = (scores: number[], margin: number[]): number =>
    sum(scores.map((score, k) => score * score * margin[k]));
  const varying = Math.min(n - Math.max(...rows), n - Math.max(...columns)) * (table.effectiveSize / table.n);
  const products = x.map((a) => y.map((b) => a * b));
  const trend = trendPValue(table, joined(cells), joined(products), spread(x, rows) * spread(y, columns));
  return {
    gamma: finiteOrNull((concordant - discordant) / (concordant + discordant)),
    tauB: finiteOrNull((concordant - discordant) / Math.sqrt(untied(rows) * untied(columns))),
    trendPValue: varying >= LEAST_VARYING ? finiteOrNull(trend) : null,
  };
}

/** `flat` takes many times as long, and a screen comes here for every pair. */
function joined(rows: readonly number[][]): number[] {
  return ([] as number[]).concat(...rows);
}

/** Pairs of cases that the two variables order alike, and oppositely. */
function pairsOf(counts: readonly number[][]): { concordant: number; discordant: number } {
  const above = counts[0].map(() => 0);
  let concordant = 0;
  let discordant = 0;
  for (const row of counts) {
    let left = 0;
    let right = sum(above);
    for (const [j, count] of row.entries()) {
      right -= above[j];
      concordant += count * left;
      discordant += count * right;
      left += above[j];
      above[j] += count;
    }
  }
  return { concordant, discordant };
}

/** Mantel's (n - 1) r squared; or under weights or a design, the covariance of the ranks over its standard error. */
function trendPValue(
  { observed, squares, design, n: all }: Contingency,
  cells: number[],
  products: number[],
  spreads: number,
): number {
  const n = sum(cells.map((cell) => observed[cell]));
  const total = sum(cells.map((cell, k) => observed[cell] * products[k]));
  if (!(spreads > 0)) return NaN;
  if (!squares) return chiSquareTail(((n - 1) * total ** 2) / spreads, 1);
  if (design && !design.covariance) return NaN;
  const derivatives = cells.map((cell, k) => [cell, products[k] - total / n] as const);
  const variance = design?.covariance
    ? varianceOf(design.covariance, derivatives)
    : (sum(derivatives.map(([cell, value]) => squares[cell] * value * value)) * all) / (all - 1);
  return variance > 0 ? fTail(total ** 2 / variance, 1, design?.covariance?.df ?? all - 1) : NaN;
}

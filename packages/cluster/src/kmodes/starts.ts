import type { Random } from "@chimap/numeric";
import { range } from "@chimap/table";
import { greatest, sumAt, weightedDraw } from "../data/numbers.js";
import { margins, mismatches, rowOf, type Patterns } from "../data/patterns.js";
import type { KmodesSettings } from "./options.js";
import { fitFrom, modesBySize } from "./search.js";

/** Gives k first modes. */
type Start = (patterns: Patterns, k: number, random: Random) => Int32Array[];

/** Cao, Liang and Bai (2009): rows with common answers, each far from those already taken. It needs no random number. */
function cao(patterns: Patterns, k: number): Int32Array[] {
  const { size, width, cells } = patterns;
  const totals = margins(patterns);
  const density = patterns.weights.map((_, i) => sumAt(totals, cells, i * width, (i + 1) * width));
  const merit = density.map((value) => value * width);
  const taken = [greatest(merit)];
  while (taken.length < k) {
    const last = taken[taken.length - 1];
    for (let i = 0; i < size; i++) merit[i] = Math.min(merit[i], density[i] * mismatches(cells, i, cells, last, width));
    taken.push(greatest(merit));
  }
  return taken.map((i) => rowOf(patterns, i));
}

/** Huang (1998): answers drawn by their frequency, and then the nearest row that is not yet taken. */
function huang(patterns: Patterns, k: number, random: Random): Int32Array[] {
  const { width, cells, weights } = patterns;
  const draw = weightedDraw(weights, random);
  const taken = new Set<number>();
  while (taken.size < k) {
    const drawn = new Int32Array(width).map((_, q) => cells[draw() * width + q]);
    taken.add(greatest(weights.map((_, i) => (taken.has(i) ? -Infinity : -mismatches(cells, i, drawn, 0, width)))));
  }
  return [...taken].map((i) => rowOf(patterns, i));
}

/** Distinct rows, drawn by weight. */
function randomRows(patterns: Patterns, k: number, random: Random): Int32Array[] {
  const left = patterns.weights.slice();
  return range(k).map(() => {
    const i = weightedDraw(left, random)();
    left[i] = 0;
    return rowOf(patterns, i);
  });
}

/** Cao's start often puts two modes in one large group. So this fits half as many again, and keeps the k largest. */
function spare(patterns: Patterns, k: number): Int32Array[] {
  const fit = fitFrom(patterns, cao(patterns, Math.min(patterns.size, k + Math.min(10, Math.ceil(k / 2)))));
  return modesBySize(fit).slice(0, k);
}

export const STARTS: Record<KmodesSettings["init"], Start> = { spare, cao, huang, random: randomRows };

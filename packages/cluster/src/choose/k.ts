import type { OptionDeclarations } from "@chimap/plugin";
import { range, type Progress } from "@chimap/table";
import * as refusals from "../messages/refusals.js";

const MOST_CLUSTERS = 200;
const MOST_COMPARED = 30;

export const kOption = {
  k: {
    type: "text",
    placeholder: "N",
    common: true,
    help: "The number of segments, or a range to compare and choose from. Default: 2:10.",
  },
} as const satisfies OptionDeclarations;

export interface KRequest {
  least: number;
  most: number;
  /** Whether the user gave a number or a range. */
  asked: boolean;
  /** Whether the number is left to the program. */
  automatic: boolean;
  /** Whether a range was given, even of one number. */
  compare: boolean;
}

export function parseK(given?: string): KRequest {
  const text = given ?? "2:10";
  const [, first, last] = /^(\d+)(?:\s*(?::|-|\.\.)\s*(\d+))?$/.exec(text.trim()) ?? [];
  const least = Number(first);
  const most = Number(last ?? first);
  if (!(least >= 2 && most >= least && most <= MOST_CLUSTERS))
    throw refusals.unreadableK({ given: text, most: MOST_CLUSTERS });
  if (most - least >= MOST_COMPARED) throw refusals.rangeTooWide({ given: text, most: MOST_COMPARED });
  return { least, most, asked: given !== undefined, automatic: most > least, compare: last !== undefined };
}

/**
 * The values of k that data with this many distinct rows allows. A range
 * stops at two cases a cluster, as clusters of one are perfectly stable and say nothing.
 */
export function possibleKs({ least, most }: KRequest, distinct: number, cases: number, onAxes = false): number[] {
  if (least > distinct) throw refusals.tooFewDistinctRows({ distinct, k: least, onAxes });
  return range(Math.max(0, Math.min(most, distinct, Math.floor(cases / 2)) - least) + 1).map((i) => least + i);
}

/** The returned function is called before each of the fits by which values of k are compared. */
export function countFits(progress: Progress, total: number): () => void {
  let done = 0;
  return () => progress("Choosing the number of segments", done++ / total);
}

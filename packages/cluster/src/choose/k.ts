import type { OptionDeclarations } from "@chimap/plugin";
import { formatCount, InputError, plural, quote, range, type Progress } from "@chimap/table";

const MOST_CLUSTERS = 200;
const MOST_COMPARED = 30;

export const kOption = {
  k: {
    type: "text",
    placeholder: "N",
    help: "The number of clusters, or a range to compare and choose from. Default: 2:10.",
  },
} as const satisfies OptionDeclarations;

export interface KRequest {
  least: number;
  most: number;
  /** Whether a range was given, even of one number. */
  compare: boolean;
}

export function parseK(text = "2:10"): KRequest {
  const [, first, last] = /^(\d+)(?:\s*(?::|-|\.\.)\s*(\d+))?$/.exec(text.trim()) ?? [];
  const [least, most] = [Number(first), Number(last ?? first)];
  if (!(least >= 2 && most >= least && most <= MOST_CLUSTERS))
    throw new InputError(
      "bad-option",
      `--k takes a number from 2 to ${MOST_CLUSTERS}, or a rising range such as 2:10, but got ${quote(text)}.`,
    );
  if (most - least >= MOST_COMPARED)
    throw new InputError("bad-option", `--k compares up to ${MOST_COMPARED} values, but got ${quote(text)}.`);
  return { least, most, compare: last !== undefined };
}

/**
 * The values of k that data with this many distinct rows allows. `where` says in what sense they are distinct. A range
 * stops at two cases a cluster, as clusters of one are perfectly stable and say nothing.
 */
export function possibleKs({ least, most }: KRequest, distinct: number, cases: number, where = ""): number[] {
  if (least > distinct)
    throw new InputError(
      "too-many-clusters",
      `The data has only ${plural(distinct, "distinct row")}${where}, too few for ${least} clusters. ` +
        (distinct > 1 ? `Use --k ${formatCount(distinct)} or less, or add variables.` : "Add variables that vary."),
    );
  return range(Math.max(0, Math.min(most, distinct, Math.floor(cases / 2)) - least) + 1).map((i) => least + i);
}

/** The returned function is called before each of the fits by which values of k are compared. */
export function countFits(progress: Progress, total: number): () => void {
  let done = 0;
  return () => progress("Choosing the number of clusters", done++ / total);
}

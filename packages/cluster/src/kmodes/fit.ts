import type { Random } from "@chimap/numeric";
import { sum, type Progress, type Score } from "@chimap/table";
import { greatest } from "../data/numbers.js";
import { mismatches, rowOf, type Patterns } from "../data/patterns.js";
import type { Sample } from "../data/sample.js";
import { clusterRow, clusterSums, ROUNDING, type Refit } from "../data/settle.js";
import type { KmodesSettings } from "./options.js";
import { fitFrom, modesBySize, swapSearch, type Budget, type Fit } from "./search.js";
import { STARTS } from "./starts.js";

const BUDGET: Budget = { swaps: 5000, work: 3e8 };
/** What a long search gains on a sample is mostly the sample's own noise. */
const SAMPLE_BUDGET: Budget = { swaps: 5000, work: 2.5e7 };

/** The best modes found for the rows in hand, the largest cluster's first. */
export function searchModes(
  { patterns, whole }: Sample,
  k: number,
  { init, starts, swaps }: KmodesSettings,
  given: Int32Array[] | undefined,
  random: Random,
  progress: Progress,
): Int32Array[] {
  progress("Fitting the first modes");
  let best = fitFrom(patterns, given ?? STARTS[init](patterns, k, random));
  for (let start = 1; starts !== undefined && start < starts; start++) {
    progress("Trying other starts", start / starts);
    const fit = fitFrom(patterns, STARTS[init === "random" ? init : "huang"](patterns, k, random));
    if (fit.matched > best.matched) best = fit;
  }
  const search = (budget: Budget): Fit => swapSearch(best, budget, random, (share) => progress("Searching", share));
  if (swaps) best = search({ swaps, work: Infinity });
  else if (swaps === undefined && starts === undefined) best = search(whole ? BUDGET : SAMPLE_BUDGET);
  return modesBySize(best);
}

/** The steps of `converge`, taken on the counts of every row. */
export function modeRefit(patterns: Patterns): Refit<Int32Array> {
  const { width, offsets, cells } = patterns;
  return {
    score(mode): Score {
      const values = new Float64Array(offsets[width]);
      for (const category of mode) values[category] = 1;
      return { constant: 0, values };
    },
    improve(modes, counts) {
      const sizes = clusterSums(counts, "weights");
      if (sizes.includes(0)) {
        const distances = patterns.weights.map((_, i) =>
          Math.min(...modes.map((mode) => mismatches(cells, i, mode, 0, width))),
        );
        return modes.with(sizes.indexOf(0), rowOf(patterns, greatest(distances)));
      }
      const slack = ROUNDING * sum(sizes);
      const improved = modes.map((mode, c) => {
        const own = clusterRow(counts, c);
        return mode.map((category, q) => {
          const enough = own[greatest(own, offsets[q], offsets[q + 1])] - slack;
          if (own[category] >= enough) return category;
          return offsets[q] + own.subarray(offsets[q], offsets[q + 1]).findIndex((weight) => weight >= enough);
        });
      });
      return improved.some((mode, c) => mismatches(mode, 0, modes[c], 0, width) > 0) ? improved : undefined;
    },
  };
}

import { createRandom, type Random } from "@chimap/numeric";
import type { RunContext } from "@chimap/plugin";
import { range, sum, type Counts } from "@chimap/table";
import type { QuickFit } from "../choose/compare.js";
import { silhouette } from "../choose/silhouette.js";
import { greatest, sumAt, weightedDraw } from "../data/numbers.js";
import { mismatches, rowOf, type Patterns } from "../data/patterns.js";
import { recallFor, searchKey } from "../data/recall.js";
import type { Sample } from "../data/sample.js";
import { clusterRow, settle } from "../data/settle.js";
import { answersOf } from "../design/basis.js";
import type { Design } from "../design/design.js";
import { modeRefit, searchModes } from "./fit.js";
import { kmodesModelOf } from "./model.js";
import type { KmodesSettings } from "./options.js";
import { partitionBy, type Partition } from "./partition.js";
import { fitFrom, modesBySize, swapSearch, type Budget } from "./search.js";
import type { Way } from "./way.js";

/** The search for each value of k that is only compared. */
const QUICK: Budget = { swaps: 100, work: 2e6 };

/** The textbook's k-modes: every variable is a set of categories, and counts once. */
export function byModes(
  design: Design,
  sample: Sample,
  given: Int32Array[] | undefined,
  options: KmodesSettings,
  { seed, progress }: RunContext,
): Way {
  const { source, active, totals } = design;
  const { patterns } = sample;
  const refit = modeRefit(patterns);
  const recall = recallFor(design, answersOf(patterns, design.basis), seed);
  return {
    *fitAt(k) {
      // Each k has its own random numbers, so that a chosen k gives what asking for that k gives.
      const found = recall(["modes", searchKey(options), k], () =>
        searchModes(sample, k, options, given, createRandom(seed), progress),
      );
      const { prototypes: modes, counts } = yield* settle(source, design, found, refit, progress);
      const partition = partitionBy(patterns, modes);
      const { clusters } = partition;
      const cost = costOf(modes, counts);
      // Not the total less the greatest, which can round to 0.
      const singleCost = sum(active.map(({ weights }) => sum(weights.with(greatest(weights), 0))));
      return {
        counts,
        scores: modes.map(refit.score),
        clusters,
        distances: patterns.weights.map((_, i) => mismatches(patterns.cells, i, modes[clusters[i]], 0, active.length)),
        modes,
        figures: {
          cost: cost * (totals.cases / totals.weight),
          explained: 1 - cost / singleCost,
          silhouette: modeSilhouette(partition),
          algorithm: "modes",
        },
        modelFor: (names) => kmodesModelOf(design, modes, names),
      };
    },
  };
}

/** The weight of the cells that differ from their segment's mode. */
function costOf(modes: readonly Int32Array[], counts: Counts): number {
  const costs = modes.map((mode, c) => {
    const others = clusterRow(counts, c).slice(0, counts.columnOffsets[mode.length]);
    for (const category of mode) others[category] = 0;
    return sum(others);
  });
  return sum(costs);
}

/** Each k starts from the modes of the one before, so the cost never rises with k. */
export function quickModes(patterns: Patterns, ks: readonly number[], random: Random, onFit: () => void): QuickFit[] {
  const draw = weightedDraw(patterns.weights, random);
  let fit = fitFrom(patterns, [rowOf(patterns, 0)]);
  const single = fit.matched;
  const weight = sum(patterns.weights);
  const all = patterns.width * weight;
  return ks.map((k) => {
    onFit();
    const added = range(k - fit.partition.k).map(() => rowOf(patterns, draw()));
    fit = swapSearch(fitFrom(patterns, [...modesBySize(fit), ...added]), QUICK, random);
    const { partition, matched } = fit;
    return {
      clusters: partition.clusters,
      cost: (all - matched) / weight,
      explained: all > single ? (matched - single) / (all - single) : 0,
      silhouette: () => modeSilhouette(partition),
    };
  });
}

/** A row's mismatches with all of a cluster's rows follow from the cluster's counts, so no pair of rows is visited. */
export function modeSilhouette({ patterns, k, clusters, counts }: Partition): number {
  const { width, offsets, cells } = patterns;
  const byCluster = range(k).map((c) => counts.subarray(c * offsets[width], (c + 1) * offsets[width]));
  const cellWeights = byCluster.map(sum);
  return silhouette(patterns, clusters, k, (row, sums) => {
    for (let c = 0; c < k; c++) sums[c] = cellWeights[c] - sumAt(byCluster[c], cells, row * width, (row + 1) * width);
  });
}

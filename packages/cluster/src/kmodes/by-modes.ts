import { createRandom } from "@chimap/numeric";
import type { RunContext } from "@chimap/plugin";
import { sum, type Counts } from "@chimap/table";
import { greatest } from "../data/numbers.js";
import { mismatches } from "../data/patterns.js";
import { recallFor, searchKey } from "../data/recall.js";
import type { Sample } from "../data/sample.js";
import { clusterRow, settle } from "../data/settle.js";
import { answersOf } from "../design/basis.js";
import type { Design } from "../design/design.js";
import { modeRefit, searchModes } from "./fit.js";
import { kmodesModelOf } from "./model.js";
import type { KmodesSettings } from "./options.js";
import { partitionBy } from "./partition.js";
import { modeSilhouette } from "./silhouette.js";
import type { Way } from "./way.js";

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

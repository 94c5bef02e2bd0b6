import { identityFields } from "@chimap/core/extend";
import { createRandom } from "@chimap/numeric";
import { wait, type RunContext, type Source, type Steps } from "@chimap/plugin";
import { columnTable, sum, type Counts } from "@chimap/table";
import { takeRows } from "@chimap/table/internal";
import { parseK, possibleKs } from "../choose/k.js";
import { givenK } from "../choose/verdict.js";
import { greatest } from "../data/numbers.js";
import { mismatches } from "../data/patterns.js";
import { drawSample, sampleNotes } from "../data/sample.js";
import { clusterRow, settle } from "../data/settle.js";
import { descriptiveNotes, explainClusters, judgeSkipping } from "../explain/explain.js";
import { typicalRows } from "../explain/rows.js";
import { assignRows, clusterFields } from "../membership.js";
import type { KmodesResult } from "../result.js";
import { unlessTiny } from "../tiny.js";
import { compareModes, modeSilhouette } from "./compare.js";
import { modeRefit, searchModes } from "./fit.js";
import { givenModes } from "./given.js";
import { mapClusters } from "./map.js";
import { kmodesModelOf } from "./model.js";
import type { KmodesSettings } from "./options.js";
import { partitionBy } from "./partition.js";
import { chooseRoles } from "./roles.js";

export function* runKmodes(input: Source, options: KmodesSettings, context: RunContext): Steps<KmodesResult> {
  const { source, notes, ...variables } = yield* chooseRoles(input, options);
  const { active } = variables;
  const { seed, progress } = context;
  const totals = yield* wait(source.totals());
  const given = yield* givenModes(source, active, options);
  const request = parseK(given ? String(given.length) : options.k);
  const sample = yield* drawSample(source, active, seed, request.least);
  const { patterns, patternOf } = sample;
  const ks = possibleKs(request, patterns.size, totals.cases);

  // Each has its own random numbers, so that a chosen k gives what asking for that k gives.
  const choice = request.compare
    ? compareModes(patterns, ks, totals.cases, createRandom(seed), progress)
    : givenK(ks[0]);
  const found = searchModes(sample, choice.k, options, given, createRandom(seed), progress);
  const refit = modeRefit(patterns);
  const { prototypes: modes, counts } = yield* settle(source, variables, found, refit, progress);

  const explanation = explainClusters(
    { ...variables, counts, weighted: source.settings.weight !== undefined, labels: source.settings.labels },
    modes,
  );
  const judged = judgeSkipping(choice.verdict, explanation);
  const names = explanation.clusters.map(({ name }) => name);
  const saved = unlessTiny(kmodesModelOf(source, active, modes, names), explanation.clusters, options.allowTiny);
  const partition = partitionBy(patterns, modes);
  const { clusters, k } = partition;
  const distances = patterns.weights.map((_, i) => mismatches(patterns.cells, i, modes[clusters[i]], 0, active.length));
  const map = yield* mapClusters(source, active, partition, context);
  const rows = context.wants("individuals") ? yield* assignRows(source, active, modes.map(refit.score)) : undefined;

  const cost = costOf(modes, counts);
  // Not the total less the greatest, which can round to 0.
  const singleCost = sum(active.map(({ weights }) => sum(weights.with(greatest(weights), 0))));
  return {
    formatVersion: 1,
    analysis: "kmodes",
    summary: {
      n: totals.cases,
      k,
      cost: cost * (totals.cases / totals.weight),
      explained: 1 - cost / singleCost,
      silhouette: modeSilhouette(partition),
      ...judged.verdict,
    },
    tables: {
      ...explanation,
      candidates: choice.candidates,
      typical: typicalRows(sample.rows, takeRows(clusters, patternOf), k, takeRows(distances, patternOf)),
      individuals:
        rows && columnTable([...identityFields(rows), ...clusterFields(rows.groups, names), ...(map.fields ?? [])]),
      ...map.tables,
    },
    notes: [
      ...judged.notes,
      ...choice.notes,
      ...notes,
      ...sampleNotes(sample),
      ...saved.notes,
      ...(map.notes ?? []),
      ...descriptiveNotes(choice.verdict),
    ],
    model: saved.model,
  };
}

/** The weight of the cells that differ from their cluster's mode. */
function costOf(modes: readonly Int32Array[], counts: Counts): number {
  const costs = modes.map((mode, c) => {
    const others = clusterRow(counts, c).slice(0, counts.columnOffsets[mode.length]);
    for (const category of mode) others[category] = 0;
    return sum(others);
  });
  return sum(costs);
}
